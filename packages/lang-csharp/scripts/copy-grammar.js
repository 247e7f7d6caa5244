// The grammar's package is twelve times the size of the one file that we need, so only that file is shipped.
import { copyFileSync, mkdirSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const grammar = dirname(createRequire(import.meta.url).resolve('tree-sitter-c-sharp/package.json'));
const target = fileURLToPath(new URL('../dist/grammar', import.meta.url));
mkdirSync(target, { recursive: true });
for (const name of ['tree-sitter-c_sharp.wasm', 'LICENSE']) {
  // A process that is loading the grammar must never see half of it.
  const partial = join(target, `${name}.${process.pid}`);
  copyFileSync(join(grammar, name), partial);
  renameSync(partial, join(target, name));
}
