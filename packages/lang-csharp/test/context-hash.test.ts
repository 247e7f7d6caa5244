import type { LoadedProject, ProjectInfo } from '@codecharter/model';
import { describe, expect, test } from '@jest/globals';
import { createContextHasher } from '../src/context-hash.js';
import type { CSharpSettings } from '../src/settings.js';
import { extract } from './extract/support.js';

/** By path. The folder is the project; `app` sees `lib`, and `other` sees nothing. */
type Sources = Readonly<Record<string, string>>;

function loaded(sources: Sources, libSettings: Partial<CSharpSettings> = {}): LoadedProject[] {
  return ['app', 'lib', 'other'].map((id): LoadedProject => {
    const visibleProjects = id === 'app' ? [{ id: 'lib', aliases: [] }] : [];
    const settings = {
      visibleProjects,
      globalUsings: [],
      friends: [],
      visiblePackages: [],
      ...(id === 'lib' && libSettings),
    };
    const paths = Object.keys(sources)
      .filter((path) => path.startsWith(`${id}/`))
      .sort();
    const info: ProjectInfo = {
      ...{ id, name: id, language: 'csharp', isTest: false, isInTarget: true, files: paths, extractOptions: '' },
      ...{ projectReferences: [], packageReferences: [], additionalFiles: [], settings },
    };
    return {
      info,
      files: paths.map((path) => ({ path, project: info, key: path, facts: extract(sources[path] ?? '') })),
    };
  });
}

const hashes = (sources: Sources, libSettings: Partial<CSharpSettings> = {}, reversed = false) =>
  hashesOf(loaded(sources, libSettings), reversed);

function hashesOf(projects: readonly LoadedProject[], reversed = false): Map<string, string> {
  const hash = createContextHasher(projects);
  const files = projects.flatMap((project) => project.files);
  return new Map((reversed ? files.reverse() : files).map((file) => [file.path, hash(file)]));
}

/** The files, other than the edited ones, whose hash changes. */
function affected(sources: Sources, edits: Sources): string[] {
  const [before, after] = [hashes(sources), hashes({ ...sources, ...edits })];
  return [...before.keys()].filter((path) => !(path in edits) && before.get(path) !== after.get(path));
}

const ORDER = `using System;
namespace Shop;
public class Order(int id) : Entity(id + 1) {
  int count = 1;
  public Order() : this(1) { }
  public int Total => 1;
  public int Size { get { return 1; } } = 1;
  public void Pay() { Console.WriteLine(1); }
}`;
const SHOP: Sources = {
  'lib/Order.cs': ORDER,
  'lib/Entity.cs': 'namespace Shop; public class Entity(int key) { }',
  'app/Pays.cs': 'class Pays { int M(Shop.Order o) { o.Pay(); return o.Total + o.Size + o.count; } }',
  'app/Ships.cs': 'class Ships { void M(Shop.Order o) { o.Ship(); new Invoice(); } }',
  'other/Blind.cs': 'class Blind { void M(Shop.Order o) { o.Ship(); new Invoice(); } }',
};

describe('reaches no further than it must', () => {
  test('bodies, initialisers, comments and layout change no other file', () => {
    const edited = `// Moved\n\n${ORDER.replaceAll('1', 'Ship(new Invoice()) /* x */').replaceAll(' ', '  ')}`;
    expect(affected(SHOP, { 'lib/Order.cs': edited })).toEqual([]);
  });

  test('a new method changes the files that name it and can see it', () => {
    const edited = ORDER.replace('int count', 'public void Ship() { } int count');
    expect(affected(SHOP, { 'lib/Order.cs': edited })).toEqual(['app/Ships.cs']);
  });

  test('so does a new class, although its file repeats a namespace', () => {
    expect(affected(SHOP, { 'lib/A.cs': 'namespace Shop; public class Invoice { }' })).toEqual(['app/Ships.cs']);
  });

  test('a changed signature leaves other users of the type alone', () => {
    expect(affected(SHOP, { 'lib/Order.cs': ORDER.replace('Pay()', 'Pay(int tip = 0)') })).toEqual(['app/Pays.cs']);
  });

  test('an extension GetEnumerator changes only files that enumerate', () => {
    const sources = { ...SHOP, 'app/Loops.cs': 'class Loops { void M() { foreach (var i in 1..2) ; } }' };
    const extension = 'public static class E { public static X GetEnumerator(this Range r) => x; }';
    expect(affected(sources, { 'lib/E.cs': extension })).toEqual(['app/Loops.cs']);
  });
});

