import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { diskFiles } from '@codecharter/files';
import { describe, expect, test } from '@jest/globals';
import { csharp } from '../../src/index.js';
import { Linked, link, load } from './support.js';

test('the graph of the oracle’s sample is the compiler’s', async () => {
  const root = fileURLToPath(new URL('../../../../tooling/roslyn-oracle/sample', import.meta.url));
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const { projects } = await csharp.discover({ files: diskFiles(root), target: '' });
  const linked = new Linked(projects.map((info) => load(info, read)));
  const listed = (tag: string): string[] =>
    read('expected.txt')
      .split(/\r?\n/)
      .flatMap((line) => (line.startsWith(tag) ? line.slice(tag.length) : []));
  const unsure = listed('unsure ');
  expect(linked.edges().filter((edge) => !unsure.includes(edge))).toEqual(listed('edge ').sort());
});

describe('syntax that trips other tools', () => {
  test('`#if` cuts through a declaration', () => {
    const linked = link(`class Narrow { }
class Wide { }
class Reader
{
#if USE_WIDE
    public void Load(Wide input)
#else
    public void Load(Narrow input)
#endif
    { }
}
class After { }`);
    const { facts } = linked.file;
    expect(facts.parseProblems).toEqual([]);
    expect(
      linked.types.map(({ name, declarations }) => `${name}:${facts.lineAt(facts.start(declarations[0]?.node ?? 0))}`),
    ).toEqual(['Narrow:1', 'Wide:2', 'Reader:3', 'After:12']);
    expect(linked.type('Reader').members.filter(({ name }) => name === 'Load')).toHaveLength(1);
    expect(linked.places()).toEqual(['Reader uses Narrow:8']);
  });

  test('a primary constructor with base arguments and no body', () => {
    const linked = link(`class Code { }
class Problem(Code code) { public Code Value => code; }
class Missing(Code code) : Problem(code);
class Next { }`);
    expect(linked.types).toHaveLength(4);
    expect(linked.edges('all')).toEqual(['Missing inherits Problem', 'Missing uses Code', 'Problem uses Code']);
  });

  test('an extension block', () => {
    const linked = link(`class Crate { }
class Label { }
static class CrateExtras
{
    extension(Crate crate) { public Label Tag() => new Label(); }
}
class Dock { }`);
    expect(linked.types.map(({ qualifiedName }) => qualifiedName)).toEqual(['Crate', 'Label', 'CrateExtras', 'Dock']);
    expect(linked.edges('all')).toEqual([
      'CrateExtras creates Label',
      'CrateExtras uses Crate',
      'CrateExtras uses Label',
    ]);
  });

  test('a type named only as the type argument of a call', () => {
    const linked = link(`interface IClock { }
class WallClock : IClock { }
class Registry { public void Bind<TPort, TImpl>() { } }
class Wiring { void Run(Registry registry) => registry.Bind<IClock, WallClock>(); }`);
    expect(linked.edges('all')).toEqual([
      'WallClock implements IClock',
      'Wiring calls Registry',
      'Wiring references IClock',
      'Wiring references WallClock',
      'Wiring uses Registry',
    ]);
  });
});

test('each place has the line of its name, and library and unresolved targets are kept', () => {
  const linked = link(`using Newtonsoft.Json;
[assembly: CLSCompliant(true)]
[Marker] class U : Handler<U>, IDisposable {
  public void Dispose() =>
    new List<Order>()
      .Clear();
}
class V { object M() => JsonConvert.Write(Newtonsoft.Json.Formatting.None); }`);
  expect(linked.places()).toEqual([
    'U attribute ?Marker:3',
    'U inherits ?Handler:3',
    'U implements System.IDisposable:3',
    'U calls System.Collections.Generic.List`1:6',
    'U creates System.Collections.Generic.List`1:5',
    'U references ?Order:5',
    'V uses System.Object:8',
    'V references ?JsonConvert:8',
    'V references ?Newtonsoft.Json.Formatting:8',
  ]);
});

test('member uses list each bound use once', () => {
  const linked = link(`class U { event Action E; void M(Task<int> task, List<DateTime> dates) {
    var local = (task.Result)!; E += Console.Beep; E(); var span = dates[0] - new DateTime(local);
  } }`);
  expect(linked.memberUses().sort()).toEqual([
    'E:U.E',
    'E:U.E',
    'M:System.Action.Invoke',
    'M:System.Console.Beep',
    'M:System.DateTime.#ctor(System.Int64)',
    'M:System.DateTime.op_Subtraction(System.DateTime,System.DateTime)',
    'P:System.Collections.Generic.List`1.Item(System.Int32)',
    'P:System.Threading.Tasks.Task`1.Result',
  ]);
});

describe('nothing is guessed', () => {
  const declarations = `class Order { public void Save() {} public int Total; }
    class Printer { public void Print(int i) {} public void Print(string s) {} }
    class Wider : Printer { public void Print(Order o) {} }
    static class E { public static void Ship(this Order o) {} public static void Log<T>(this T t) {} public static void Send(this IBus b) {} }`;
  const edgesOf = (body: string): string[] =>
    link(declarations, `class U { void M(IBus bus, Printer printer, Wider wider) { ${body} } }`)
      .edges()
      .filter((edge) => edge.startsWith('U ') && !edge.includes('uses'));

  test.each([
    ['bus.Get().Save(); bus.Get().Ship(); _ = bus.Get().Total; bus.Log();', []],
    ['bus.Send();', ['U calls E']],
    ['printer.Print(bus.Get());', ['U calls Printer']],
    ['wider.Print(bus.Get());', []],
  ])('%s', (body, edges) => {
    expect(edgesOf(body)).toEqual(edges);
  });

  test('what did not bind is counted', () => {
    const { program, file } = link('class U { void M(IBus bus) { bus.Get(bus.Name); M(bus); _ = nameof(M); } }');
    const { callCount, unboundCalls, unboundNames } = program.bind(file);
    expect(callCount).toBe(2);
    expect(unboundCalls.map((node) => file.facts.textOf(node))).toEqual(['bus.Get(bus.Name)']);
    expect(unboundNames.map((node) => file.facts.textOf(node))).toEqual(['IBus', 'Name']);
  });

  test('an attribute is the class with the suffix, also when its base is in a package', () => {
    const linked = link('class Policy : IEntity {} class PolicyAttribute : CustomizeAttribute {} [Policy] class U {}');
    expect(linked.edges()).toEqual(['U attribute PolicyAttribute']);
  });
});

test('a property named like an alias of its type still reaches the static members', () => {
  const linked = link(
    'using Shade = Colour; enum Colour { Red } class Base { protected Shade Shade => default; } class Lamp : Base { object tint() => Shade.Red; }',
  );
  expect(
    linked
      .edges()
      .filter((edge) => edge.startsWith('Lamp'))
      .sort(),
  ).toEqual(['Lamp inherits Base', 'Lamp references Colour']);
});
