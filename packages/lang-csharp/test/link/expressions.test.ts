import { describe, expect, test } from '@jest/globals';
import { type Linked, link, spell } from './support.js';

const DECLARATIONS = `
enum Color { Red, Green }
record Item(string Name, int Size, Color Color = Color.Red) { public Item? Next { get; init; } public static Item Make() => null; }
record Big() : Item("", 9);
struct Money {
  public static implicit operator Money(int v) => new();
  public static explicit operator int(Money m) => 0;
  public static Money operator +(Money a, Money b) => a;
}
class Base<X> { protected X Value; public virtual Base<X> Copy() => this; public void Hidden(int i) {} }
static class Extras {
  extension<T>(IEnumerable<T> all) {
    public T Head => all.First();
    public IEnumerable<R> Map<R>(Func<T, R> f) => all.Select(f);
    public static T operator -(IEnumerable<T> a, int b) => default;
  }
  extension(Item) { public static Item Empty => null; }
  public static void Deconstruct(this Uri u, out string a, out int b) => throw null;
  public static System.Runtime.CompilerServices.TaskAwaiter<Item> GetAwaiter(this TimeSpan t) => default;
  public static void Take(this Item item, Package.Thing thing) {}
}
partial class C(Item seed) : Base<Item> {
  Color Color;
  public override C Copy() => this;
  public void Hidden(long l) {}
  void O(byte b) {} void O(long b) {} void O(string s) {} void O(object o) {}
  void F(Action f) {} void F(Func<int> f) {} void F(Func<Task> f) {}
  void L(Action<Item> f) {} void L(Action<string> f) {}
  void P(params int[] a) {} void P(int a, int b = 1) {}
  void S(params ReadOnlySpan<string> a) {} void S(params string[] a) {}
  void G<T>(T t) where T : struct {} void G(object o) {}
  [System.Runtime.CompilerServices.OverloadResolutionPriority(1)] void R(object o) {} void R(string s) {}
  int Split(int i) => 0; Item Split(string s) => null;
}`;

function inMethod(code: string): Linked {
  const parameters = `List<Item> items, Item[] array, Dictionary<string, Item> map, object o, IAsyncEnumerable<Item> stream,
    IQueryable<Item> query, Money money, Money? maybe, int? n, Package.Thing thing`;
  return link(DECLARATIONS, `partial class C { async Task M(${parameters}) { ${code} } }`);
}

describe('the type of an expression', () => {
  test.each([
    ['Value.Next?.Size', 'Nullable<Int32>'],
    ['seed with { Next = null }', 'Item'],
    ['Copy()', 'C'],
    ['base.Copy()', 'Base<Item>'],
    ['items.Select(i => i.Name).Select(int.Parse)', 'IEnumerable<Int32>'],
    ['items.Sum(i => i.Size * 1.5)', 'Double'],
    ['items.Max(i => i.Name)', 'String'],
    [
      'items.GroupBy(i => i.Color, (c, g) => new { c, N = g.Count() }).ToDictionary(x => x.c, x => x.N)',
      'Dictionary<Color, Int32>',
    ],
    ['query.Where(i => i.Size > 0).OrderBy(i => i.Name)', 'IOrderedQueryable<Item>'],
    ['items.Select((x, i) => (i, x)).First().x', 'Item'],
    ['(1, 2, 3, 4, 5, 6, 7, 8, last: seed).last', 'Item'],
    ['thing.Value.ToString()', 'String'],
    ['items.Head', 'Item'],
    ['items.Map<long>(i => 1)', 'IEnumerable<Int64>'],
    ['items - 1', 'Item'],
    ['Item.Empty', 'Item'],
    ['await TimeSpan.Zero', 'Item'],
    ['await Task.Run(async () => { await Task.Yield(); return seed; }).ConfigureAwait(false)', 'Item'],
    ['await Task.WhenAll(items.Select(async i => i.Size))', 'Int32[]'],
    ['items[^1]', 'Item'],
    ['array[1..]', 'Item[]'],
    ['new[] { new Big(), seed }', 'Item[]'],
    ['new[,] { { 1 }, { 2L } }', 'Int64[,]'],
    ['maybe + money', 'Nullable<Money>'],
    ['n + 1L', 'Nullable<Int64>'],
    ['n ?? 2.0', 'Double'],
    ['1u + 1', 'UInt32'],
    ['-2147483648', 'Int32'],
    ['Color.Green - Color.Red', 'Int32'],
    ['DateTime.Now - DateTime.Now', 'TimeSpan'],
    ['o switch { Big b => b, int => seed, _ => throw null }', 'Item'],
    ['(Item i) => i.Size', 'Func<Item, Int32>'],
    [
      'from i in items join j in array on i.Name equals j.Name into g from k in g let w = k.Next orderby i.Size group w by i.Color into h select h.Key',
      'IEnumerable<Color>',
    ],
    ['from i in query where i.Size > 1 select i.Name', 'IQueryable<String>'],
    ['from Item i in new System.Collections.ArrayList() select i.Size', 'IEnumerable<Int32>'],
    ['items.Select(i => thing.Convert(i))', 'IEnumerable<unknown>'],
  ])('%s', (expression, type) => {
    expect(inMethod(`var result = ${expression};`).typeOf(expression)).toBe(type);
  });
});

