import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { printable } from '../src/index.js';

test.each([
  ['a\tb\r\nc\n', 'a\tb\nc\n'],
  ['\x1b[2J\x9b\rx\u202e', '\\u001b[2J\\u009b\\u000dx\\u202e'],
  ['global::A\n  ::error::x', 'global::A\n  \\u003a:error::x'],
  ['## a ##[error] ##vso[task.complete]', '## a \\u0023#[error] \\u0023#vso[task.complete]'],
])('%j is printed as %j', (text, expected) => {
  expect(printable(text)).toBe(expected);
});

test('JSON keeps its meaning', () => {
  const piece = fc.constantFrom('\\', '"', '\r\n', '::', '##[', '\x7f', '\x9b', '\u2028', '\u2066', '😀', ' ');
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      expect(JSON.parse(printable(JSON.stringify({ [text]: [text] }, null, 2)))).toEqual({ [text]: [text] });
    }),
    { seed: 1 },
  );
});
