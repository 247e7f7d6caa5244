import { describe, expect, test } from '@jest/globals';
import { books, compile, evaluate, valuesOf } from './library.js';

const N = 'new[] { 3, 1, 2, 3 }';
const NOTHING = 'Books[1].Sequel';

describe('expressions', () => {
  test.each<[string, ...unknown[]]>([
    ['1 + 2 * 3 - 4 - 1', 2],
    ['new[] { 7 / 2, -7 / 2, 7 % 4, -1 / 2, 7 / 2.0 }', 3, -3, 3, 0, 3.5],
    ['true || false && false', true],
    ['!"abc".StartsWith("b") && 1 < 2 == true', true],
    ['false ? 1 : true ? 2 : 3', 2],
    ['"a" + 1 + 2.5 + null', 'a12.5'],
    [String.raw`"\"\\\n\d" + @"\n"""`, '"\\\n\\d\\n"'],
    ['"B" < "a"', true],
    ['" ab ".Trim().ToUpper() + "ß".ToUpper() + "__a_".TrimStart("_") + "a  ".TrimEnd()', 'ABßa_a'],
    ['"a.b.c".Split(".")[1] + "a.b.c".Substring("a.b.c".LastIndexOf(".")) + "abc".Substring(1, 1) + "abc"[2]', 'b.cbc'],
    ['"aXa".Replace("a", "$&")', '$&X$&'],
    ['"Abc".StartsWith("a", StringComparison.OrdinalIgnoreCase) && !"Abc".Equals("abc")', true],
    ['new[] { (2.5).Round(), (3.5).Round(), (1.256).Round(2), (-2).Abs(), (1.5).Floor() }', 2, 4, 1.26, 2, 1],
    [`${N}.Distinct().Reverse()`, 2, 1, 3],
    [`${N}.Skip(1).Take(2).Concat(${N}.Take(0)).Concat(new[] { 9 })`, 1, 2, 9],
    [`${N}.TakeWhile(x => x != 2).Concat(${N}.SkipWhile(x => x > 2))`, 3, 1, 1, 2, 3],
    [`${N}.Except(new[] { 1 })`, 3, 2],
    [`${N}.Intersect(new[] { 3, 5 }).Union(new[] { 3, 4 })`, 3, 4],
    [
      `new[] { ${N}.Sum(), ${N}.Min(), ${N}.Max(x => -x), ${N}.Average(), ${N}.IndexOf(2), ${N}.Length }`,
      9,
      1,
      -1,
      2.25,
      2,
      4,
    ],
    [`new[] { ${N}.Last(x => x < 3), ${N}.FirstOrDefault(x => x > 5), ${N}.Single(x => x == 1) }`, 2, 0, 1],
    [`${N}.GroupBy(x => x % 2).Select(g => g.Key + ":" + g.Count + ":" + g.Join("-"))`, '1:3:3-1-3', '0:1:2'],
    [`${N}.Select(x => ${N}.Where(y => y <= x).Take(2).Count())`, 2, 1, 2, 2],
    [`new[] { 0, 1, 2, 7, 3 }.Where(x => ${N}.Contains(x))`, 1, 2, 3],
    ['Books.OrderBy(b => b.Pages).ThenByDescending(b => b.Title)', 'Beowulf', 'Ariel', 'Emma', 'Dune'],
    ['from b in Books orderby b.Pages desc, b.Title ascending select b', 'Dune', 'Emma', 'Ariel', 'Beowulf'],
    ['Books.DistinctBy(b => b.Shelf)', 'Emma', 'Ariel', 'Beowulf'],
    ['Books.MaxBy(b => b.Pages)', 'Dune'],
    ['Books.Select(b => new { b.Pages }).Distinct().Count()', 3],
    [
      'from b in Books from t in b.Tags let s = b.Title + t where t != "old" orderby s select s',
      'Beowulfpoem',
      'Dunenew',
    ],
    [
      'from b in Books where (from o in Books where o.Pages == b.Pages select o).Count > 1 select b',
      'Ariel',
      'Beowulf',
    ],
    ['Books.Where(b => b.Shelf == "Top" && b.Shelf.StartsWith("Hall.") && b.IsLong())', 'Emma', 'Dune'],
    ['Books.Where(b => new[] { "Top" }.Contains(b.Shelf) && b.Shelf.IsWithin(Books[0].Shelf))', 'Emma', 'Dune'],
    [
      'Books.Where(b => b.Labels.Count == 2).Select(b => b.Labels.First + b.Labels.First(l => l != "old"))',
      'ownnew',
      'ownpoem',
    ],
    ['Books.Select(b => b.Sequel)', 'Dune'],
    [`${NOTHING}.Sequel?.Title ?? "none"`, 'none'],
    [
      `new[] { !${NOTHING}.IsLong, ${NOTHING}.IsLong == false, ${NOTHING}.Pages < 1, ${NOTHING}.Pages != 1 }`,
      true,
      false,
      false,
      true,
    ],
    [`${NOTHING}.Pages + 1 == null && ${NOTHING}.Tags.Count == 0 && ${NOTHING}.Tags.All(t => false)`, true],
    ['from b in Books let t = b.Tags.First() where b.Tags.Any() && t == "poem" select b', 'Beowulf'],
    ['\ufeff# comment\r\nBooks // another\r\n  .Count /* more */', 4],
  ])('%s', (text, ...expected) => expect(valuesOf(text)).toEqual(expected));

  test('a row has a schema of its own', () => {
    const text = 'Books.Take(1).Select(b => new { b.Title, Half = b.Pages / 2, Inner = new { b.Tags } })';
    const [row] = valuesOf(text);
    const cells = compile(text).resultSchema?.members.map(({ name, type, get }) => [name, type, get(row as never)]);
    expect(cells).toEqual([
      ['Title', 'string', 'Emma'],
      ['Half', 'int', 150],
      ['Inner', 'string', '{ Tags = old }'],
    ]);
  });

  test('what depends on no variable is evaluated once in a run', () => {
    let reads = 0;
    const model = new Proxy(books, {
      get(target, key) {
        if (key === '0') reads++;
        return Reflect.get(target, key);
      },
    });
    const run = compile('Books.Where(b => b.Pages == Books.Max(o => o.Pages))').start({ model, stepBudget: 1000 });
    expect(books.map((book) => run.evaluate([book]).matches.length)).toEqual([0, 0, 1, 0]);
    expect(reads).toBe(1);
  });
});

