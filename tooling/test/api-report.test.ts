import { expect, test } from '@jest/globals';
import { differences } from '../api-report/compare.js';

test('a report that changed, came or went is named with its lines', () => {
  const recorded = { 'a.md': 'one\ntwo\nthree\n', 'gone.md': 'old', 'same.md': 'x\r\ny\r\n' };
  const actual = { 'a.md': 'one\n2\nthree\n', 'new.md': 'fresh', 'same.md': 'x\ny\n' };
  expect(differences(recorded, actual)).toEqual([
    'api/a.md is out of date:\n  - two\n  + 2',
    'api/gone.md is out of date:\n  - old',
    'api/new.md is out of date:\n  + fresh',
  ]);
});
