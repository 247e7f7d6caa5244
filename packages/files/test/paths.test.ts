import { posix, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  fileNameOf,
  folderOf,
  isWithinFolder,
  joinPath,
  normalizePath,
  pathMatcher,
  relativePath,
} from '../src/index.js';

test('normalizePath agrees with node:path, whichever slash is used', () => {
  const segments = fc.array(fc.constantFrom('a', 'b.c', '.', '..', '', '..x', '.y'), { minLength: 1 });
  fc.assert(
    fc.property(segments, fc.constantFrom('/', '\\'), (parts, slash) => {
      const expected = posix.normalize(parts.join('/')).replace(/(.)\/$/, '$1');
      expect(normalizePath(parts.join(slash))).toBe(expected === '.' ? '' : expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('paths are joined and split with the root as the empty string', () => {
  expect(joinPath('', 'src', '..\\lib', 'a.cs')).toBe('lib/a.cs');
  expect(['a.cs', 'x/y/a.cs', '../a.cs'].map(folderOf)).toEqual(['', 'x/y', '..']);
  expect(['a.cs', 'x/a.cs'].map(fileNameOf)).toEqual(['a.cs', 'a.cs']);
  expect(['r', 'r/a/b', 'other'].map((path) => relativePath(resolve('r'), resolve(path)))).toEqual([
    '',
    'a/b',
    '../other',
  ]);
});

test.each([
  ['src/a.cs', 'src', true],
  ['src', 'src', true],
  ['src2/a.cs', 'src', false],
  ['..a/b', '', true],
  ['../a.cs', '', false],
  ['/etc/a', '', false],
  ['../../a', '..', false],
])('isWithinFolder(%j, %j) is %j', (path, folder, expected) => {
  expect(isWithinFolder(path, folder)).toBe(expected);
});

test.each([
  ['**/*.g.cs', 'a.G.cs', true],
  ['**/*.cs', '.hidden/a.cs', true],
  ['*.cs', 'src/a.cs', false],
  ['.\\Src\\**\\*.cs', 'src/x/a.cs', true],
  ['src/gen/', 'src/gen/deep/a.cs', true],
  ['/src/gen', 'src\\gen\\a.cs', true],
  ['src/gen', 'src/generic/a.cs', false],
  ['**/{bin,obj}', 'x/obj/a.cs', true],
  ['caf\u00e9/**', 'cafe\u0301/a.cs', true],
  ['Lib (old)', 'Lib (old)/a.cs', true],
  ['Lib (old)/**', 'lib (old)/a.cs', true],
  ['C++/**', 'C++/a.cs', true],
  ['src/@(a|b).cs', 'src/b.cs', true],
  ['!src/**', 'lib/a.cs', false],
  ['**/*.cs', '../linked/a.cs', true],
  ['src/**', '../src/a.cs', false],
  ['../linked', '../linked/a.cs', true],
  ['.', 'a.cs', true],
  [' ', 'a.cs', false],
])('the glob %j on %j gives %j', (glob, path, expected) => {
  expect(pathMatcher([glob])(path)).toBe(expected);
});