describe('messages', () => {
  test.each([
    [
      '{b} {n} {{{b.Tags}}} {b.Pages / 3.0}',
      'from b in Books let n = 1 where b.Pages > 300 select b',
      '«Dune» 1 {old, new} 133.33',
    ],
    ['{it.Title} {x.Pages} {x.Shelf}', 'Books.Where(x => x.IsLong).Reverse()', 'Dune 400 shelf Hall.Top'],
    ['{b.Title}: {it}', 'Books.SelectMany(b => b.Tags).Skip(2)', 'Dune: new'],
    ['{b.Tags.Join(\\"+\\")}', 'from b in Books orderby b.Title desc where b.Pages > 300 select b.Title', 'old+new'],
  ])('%s', (message, query, expected) => {
    expect(evaluate(`@message "${message}"\n${query}`).matches[0]?.message).toBe(expected);
  });

  test('a fault in a message keeps the match', () => {
    const { matches, faults } = evaluate('@message "{it.Tags.First()}!" Books');
    expect(matches.map(({ message }) => message)).toEqual(['old!', '?!', 'old!', 'poem!']);
    expect(faults).toHaveLength(1);
  });
});

describe('faults', () => {
  test.each([
    ['Books.Where(b => b.Tags.First() != "")', 'First found no element'],
    ['from b in Books orderby 1 / b.Tags.Count select b', 'Division by zero'],
    ['from b in Books orderby b.Title select b.Tags[0]', 'Index 0 is outside'],
    ['Books.OrderBy(b => b.Title).Select(b => b.Tags.Join("").Substring(1))', 'Substring(1) is outside'],
    ['Books.Where(b => b.Tags.Any() || b.Broken > 0)', 'The model could not be read'],
    ['Books.Where(b => b.Tags.Any() || "".Matches("(" + b.Title))', 'Invalid regular expression'],
  ])('%s skips one element', (text, cause) => {
    expect(evaluate(text)).toMatchObject({
      matches: { length: 3 },
      examined: 4,
      faults: [{ kind: 'item-skipped', message: expect.stringContaining(cause), element: books[1], line: 1 }],
    });
  });

  test('nested loops use up the budget, and every later call says so', () => {
    const loops = Array.from({ length: 30 }, (_, index) => `from x${index} in Books`).join(' ');
    const run = compile(`${loops} where false select 1`).start({ model: books, stepBudget: 100_000 });
    expect(run.evaluate().faults).toMatchObject([{ kind: 'rule-aborted', element: books[0] }]);
    expect(run.evaluate([]).faults).toMatchObject([{ kind: 'rule-aborted' }]);
  });

  test('the calls of a run share one budget', () => {
    const run = compile('Books.Where(b => false)').start({ model: books, stepBudget: 10 });
    expect([1, 2, 3].map(() => run.evaluate(books).faults.length)).toEqual([0, 0, 1]);
  });

  test.each([
    ['"ab"', (name: string) => `${name} + ${name}`, Number.POSITIVE_INFINITY],
    ['"aa"', (name: string) => `${name}.Replace("a", ${name})`, 1e8],
    ['new[] { 1 }', (name: string) => `${name}.Concat(${name})`, 1e6],
  ])('doubling %s is stopped', (seed, double, stepBudget) => {
    const lets = Array.from({ length: 60 }, (_, index) => `let x${index + 1} = ${double(`x${index}`)}`).join(' ');
    const { faults } = evaluate(`from b in Books let x0 = ${seed} ${lets} select x60.Length`, { stepBudget });
    expect(faults).toMatchObject([{ kind: 'rule-aborted' }]);
  });
});
