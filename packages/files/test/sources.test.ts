import { execFileSync } from 'node:child_process';
import { symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import {
  buildIdOf,
  contentHash,
  diskFiles,
  type FileSource,
  findPath,
  memoryFiles,
  overlayFiles,
  readText,
  walkFiles,
} from '../src/index.js';
import { scratchFolder } from './scratch.js';

const TREE = { 'b.txt': 'b', 'Src/Cafe\u0301.cs': '\ufeffc', 'Src/a/x.cs': 'x', 'Src/a.cs': '', '.git/HEAD': 'h' };

describe.each<[string, () => FileSource]>([
  ['disk', () => diskFiles(scratchFolder(TREE))],
  ['memory', () => memoryFiles(TREE)],
  [
    'overlay',
    () =>
      overlayFiles(diskFiles(scratchFolder({ 'b.txt': 'old', 'Src/gone.cs': '' })), { ...TREE, 'Src\\gone.cs': null }),
  ],
])('%s', (_name, create) => {
  test('lists, reads and stamps', async () => {
    const files = create();
    const entries = await files.readDirectory('Src');
    expect(entries?.map(({ name, kind }) => `${kind} ${name}`)).toEqual([
      'file Cafe\u0301.cs',
      'directory a',
      'file a.cs',
    ]);
    expect(await readText(files, 'Src/Cafe\u0301.cs')).toBe('c');
    expect(await readText(files, 'Src/a.cs')).toBe('');
    expect(await files.stamp('b.txt')).toBeDefined();
  });

  test('gives undefined for what is missing or of the other kind', async () => {
    const files = create();
    for (const path of ['nope', 'b.txt', 'b.txt/x']) expect(await files.readDirectory(path)).toBeUndefined();
    for (const path of ['Src/gone.cs', 'Src', 'b.txt/x', '']) {
      expect([await files.readFile(path), await files.stamp(path)]).toEqual([undefined, undefined]);
    }
  });

  test('is walked in ordinal order', async () => {
    expect(await walkFiles(create(), '')).toEqual(['Src/Cafe\u0301.cs', 'Src/a.cs', 'Src/a/x.cs', 'b.txt']);
    expect(await walkFiles(create(), 'Src/', { enter: (path) => path !== 'Src/a' })).toEqual([
      'Src/Cafe\u0301.cs',
      'Src/a.cs',
    ]);
  });

  test('finds the real spelling of a path', async () => {
    const files = create();
    expect(await findPath(files, '.\\SRC\\caf\u00e9.CS')).toEqual({ path: 'Src/Cafe\u0301.cs', kind: 'file' });
    expect(await findPath(files, 'src/A/')).toEqual({ path: 'Src/a', kind: 'directory' });
    expect(await findPath(files, '.')).toEqual({ path: '', kind: 'directory' });
    expect(await findPath(files, 'b.txt/x')).toBeUndefined();
  });
});

test('findPath prefers the exact spelling, and tries each folder that fits', async () => {
  const files = memoryFiles({ 'SRC/a': '', 'SRC/b': '', 'src/a': '' });
  expect((await findPath(files, 'src/a'))?.path).toBe('src/a');
  expect((await findPath(files, 'src/b'))?.path).toBe('SRC/b');
});

test('paths above the root are found', async () => {
  const files = diskFiles(join(scratchFolder(TREE), 'Src'));
  expect(await findPath(files, '../B.txt')).toEqual({ path: '../b.txt', kind: 'file' });
});

test('an overlay stamps its own files by hash and leaves its base alone', async () => {
  const base = memoryFiles({ a: '1' });
  expect(await overlayFiles(base, { a: '2' }).stamp('a')).toEqual({ hash: contentHash(Buffer.from('2')) });
  expect(await overlayFiles(base, { 'x/y': null }).readDirectory('x')).toBeUndefined();
  expect(await readText(base, 'a')).toBe('1');
});

test('a walk follows links to files only, and survives loops', async () => {
  const root = scratchFolder({ 'a/x': '' });
  for (const [name, target] of Object.entries({ up: '..', file: 'x', self: 'self', broken: 'nope' })) {
    symlinkSync(target, join(root, 'a', name));
  }
  expect(await walkFiles(diskFiles(root), '')).toEqual(['a/file', 'a/self', 'a/x']);
  await expect(diskFiles(root).readFile('a/self')).rejects.toThrow(
    'a/self: This cannot be read: its symbolic links form a loop.',
  );
});

test('.gitignore files are read as git reads them', async () => {
  const paths = [
    'a.log',
    'keep.log',
    'bin/a',
    'top',
    'src/top',
    'src/b.log',
    'src/c.log',
    'src/bin/a',
    'src/x/bin',
    'src/x/gen/a',
    'src/x/d.log',
    'lib/bin/a',
    'lib/bin/e.log',
    'Packages/a',
    'packages/b',
  ];
  const root = scratchFolder({
    ...Object.fromEntries(paths.map((path) => [path, ''])),
    '.gitignore': '\ufeff*.log\r\n!keep.log\r\nbin/\r\n/top\r\npackages/\r\n',
    'src/.gitignore': '!b.log\nx/gen\n',
    'lib/.gitignore': '!bin/\n',
  });
  execFileSync('git', ['init', '-q'], { cwd: root });
  for (const folder of ['', 'src/x']) {
    const args = [
      '-c',
      'core.ignoreCase=false',
      'ls-files',
      '--others',
      '--exclude-per-directory=.gitignore',
      `./${folder}`,
    ];
    const expected = execFileSync('git', args, { cwd: root, encoding: 'utf8' }).trim().split('\n');
    expect(await walkFiles(diskFiles(root), folder, { gitignore: true })).toEqual(expected);
  }
  expect(await walkFiles(diskFiles(root), 'bin', { gitignore: true })).toEqual(['bin/a']);
});

test('a build id follows the content of what a package publishes, not its place or times', () => {
  const idWith = (changes: Record<string, string>): string => {
    const root = scratchFolder({
      'package.json': '{"files":["dist","./data/*.bin"]}',
      'dist/a.js': '1',
      'dist/x/b.js': '1',
      'data/t.bin': '1',
      ...changes,
    });
    for (const path of ['dist/x/b.js', 'data/t.bin']) utimesSync(join(root, path), 499162500, 499162500);
    writeFileSync(join(root, 'notes.txt'), root);
    return buildIdOf(pathToFileURL(join(root, 'dist/a.js')).href);
  };
  expect(idWith({})).toBe(idWith({}));
  const changes: Record<string, string>[] = [{}, { 'dist/x/b.js': '2' }, { 'data/t.bin': '2' }, { 'dist/c.js': '' }];
  expect(new Set(changes.map(idWith)).size).toBe(4);
});
