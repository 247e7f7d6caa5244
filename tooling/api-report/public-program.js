// A TypeScript program over the built declarations, from which all that is tagged `@internal` has been cut,
// and the members of all that is tagged `@opaque`.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { repository } from '../bundle/packages.js';

/** API Extractor's own compiler: ours has no JavaScript API. */
const ts = createRequire(createRequire(import.meta.url).resolve('@microsoft/api-extractor'))('typescript');

function withoutInternals(path, text) {
  if (path.includes('node_modules') || !/@(internal|opaque)/.test(text)) return text;
  const cuts = [];
  const visit = (node) => {
    const comments = (ts.getLeadingCommentRanges(text, node.pos) ?? [])
      .map(({ pos, end }) => text.slice(pos, end))
      .join();
    if (/@internal\b/.test(comments)) cuts.unshift(node);
    else if (/@opaque\b/.test(comments) && node.members) cuts.unshift(node.members);
    else ts.forEachChild(node, visit);
  };
  ts.forEachChild(ts.createSourceFile(path, text, ts.ScriptTarget.Latest), visit);
  const kept = cuts.reduce((rest, { pos, end }) => rest.slice(0, pos) + rest.slice(end).replace(/^,/, ''), text);
  return `${kept}\nexport {};\n`;
}

export function publicProgram(entries) {
  const options = {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts'],
    types: ['node'],
    typeRoots: [join(repository, 'node_modules/@types')],
    skipLibCheck: true,
    strict: true,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => {
    const text = readFile(path);
    return text !== undefined && path.endsWith('.d.ts') ? withoutInternals(path, text) : text;
  };
  return ts.createProgram(entries, options, host);
}