describe('the type of a variable', () => {
  test.each([
    ['foreach (var (_, v) in map) Use(v);', 'Item'],
    ['await foreach (var v in stream) Use(v);', 'Item'],
    ['var (_, v) = new Uri(""); Use(v);', 'Int32'],
    ['if (!map.TryGetValue("", out var v)) return; Use(v);', 'Item'],
    ['if (o is Item { Next.Next: { Color: var v } }) Use(v);', 'Color'],
    ['if (o is Item(var v, _, _)) Use(v);', 'String'],
    ['if (array is [_, .. var v]) Use(v);', 'Item[]'],
    ['if (n is { } v) Use(v);', 'Int32'],
    ['switch (o) { case int v: break; case Big v when Use(v): break; }', 'Big'],
    ['var v = First(items); T First<T>(IList<T> list) => list[0]; Use(v);', 'Item'],
    ['try { } catch (FormatException v) { Use(v); }', 'FormatException'],
    ['Func<int, Func<Item, int>> f = a => v => Use(v);', 'Item'],
    ['items.ForEach(v => thing.Unknown(v));', 'Item'],
    ['thing.Each(v => Use(v));', 'unknown'],
  ])('%s', (statements, type) => {
    const linked = inMethod(statements);
    expect(spell(linked.program.semantics(linked.file).typeOf(linked.node('(v)') + 2))).toBe(type);
  });
});

describe('what a target-typed `new` creates', () => {
  test.each([
    ['items.Add(new("", 1));', 'Item'],
    ['List<Item> list = [new("", 1), .. array];', 'Item'],
    ['map = new() { { "a", new("", 1) } };', 'Item'],
    ['map = new() { ["a"] = new("", 1) };', 'Item'],
    ['Item i = n > 1 ? new("", 1) : null;', 'Item'],
    ['(seed, var x) = (new("", 1), 2);', 'Item'],
    ['Func<Task<Item>> f = async () => new("", 1);', 'Item'],
    ['thing.Add(new("", 1));', 'unknown'],
  ])('%s', (statement, type) => {
    expect(inMethod(statement).typeOf('new("", 1)')).toBe(type);
  });
});