/** `[[a|b]]` in a declaration is the edit. */
test.each<[string, string, ...string[]]>([
  ['a return type', 'a.F();', 'class A { [[int|long]] F() => 1; }'],
  ['an overload', 'a.F();', 'class A { void F() { } [[|void F(int b = 0) { }]] }'],
  ['accessibility', 'a.F();', 'class A { [[public|private]] void F() { } }'],
  ['an accessor', 'a.P = 1;', 'class A { int P { get; [[set|init]]; } }'],
  ['a default implementation', 'a.F();', 'interface A { void F()[[;|{ }]] }'],
  ['a parameter name', 'a.F(1);', 'class A { void F(int [[b|c]]) { } }'],
  ['a default value', 'a.F();', 'class A { void F(string b = [["x"|"y"]]) { } }'],
  ['an attribute', 'a.F();', 'class A { [[|[Obsolete] ]]void F() { } }'],
  ['the owner of a member', 'a.F();', 'class A { [[|} class B { ]]void F() { } }'],
  ['a second variable', '_ = a.c;', 'class A { [[int|long]] b, c; }'],
  ["a record's property", '_ = x.B;', 'record R([[int|long]] B);'],
  [
    'a constant behind a constant',
    '_ = A.B;',
    'class A { const int B = C.D + 1; }',
    'class C { const int D = [[1|2]]; }',
  ],
  ["an enum member's implicit value", '_ = E.C;', 'enum E { A = F.G, B, C }', 'enum F { G = [[1|2]] }'],
  ["an enum member's place", '_ = E.C;', 'enum E { [[|B, ]]C }'],
  ["the base of a result's base", 'a.F().G();', 'class A { B F() => b; } class B : C { }', 'class C : [[D|E]] { }'],
  ['a constraint', 'a.F();', 'class A<T> where T : [[B|C]] { }'],
  ["a delegate's signature", 'a.F();', 'class A { D F; }', 'delegate [[int|long]] D();'],
  [
    'a constructor of a parameter type',
    'a.F(new());',
    'class A { void F(B b) { } }',
    'class B { B([[|int c = 0]]) { } }',
  ],
  [
    'a conversion',
    'a.F(1);',
    'class A { void F(B b) { } }',
    'class B { [[|static implicit operator B(int c) => b;]] }',
  ],
  ['an operator', '_ = a + a;', 'class A { static [[int|long]] operator +(A a, A b) => 1; }'],
  ['an inherited indexer', '_ = a[0];', 'class A : B { }', 'class B { [[int|long]] this[int c] => 1; }'],
  [
    "an enumerator's Current",
    'foreach (var b in a) ;',
    'class A { E GetEnumerator() => e; }',
    'class E { [[int|long]] Current => 1; }',
  ],
  ["an awaiter's result", 'await a;', 'class A { W GetAwaiter() => w; }', 'class W { [[int|long]] GetResult() => 1; }'],
  [
    'an extension Deconstruct',
    'var (b, c) = 1;',
    'static class X { static void Deconstruct(this int a, out [[int|long]] b, out int c) { } }',
  ],
  [
    'an extension Select',
    '_ = from b in 1 select b;',
    'static class X { static [[int|long]] Select(this int a, F f) => 1; }',
  ],
  [
    'an extension operator',
    '_ = "" * 2;',
    'static class X { extension(string) { static [[int|long]] operator *(string a, int b) => 1; } }',
  ],
  ["an extension block's receiver", '1.F();', 'static class X { extension([[int|long]] a) { void F() { } } }'],
  [
    "another part of an extension's class",
    '1.F();',
    'static partial class X { static void F(this int a) { } }',
    '[[public|internal]] partial class X { }',
  ],
  ["the declaring file's usings", 'a.F();', 'using [[N|O]]; class A { B F() => b; }'],
  ["an alias's target", 'a.F();', 'using B = C; class A { B F() => b; }', 'class C : [[D|E]] { }'],
  ["the declaring project's global usings", 'a.F();', 'class A { B F() => b; }', 'global using [[N|O]];'],
  ['a type that a signature now finds', 'a.F();', 'class A { B F() => b; }', '[[|class B { }]]'],
  ["the base of a type's container", 'a.F();', 'class O : P { class A { B F() => b; } }', 'class P : [[Q|R]] { }'],
  ["a type's namespace", '', 'namespace [[N|O]]; class A { }'],
  ['a namespace that hides a name', 'System.Console.Beep();', 'namespace Uses.[[Other|System]] { }'],
  ['an attribute class', '[Mark] void F() { }', 'class MarkAttribute { MarkAttribute([[|int b = 0]]) { } }'],
  ['InternalsVisibleTo', '', 'class A { }', '[assembly: InternalsVisibleTo([["x"|"app"]])]'],
  ['top-level statements', '_ = typeof(Program);', '[[|Run();]]'],
  ['a type in a cycle', '', 'class A : I<B> { } class B : I<C> { }', 'class C : I<A>[[|, J]] { }'],
])('notices %s', (_, use, ...declarations) => {
  const side = (kept: string): Sources => ({
    'app/Use.cs': `class Use { async void M(A a) { ${use} } }`,
    ...Object.fromEntries(declarations.map((text, at) => [`lib/${at}.cs`, text.replace(/\[\[(.*?)\|(.*?)\]\]/, kept)])),
  });
  for (const text of Object.values({ ...side('$1'), ...side('$2') })) expect(extract(text).parseProblems).toEqual([]);
  expect(hashes(side('$1')).get('app/Use.cs')).not.toBe(hashes(side('$2')).get('app/Use.cs'));
});

