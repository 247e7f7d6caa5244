// How time and memory grow with the size of a solution: one renamed copy of a C# checkout, and ten.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CODECHARTER, newFolder, node, trackedFiles } from './measure.js';

const COPIES = 10;
const HEAP = '--max-old-space-size=2048';
const IS_READ = /\.(?:cs|csproj|props|targets|editorconfig)$|BannedSymbols/;
const OWN_NAMESPACE = /^namespace (?!System\b|Microsoft\b)(\w+)/gm;

/** Every root namespace is renamed, in paths too, so that no cache can take one copy's file for another's. */
function solutionOfCopies(checkout, count, folder = newFolder()) {
  const files = trackedFiles(checkout)
    .filter((path) => IS_READ.test(path))
    // As Latin-1, all bytes survive.
    .map((path) => ({ path, text: readFileSync(join(checkout, path), 'latin1') }));
  const roots = new Set(files.flatMap(({ text }) => Array.from(text.matchAll(OWN_NAMESPACE), (match) => match[1])));
  const rootName = new RegExp(`\\b(?:${[...roots].join('|')})\\b`, 'g');
  const projects = [];
  for (let copy = 0; copy < count; copy++) {
    const rename = (text) => text.replace(rootName, (name) => `${name}${copy}`);
    for (const file of files) {
      const path = `copy${copy}/${rename(file.path)}`;
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), rename(file.text), 'latin1');
      if (path.endsWith('.csproj')) projects.push(`  <Project Path="${path}" />\n`);
    }
  }
  writeFileSync(join(folder, 'Copies.slnx'), `<Solution>\n${projects.join('')}</Solution>\n`);
  return folder;
}

const solutions = new Map();

/** `sizeOf` reads from the output how much was analysed, which shows that the copies did not merge or drop out. */
function oneAndTen(checkout, args, sizeOf) {
  if (!solutions.has(checkout))
    solutions.set(
      checkout,
      [1, COPIES].map((count) => solutionOfCopies(checkout, count)),
    );
  const runs = solutions.get(checkout).map((cwd) => node([HEAP, CODECHARTER, ...args, 'Copies.slnx'], { cwd }));
  const [one, ten] = runs.map(({ stdout }) => sizeOf(JSON.parse(stdout)));
  if (!(one > 0) || ten !== one * COPIES) throw new Error(`One copy gave ${one} items, but ${COPIES} gave ${ten}.`);
  return runs;
}

export function exportCopies(checkout) {
  const args = ['graph', 'export', '--no-cache', '--format', 'json'];
  const [exportOne, exportTen] = oneAndTen(checkout, args, ({ edges }) => edges.length);
  return { exportOne, exportTen };
}

export function analyzeCopies(checkout) {
  const args = ['analyze', '--profile', 'codecharter/recommended', '--output', 'json'];
  const [analyzeOne, analyzeTen] = oneAndTen(checkout, args, ({ summary }) => summary.totalTypes);
  return { analyzeOne, analyzeTen };
}
