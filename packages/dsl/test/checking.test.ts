import { describe, expect, test } from '@jest/globals';
import {
  compileRule,
  didYouMean,
  explainRule,
  formatDiagnostic,
  parseParameterValue,
  readMetadata,
} from '../src/index.js';
import { compile, schema, valuesOf } from './library.js';

/** In each text, «» mark what the caret must underline. */
describe('diagnostics', () => {
  test.each([
    ['Books.Where(b => b.Sequel.«Titel» == "")', 'unknown-member', "Did you mean 'Title'?"],
    ['Books.Where(b => b.Tags.Any(t => t.«startsWith»("")))', 'unknown-member', "'StartsWith'"],
    ['Books.«Title»', 'unknown-member', 'Its elements do'],
    ['Books.Select(b => b.«constructor»)', 'unknown-member', 'no member'],
    ['"a".«__proto__»', 'unknown-member', 'no member'],
    ['«Book».Count', 'unknown-name', "'Books'"],
    ['Books.Where(b => «b.Tags»)', 'type-mismatch', 'Expected bool'],
    ['Books.Where(b => b.Pages «==» "1")', 'type-mismatch', 'int with string'],
    ['Books.Where(b => b.Tags «>» 1)', 'type-mismatch', '.Count'],
    ['Books.Where(«true»)', 'type-mismatch', 'lambda'],
    ['Books.«ThenBy»(b => b.Title)', 'type-mismatch', 'OrderBy'],
    ['Books.«Take»()', 'argument-count', '1 argument'],
    ['Books.Where(b => b.HasTag(«"pome"»))', 'unknown-value', "'poem'"],
    ['Books.Where(b => b.Size == «"long"»)', 'unknown-value', "'Long'"],
    ['Books.Where(b => new[] { "Long", «"Tiny"» }.Contains(b.Size))', 'unknown-value', 'Long and Short'],
    ['from b in Books\nlet p = «"(a"»\nwhere b.Title.Matches(p) select b', 'invalid-regex', "')' is missing"],
    ['from b in Books from «b» in Books select b', 'duplicate-name', 'taken'],
    ['from b in Books where b.Title «=» "" select b', 'syntax', "write '=='"],
    ['from b in Books select b\r\n«from» c in Books select c', 'syntax', 'exactly one query'],
    ['Books.Where(b => b.Title == «"»open)', 'syntax', 'closing quote'],
    ['@severity «eror»\nBooks', 'invalid-directive', "'error'"],
    ['«@mesage» "x"\nBooks', 'unknown-directive', "'@message'"],
    ['@param max int = «0» range 1..5\nBooks', 'invalid-parameter', 'between 1 and 5'],
    ['@message "\\"{it.«Page»}\\""\nBooks', 'unknown-member', "'Pages'"],
    ['@message "a «}» b"\nBooks', 'syntax', 'plain brace'],
    ['@message "{«b»}"\nBooks.Select(b => b.Title).Reverse()', 'unknown-name', "'b'"],
  ])('%s', (marked, code, message) => {
    const lines = marked.slice(0, marked.indexOf('«')).split('\n');
    expect(compileRule(marked.replace(/[«»]/g, ''), schema).diagnostics).toMatchObject([
      {
        code,
        message: expect.stringContaining(message),
        line: lines.length,
        column: (lines.at(-1)?.length ?? 0) + 1,
        length: marked.indexOf('»') - marked.indexOf('«') - 1,
      },
    ]);
  });

  test('each wrong condition is reported, and only errors withhold the rule', () => {
    const wrong = compileRule('from b in Books where b.A && b.B where b.C select b', schema);
    expect([wrong.rule, wrong.diagnostics.length]).toEqual([undefined, 3]);
    expect(compileRule('Books.Where(b => b.Size == "x")', schema).rule).toBeDefined();
  });

  test.each([
    ['parentheses', `${'('.repeat(5000)}1${')'.repeat(5000)}`],
    ['unclosed lambdas', 'Books.Any(b => '.repeat(5000)],
    ['negations', `${'!'.repeat(50_000)}true`],
    ['additions', `1${'+1'.repeat(50_000)}`],
    ['members', `Books${'.Reverse()'.repeat(20_000)}`],
    ['clauses', `from b in Books ${'where true '.repeat(5000)} select b`],
  ])('too many %s give an error', (_, text) => {
    expect(compileRule(text, schema).diagnostics[0]?.message).toMatch(/more than \d+|at most \d+/);
  });

  test('a diagnostic is shown with its line and a caret', () => {
    const text = '@name "x"\r\n\tBooks.Cont';
    const shown = compileRule(text, schema).diagnostics.map((found) => formatDiagnostic(found, text, 'a.ccr'));
    expect(shown[0]).toMatch(/^a\.ccr:2:8: error: .*'Count'.*\n {2}2 \| \tBooks\.Cont\n {4}\| \t {6}\^{4}$/);
  });

  test('didYouMean ranks near names and drops far ones', () => {
    expect(didYouMean('nmae', ['Kind', 'Name', 'Namespace'])).toEqual(['Name']);
    expect(didYouMean('Interfaces', ['ImplementedInterfaces', 'Fields'])).toEqual(['ImplementedInterfaces']);
    expect(didYouMean('x', ['Books'])).toEqual([]);
  });
});

