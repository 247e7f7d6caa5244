import { Kind } from '@codecharter/model';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { all, extract, inMethod, marked, problemsOf } from './support.js';

const name = fc.constantFrom('a', 'B<int>', 'a.b', 'this.c', 'string.Empty', '@if', 'type', 'field', 'global::A.b');
const { call } = fc.letrec<{ call: string; list: string; value: string }>((tie) => ({
  call: fc
    .tuple(
      name,
      tie('list'),
      fc.array(fc.tuple(fc.constantFrom('.d', '.E<a, b>', '.f.g', '?.h'), tie('list')), { maxLength: 2 }),
    )
    .map((parts) => parts.flat(2).join('')),
  list: fc
    .array(fc.tuple(fc.constantFrom('', '', 'name: ', 'type: '), tie('value')), { maxLength: 3 })
    .map((list) => `(${list.map((parts) => parts.join('')).join(', ')})`),
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('1', '"s"', "'c'", 'null', 'nameof(a)', 'x => x', 'a < b', 'out var v'),
    name,
    tie('call'),
  ),
}));

function treeOf(statement: string): string {
  const facts = extract(inMethod(statement));
  expect(problemsOf(facts)).toEqual([]);
  const [outermost = 0] = [
    ...all(facts, Kind.InvocationExpression),
    ...all(facts, Kind.ConditionalAccessExpression),
  ].sort((a, b) => a - b);
  return marked(facts, outermost);
}

test('a call has the same tree whether or not the grammar reads it', () => {
  fc.assert(
    fc.property(call, (text) => {
      // A `while` condition is always left to the grammar.
      const expected = treeOf(`while (${text}) { }`);
      for (const statement of [`${text};`, `x = ${text};`, `if (!${text} && y) { }`, `await ${text};`]) {
        expect(treeOf(statement)).toBe(expected);
      }
    }),
    { seed: 7, numRuns: 150 },
  );
});

test.each(['class C { a.B(c); }', inMethod('a.B(c,);'), inMethod('a.B(c) d.E();'), inMethod('a.B(c d e);')])(
  'a plain call does not hide the error in %s',
  (text) => {
    expect(problemsOf(extract(text))).not.toEqual([]);
  },
);
