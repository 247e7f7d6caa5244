import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { pathrule } from '../pathrule/run-pathrule.js';
import { git, runCli, scratch, writeFiles } from '../run-cli.js';
import { FORMATS } from './formats.js';
import { runCommand } from './in-process.js';

const MIB = 1024 ** 2;

/** Runs a format's command on other content, which `size` pads with NULs that take no room on disk. */
async function run(name: string, change: (text: string) => string, size?: number) {
  const format = FORMATS[name];
  if (!format) throw new Error(`There is no format ${name}.`);
  const {
    file,
    files,
    command: [module, ...args],
  } = format;
  const root = scratch({ ...files, [file]: change(files[file] ?? '') });
  if (size !== undefined) truncateSync(join(root, file), size);
  const located = args.map((arg) => (arg.startsWith('./') ? join(root, arg) : arg));
  return runCommand(module, [...located, '--workspace', root]);
}

test.each<[string, number]>([
  ['C# source', 10],
  ['TypeScript source', 10],
  ['.sln', 10],
  ['project', 10],
  ['tsconfig', 16],
  ['client config, JSON', 16],
  ['rule', 1],
  ['config', 1],
  ['ignore file', 1],
  ['path rule', 1],
  ['spec', 2],
  ['requirement', 2],
  ['diff', 64],
  ['baseline', 128],
  ['pins', 128],
  ['TRX', 128],
  ['LCOV', 512],
])('%s over %d MiB is refused', async (name, mebibytes) => {
  const { status, output } = await run(name, (text) => text.padEnd(2000, '\n'), mebibytes * MIB + 1);
  expect(output).toContain(`larger than the limit of ${mebibytes} MiB`);
  expect(status).not.toBe(0);
});

const nest = (open: string, close: string, depth: number, middle = '') =>
  open.repeat(depth) + middle + close.repeat(depth);

test.each<[string, number, (text: string, depth: number) => string]>([
  ['TypeScript source', 2000, (text, depth) => `${text}const a = ${nest('[', ']', depth)};`],
  ['TypeScript source', 2000, (text, depth) => `${text}if (a) {}${nest(' else if (a) {}', '', depth)}`],
  ['TypeScript source', 2000, (text, depth) => `${text}const a = ${nest('b => ', '', depth, '1')};`],
  ['rule', 64, (text, depth) => text.replace('select', `where ${nest('(', ')', depth, 'true')} select`)],
  [
    'project',
    256,
    (text, depth) => text.replace('<!--', `<ProjectExtensions>${nest('<a>', '</a>', depth)}</ProjectExtensions><!--`),
  ],
  ['Cobertura', 256, (text, depth) => text.replace('<packages>', `${nest('<a>', '</a>', depth)}<packages>`)],
  ['config', 256, (text, depth) => `${text}other: ${nest('[', ']', depth)}\n`],
  ['config', 256, (text, depth) => `${text}other:\n${nest('- ', '', depth, 'a')}\n`],
  ['tsconfig', 256, (text, depth) => text.replace('{', `{ "other": ${nest('[', ']', depth)},`)],
  ['client config, JSON', 256, (text, depth) => text.replace('{', `{ "other": ${nest('[', ']', depth)},`)],
  ['spec', 256, (text, depth) => `${text}\n${nest('> ', '', depth, 'a')}\n`],
])('%s may nest %d levels deep', async (name, limit, deepen) => {
  const clean = await run(name, (text) => text);
  const under = await run(name, (text) => deepen(text, limit - 4));
  expect([under.status, /nested/.test(under.output)]).toEqual([clean.status, false]);
  const over = await run(name, (text) => deepen(text, 50_000));
  expect(over.output).toMatch(new RegExp(`nested.* ${limit} `));
  expect(over.status).toBeGreaterThan(1);
});

test('a C# file of too many tokens is skipped by name', async () => {
  const { status, output } = await run(
    'C# source',
    (text) => `${text}class T { int[] a = {${'1,'.repeat(1_250_000)}}; }`,
  );
  expect([status, output]).toEqual([2, expect.stringMatching(/limit of 2,500,000 tokens.*Split it/s)]);
});

test('a diff of too many lines is refused', async () => {
  expect((await run('diff', (text) => text + '\n'.repeat(5_000_000))).output).toContain('limit of 5,000,000 lines');
});

test('a hook call over 64 MiB is not checked, and on_error decides', () => {
  const root = scratch({ '.pathrule/settings.yml': 'on_error: deny\n' });
  const input = JSON.stringify({
    tool_name: 'Write',
    tool_input: { file_path: 'a.txt', content: 'x'.repeat(65 * MIB) },
  });
  expect(pathrule(root, ['hook', 'claude-code'], { input }).stdout).toMatch(/"deny".*larger than the limit of 64 MiB/);
});

test('against git, a source with lone CRs has its changed lines found, and a huge untracked file does no harm', () => {
  const root = scratch({
    ...FORMATS['C# source']?.files,
    'src/ledger/A.cs': 'class A { }\rclass B { }\rclass C { }\n',
  });
  git(root, 'init');
  git(root, 'add', '.');
  git(root, 'commit', '--message=Start');
  writeFiles(root, {
    'src/ledger/A.cs': 'class A { }\rclass B { }\rclass C { }\nclass NewManager { }\n',
    'film.mp4': '',
  });
  truncateSync(join(root, 'film.mp4'), 200 * MIB);
  const { status, stdout } = runCli(root, ['analyze', '--git-ref', 'HEAD', '--fail-on', 'error']);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/A\.cs:4.*NewManager/s)]);
});