describe('directives', () => {
  const header = `# A comment
@name "A <b>" @severity Warning
@description
  "On the next line"
@tags a, "b, c" # another
@language CSharp
@owner somebody
@experimental
@param max int = 40 range 1..500 "Longest"
@param names string[] = "Hall, Attic"
@allow-empty
`;

  test('are read alike with and without the query', () => {
    const expected = {
      name: 'A <b>',
      severity: 'warn',
      description: 'On the next line',
      tags: ['a', 'b', 'c'],
      languages: ['csharp'],
      parameters: [
        { name: 'max', type: 'int', defaultValue: 40, min: 1, max: 500, description: 'Longest' },
        { name: 'names', type: 'string[]', defaultValue: ['Hall', 'Attic'] },
      ],
      allowsEmpty: true,
    };
    expect(compile(`${header}Books`).metadata).toEqual(expected);
    expect(readMetadata(`${header}this is ( no query`)).toEqual(expected);
    expect(readMetadata(`${header}@category "open`)).toEqual(expected);
  });

  test('parameters are read as names', () => {
    const text = `${header}Books.Where(b => b.Pages > max && names.Any(n => b.Shelf.IsWithin(n)))`;
    expect(valuesOf(text)).toEqual(['Emma', 'Dune', 'Beowulf']);
    expect(valuesOf(text, { parameters: { max: 300 } })).toEqual(['Dune']);
    expect(compile(text).nameArguments({ names: ['X'] })).toMatchObject([{ text: 'X', member: 'IsWithin', line: 10 }]);
  });

  test.each([
    ['int', ' 12', { value: 12 }],
    ['int', 1.5, { error: "'p' must be a whole number, not 1.5." }],
    ['int', '', { error: `'p' must be a whole number, not "".` }],
    ['double', '99', { error: "'p' must be at most 20, not 99." }],
    ['bool', 'False', { value: false }],
    ['string', 3, { value: '3' }],
    ['string', ['a'], { error: "'p' must be a string, not a list." }],
    ['string[]', ['a,b', 1], { value: ['a,b', '1'] }],
    ['string[]', null, { error: "'p' must be a list of strings, not an empty value." }],
  ] as const)('a %s parameter given %j', (type, raw, expected) => {
    expect(parseParameterValue({ name: 'p', type, defaultValue: 0, max: 20 }, raw)).toEqual(expected);
  });
});

describe('what the checker derives', () => {
  test.each([
    ['Books', 'Books', 'file'],
    ['from b in Books from t in b.Tags.Take(1) orderby t select t', 'Books', 'file'],
    ['@message "{it.Sequel}" Books', 'Books', 'declarations'],
    ['Books.Where(b => Books.Any())', 'Books', 'program'],
    ['Books.Take(1).Where(b => true)', undefined, 'program'],
    ['Books.Select(b => b.Pages).Distinct()', undefined, 'program'],
    ['Books.First().Tags', undefined, 'program'],
    ['from b in Books.Skip(1) select b', undefined, 'program'],
    ['Books.Count', undefined, 'program'],
  ])('%s', (text, partitionRoot, reach) => {
    expect(compile(text)).toMatchObject({ sourceRoot: 'Books', partitionRoot, reach });
  });

  test('names are followed through let, arrays and concatenation', () => {
    const rule = compile(`from b in Books let top = "Hall"
      where new[] { ".A", b.Title, ".B" }.Any(n => b.Shelf.IsWithin(top + n)) || b.Shelf.IsWithin(b.Title) select b`);
    expect(rule.nameArguments().map(({ text }) => text)).toEqual(['Hall.A', 'Hall.B']);
    expect([...rule.membersUsed].sort()).toEqual(['Book.Shelf', 'Book.Title', 'Shelf.IsWithin']);
  });
});

test('a rule is explained in words', () => {
  const text = `@param max int = 2 range 1.. "Most tags"
    Books.Where(b => !b.IsLong && (b.Tags.Count > max || !b.Tags.Any(t => t.EndsWith("d"))))`;
  expect(explainRule(text, schema)).toBe(`Look at each b in Books.
Keep it if all of these hold:
  - b is not long
  - at least one of these holds:
    - the number of elements in b's Tags is more than max
    - for no t in b's Tags, t ends with "d"
Report b.

Parameters:
  max (2 by default, at least 1): Most tags

Terms:
  Books: Every book.
  Book.IsLong: The IsLong.
  Book.Tags: The Tags.`);
  expect(explainRule('Boks', schema)).toContain("Did you mean 'Books'?");
});