test("notices a type's moving to another file", () => {
  const moved = { 'lib/Entity.cs': '', 'lib/Moved.cs': SHOP['lib/Entity.cs'] as string };
  expect(affected(SHOP, moved)).toEqual(['app/Pays.cs', 'app/Ships.cs', 'lib/Order.cs']);
});

test("notices a project's settings, and the types that they import", () => {
  const sources = { 'lib/A.cs': '', 'lib/B.cs': 'class B : C { }' };
  const settings = { globalUsings: [{ target: 'N.B', isStatic: true }] };
  const hash = hashes(sources, settings).get('lib/A.cs');
  expect(hashes(sources).get('lib/A.cs')).not.toBe(hash);
  expect(hashes({ ...sources, 'lib/B.cs': 'class B : D { }' }, settings).get('lib/A.cs')).not.toBe(hash);
});

test('does not depend on which file is asked for first, even along a cycle of 5,000 types', () => {
  const ring = Array.from({ length: 5000 }, (_, at) => `class T${at} : I<T${(at + 1) % 5000}> { }`).join('\n');
  const sources = { ...SHOP, 'lib/Ring.cs': ring, 'app/A.cs': 'T1 a;', 'other/B.cs': '', 'lib/Z.cs': 'T2500 b;' };
  expect(hashes(sources, {}, true)).toEqual(hashes(sources));
});

test.each([
  'public class A { public B Get() { C.Run(); return null; } }',
  'public class A { public C Get() { return null; } }',
  'using static C; public class A { public B Get() { return null; } }',
])('hashes that build on an earlier state of the same projects are those of a fresh start: %s', (edited) => {
  const sources = {
    'app/Use.cs': 'class Use { void Run(A a) { a.Get(); } }',
    'lib/A.cs': 'public class A { public B Get() { return null; } }',
    'lib/B.cs': 'public class B { } public class C { public static void Run() { } }',
  };
  const before = loaded(sources);
  const earlier = hashesOf(before);
  const after = before.map(({ info, files }) => ({
    info,
    files: files.map((file) => (file.path === 'lib/A.cs' ? { ...file, facts: extract(edited) } : file)),
  }));
  expect(hashesOf(after)).toEqual(hashes({ ...sources, 'lib/A.cs': edited }));
  expect(hashesOf(after)).not.toEqual(earlier);
  expect(hashesOf(before)).toEqual(earlier);
});
