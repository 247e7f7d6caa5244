import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compileRule, completionsAt, hoverAt } from '../src/index.js';
import { schema } from './library.js';

/** `|` marks the cursor. */
const complete = (marked: string) => completionsAt(marked.replace('|', ''), marked.indexOf('|'), schema);
const labels = (marked: string) => complete(marked).items.map(({ label }) => label);
const hover = (marked: string) => hoverAt(marked.replace('|', ''), marked.indexOf('|'), schema);

describe('completion', () => {
  test.each([
    ['|', 'Books'],
    ['@sev|', '@severity'],
    ['@name "x"\n@|\nBooks', '@param'],
    ['@severity |', 'error'],
    ['@param max |', 'int'],
    ['@severity warn\nfrom b in |', 'Books'],
    ['@severity warn\nBooks.|', 'Where'],
    ['@param max int = 3\nfrom b in Books where b.Pages > m|', 'max'],
    ['from b |', 'in'],
    ['from b in Books |', 'where'],
    ['from b in Books orderby b.Pages |', 'descending'],
    ['from b in Books where b.|', 'Title'],
    ['from b in Books where b.Ti| select b', 'Title'],
    ['from b in Books where b.Sequel?.Shelf.|', 'IsWithin'],
    ['from b in Books where b.Shelf.|', 'StartsWith'],
    ['from b in Books from t in b.Tags where t.|', 'Matches'],
    ['from b in Books let n = b.Pages * 2 orderby b.Title, n.|', 'Round'],
    ['from b in Books where (b.Sequel ?? b).|', 'Pages'],
    ['from b in Books where b.Tags[0].|', 'Trim'],
    ['from b in Books where b.Labels.Any(l => l.|', 'Trim'],
    ['from b in Books # b.Pages (\nwhere b.|', 'Pages'],
    ['Books.Where(b => b.Wrong).Select((b) => b.Shelf).First().|', 'IsWithin'],
    ['Books.Where(b => b.Tags.Any(t => t == b.|', 'Title'],
    ['Books.GroupBy(b => b.Shelf).Where(g => g.Key.|', 'IsWithin'],
    ['Books.Select(b => new { Size = b.Pages }).Where(r => r.|', 'Size'],
    ['from r in (from b in Books select b.Shelf) where r.|', 'IsWithin'],
    ['from b in Books where new[] { "a" }.|', 'Contains'],
    ['from b in Books where b.Size == |', '"Long"'],
    ['from b in Books where b.Size != "|', 'Short'],
    ['from b in Books where b.HasTag("|") select b', 'poem'],
    ['@message "{b.|} is long"\nfrom b in Books select b.Shelf', 'Title'],
    ['@message "{it.|}"\nBooks.Select(b => b.Shelf)', 'IsWithin'],
  ])('%j offers %s', (marked, label) => expect(labels(marked)).toContain(label));

  test.each([
    ['Books.Where(b => b.IsLong).Where(c => |', 'b'],
    ['from b in |', 'b'],
    ['from b in Books where b.Pages.|', 'Title'],
    ['from b in Books where b.|', 'Books'],
  ])('%j does not offer %s', (marked, label) => expect(labels(marked)).not.toContain(label));

  test.each(['# b.|', 'from |', '@name "a |"', '@message "{{b.|"', 'Nothing.|', 'Books.Where(b => b.Title == "|'])(
    '%j offers nothing',
    (marked) => expect(labels(marked)).toEqual([]),
  );

  test('an item replaces the whole word, or what is between the quotes', () => {
    expect(complete('Books.Wh|re(')).toMatchObject({ start: 6, end: 10 });
    expect(complete('Books.Any(b => b.Size == "L|o")')).toMatchObject({ start: 26, end: 28 });
  });

  test('every directive that is offered is one that the compiler knows', () => {
    for (const label of labels('@|')) {
      const { diagnostics } = compileRule(`${label.slice(0, -1)} "x"\nBooks`, schema);
      expect(diagnostics.map(({ message }) => message).join()).toContain(label);
    }
  });

  test('any text gives a range around the cursor', () => {
    const pieces =
      'from b in Books where let select . ( ) [ ] { } => " @" @message @param == , = new Tags Any 1 # \n'.split(' ');
    const texts = fc.array(fc.constantFrom(...pieces, ' ', ' '), { maxLength: 25 }).map((parts) => parts.join(''));
    const holds = fc.property(texts, fc.nat(), (text, position) => {
      const offset = position % (text.length + 1);
      const { start, end } = completionsAt(text, offset, schema);
      return start <= offset && offset <= end && (hoverAt(text, offset, schema)?.start ?? 0) <= offset;
    });
    fc.assert(holds, { seed: 7, numRuns: 1500 });
  });
});

describe('hover', () => {
  test('gives the type and description from the schema', () => {
    expect(hover('Books.Where(b => b.Seq|uel.')).toEqual({
      label: 'Sequel',
      kind: 'property',
      detail: 'Book?',
      description: 'The Sequel.',
      start: 19,
      end: 25,
    });
    expect(hover('Books.Any(b => b.Has|Tag("old"))')?.detail).toBe('(tag: string): bool');
    expect(hover('from b in Bo|oks')?.description).toBe('Every book.');
    expect(hover('from b in Books select |b')?.detail).toBe('Book');
    expect(hover('@sever|ity warn')?.kind).toBe('directive');
  });

  test.each(['Books.Wro|ng', '# Bo|oks', 'Books.Any(b => b.Title == "Bo|oks")'])('%j has none', (marked) =>
    expect(hover(marked)).toBeUndefined(),
  );
});
