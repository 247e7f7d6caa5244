// Usage: parse-floor.js <checkout>. Reads and parses its C# files with plain tree-sitter on two workers, and does nothing else.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isMainThread, Worker, workerData } from 'node:worker_threads';

const csharp = new URL('../../../packages/lang-csharp/', import.meta.url);

const sourcesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return entry.name === '.git' ? [] : sourcesIn(join(folder, entry.name));
    return entry.name.endsWith('.cs') ? [join(folder, entry.name)] : [];
  });

if (isMainThread) {
  const shared = { paths: sourcesIn(process.argv[2]), next: new Int32Array(new SharedArrayBuffer(4)) };
  for (let worker = 0; worker < 2; worker++) new Worker(new URL(import.meta.url), { workerData: shared, execArgv: [] });
} else {
  const { Language, Parser } = createRequire(csharp)('web-tree-sitter');
  await Parser.init();
  const grammar = await Language.load(fileURLToPath(new URL('dist/grammar/tree-sitter-c_sharp.wasm', csharp)));
  const parser = new Parser().setLanguage(grammar);
  const { paths, next } = workerData;
  for (let index = Atomics.add(next, 0, 1); index < paths.length; index = Atomics.add(next, 0, 1)) {
    parser.parse(readFileSync(paths[index], 'utf8')).delete();
  }
}
