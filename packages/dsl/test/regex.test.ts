import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Pattern } from '../src/regex/pattern.js';
import { RunState } from '../src/run/state.js';
import { evaluate } from './library.js';

const matches = (pattern: Pattern, text: string) =>
  pattern.test(text, new RunState(null, {}, 1e9, 0), { start: 0, end: 0 });

test.each([
  ['(?i)^abc$', 'ABC', 'ABD'],
  ['a(?i:b)c', 'aBc', 'aBC'],
  ['(?i)[^a]', 'b', 'A'],
  [String.raw`\Aa\Z`, 'a\n', 'a\n\n'],
  [String.raw`a\z`, 'a', 'a\n'],
  ['(?m)^b$', 'a\nb\nc', 'a\rb'],
  ['(?s)a.b(?-s).', 'a\nb\r', 'a\nb\n'],
  ['(?x) a \\  b # comment', 'a b', 'ab'],
  [String.raw`^\w\d\b`, 'é٣', 'é٣ü'],
  [String.raw`^\p{Lu}\P{Lu}`, 'Éa', 'ÉA'],
  [String.raw`(?<x>a)(b)\1\k'x'`, 'abba', 'abab'],
  ['^[a-z-[aeiou]]+$', 'xyz', 'xaz'],
  [String.raw`^[^\W\d][\s\S]$`, 'a\n', '1\n'],
  [String.raw`[]a-]\-\<{x}`, ']-<{x}', 'b-<{x}'],
  ['^(?>a*)b|(?>c*)c', 'aab', 'ccc'],
  [String.raw`(?<!a)\x62\u0063(?=d)`, 'bcd', 'abcd'],
])('%s', (source, hit, miss) => {
  const pattern = new Pattern(source);
  expect([matches(pattern, hit), matches(pattern, miss)]).toEqual([true, false]);
  expect([pattern.testLinear(hit) ?? true, pattern.testLinear(miss) ?? false]).toEqual([true, false]);
});

test.each(['(', 'a)', '[a', '*a', 'a**', 'a{2,1}', '[z-a]', '\\q', '\\2', '\\p{Foo}', '(?(a)b|c)', 'a\\'])(
  '%s is refused',
  (source) => expect(() => new Pattern(source)).toThrow(/\.$/),
);

test('the engines agree', () => {
  const pieces = [...'abA.|()*+?^$', '(?i)', '(?m)', '[^a]', '\\w', '\\S', '\\b', '\\n', '{2}', '(a|b)', '\\Z'];
  const source = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(''));
  const text = fc.string({ unit: fc.constantFrom(...'abA \né'), maxLength: 4 });
  let compared = 0;
  fc.assert(
    fc.property(source, text, (written, input) => {
      let pattern: Pattern;
      try {
        pattern = new Pattern(written);
      } catch {
        return true;
      }
      compared++;
      const expected = matches(pattern, input);
      return (pattern.testLinear(input) ?? expected) === expected;
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(compared).toBeGreaterThan(200);
});

test('a pattern that backtracks without end still gets its answer', () => {
  expect(evaluate(`"${'a'.repeat(5000)}!".Matches("^(a+)+$")`)).toMatchObject({
    matches: [{ value: false }],
    faults: [],
  });
});

test('one that also looks ahead is stopped', () => {
  const { faults } = evaluate(`"${'a'.repeat(100)}!"\n.Matches("^(?=a)(a+)+$")`);
  expect(faults).toMatchObject([{ kind: 'rule-aborted', line: 2, column: 10 }]);
}, 30_000);