describe('the member that is chosen', () => {
  test.each([
    ['O(1)', 'M:C.O(System.Byte)'],
    ['O(300)', 'M:C.O(System.Int64)'],
    ['O(1.0)', 'M:C.O(System.Object)'],
    ['O(null)', 'M:C.O(System.String)'],
    ['F(() => Console.Write(1))', 'M:C.F(System.Action)'],
    ['F(() => items.Count())', 'M:C.F(System.Func{System.Int32})'],
    ['F(async () => await Task.Delay(1))', 'M:C.F(System.Func{System.Threading.Tasks.Task})'],
    ['L(x => x.Trim())', 'M:C.L(System.Action{System.String})'],
    ['P()', 'M:C.P(System.Int32[])'],
    ['P(1)', 'M:C.P(System.Int32,System.Int32)'],
    ['P(b: 1, a: 2)', 'M:C.P(System.Int32,System.Int32)'],
    ['S("a", "b")', 'M:C.S(System.ReadOnlySpan{System.String})'],
    ['G(1)', 'M:C.G``1(``0)'],
    ['G("")', 'M:C.G(System.Object)'],
    ['R("")', 'M:C.R(System.Object)'],
    ['Hidden(1)', 'M:C.Hidden(System.Int64)'],
    ['seed.Equals(seed)', 'M:Item.Equals(Item)'],
    ['money + 1', 'M:Money.op_Addition(Money,Money)'],
    ['(int)money', 'M:Money.op_Explicit(Money)~System.Int32'],
    ['seed.Take(thing)', 'M:Extras.Take(Item,Package.Thing)'],
    ['new Lazy<Item>(Item.Make)', 'M:System.Lazy`1.#ctor(System.Func{`0})'],
    [
      'System.Collections.Immutable.ImmutableArray.Create(1, 2, 3, 4, 5)',
      'M:System.Collections.Immutable.ImmutableArray.Create``1(System.ReadOnlySpan{``0})',
    ],
    [
      'array.Any(array.Contains)',
      'M:System.Linq.Enumerable.Any``1(System.Collections.Generic.IEnumerable{``0},System.Func{``0,System.Boolean})',
    ],
  ])('%s', (expression, id) => {
    expect(inMethod(`var result = ${expression};`).idOf(expression)).toBe(id);
  });

  test('a repeated call is resolved for its own arguments', () => {
    expect(
      inMethod('O(1); O(2); O(300); O(""); O(1);')
        .memberUses()
        .map((id) => id.slice(13, -1)),
    ).toEqual(['Byte', 'Byte', 'Int64', 'String', 'Byte']);
  });

  test('`Color Color` means the type or the field, as the member needs', () => {
    expect(inMethod('var a = Color.Red;').idOf('Color')).toBe('type');
    expect(inMethod('var a = Color.ToString();').idOf('Color')).toBe('F:C.Color');
  });

  test('an unknown argument leaves the overload open', () => {
    const linked = inMethod('var result = Split(thing.Value);');
    expect(linked.idOf('Split(thing.Value)')).toBeUndefined();
    expect(linked.typeOf('Split(thing.Value)')).toBe('unknown');
  });

  test('an argument knows what it is converted to', () => {
    const linked = inMethod('O(300);');
    expect(spell(linked.program.semantics(linked.file).convertedTypeOf(linked.node('300')))).toBe('Int64');
  });
});

describe('a member that is named like its unresolved type', () => {
  const meaningIn = (members: string): string | undefined => {
    const linked = link(`class Pen(int width) { ${members} }`);
    const name = linked.node('Color.X()') + 2;
    const semantics = linked.program.semantics(linked.file);
    expect(semantics.typeOf(name)).toMatchObject({ form: 'unresolved', name: 'Color' });
    return semantics.symbolOf(name)?.symbolKind ?? 'type';
  };

  test.each([
    ['Color Color { get; } static object M() => Color.X();', 'type'],
    ['Color Color { get; } = Color.X();', 'type'],
    ['Color Color; object other = Color.X();', 'type'],
    ['static Color Color => Color.X();', 'type'],
    ['Color Color { get; } Pen() : this(Color.X()) {}', 'type'],
    ['Color Color { get; } object M() => static () => Color.X();', 'type'],
    ['Color Color { get; } class Tip { object M() => Color.X(); }', 'type'],
    ['Color Color { get; } object M() => Color.X();', 'member'],
    ['Color Color { get; } void M() { var x = Color.X(); }', 'member'],
    ['static Color Color { get; } static object M() => Color.X();', 'member'],
    ['Color Color { get => null; set => Color.X(); }', 'member'],
    ['Color Color { get; } class Tip() : Pen(1) { object M() => Color.X(); }', 'member'],
    ['Color Color { get; } static object M(Color Color) => Color.X();', 'parameter'],
    ['Color Color { get; } class Tip(Color Color) { object M() => Color.X(); }', 'parameter'],
  ])('%s', (members, meaning) => {
    expect(meaningIn(members)).toBe(meaning);
  });
});

test.each([
  ['get { var field = "a"; return Use(field); }', 'String'],
  ['get => "a".Sum(field => Use(field));', 'Char'],
  ['get { var field = "a"; return 0; } set => Use(field);', 'Int32'],
])('`field` is the backing field unless its accessor declares one: %s', (accessors, type) => {
  const linked = link(`using System.Linq; class C { int Use(object o) => 0; int P { ${accessors} } }`);
  expect(spell(linked.program.semantics(linked.file).typeOf(linked.node('(field)') + 2))).toBe(type);
});
