import { Modifier } from '@codecharter/model';
import { describe, expect, test } from '@jest/globals';
import { Linked, link, present, project, sees, spell } from './support.js';

const idsOf = (linked: Linked, type: string): string[] =>
  linked.type(type).members.map((member) => member.documentationId);

describe('types', () => {
  test('partial parts are one type, and nested and generic types have the compiler’s names', () => {
    const linked = link(
      'namespace A.B; partial class R<T> { class E<U> {} }',
      'namespace A { namespace B { public sealed partial class R<T> {} class R {} } }',
    );
    expect(linked.types.map((type) => type.qualifiedName)).toEqual(['A.B.R`1', 'A.B.R`1.E`1', 'A.B.R']);
    const type = linked.type('A.B.R`1');
    expect(type).toMatchObject({
      accessibility: 'Public',
      modifiers: Modifier.Public | Modifier.Sealed | Modifier.Partial,
    });
    expect(type.declarations).toHaveLength(2);
    expect(linked.program.typeByKey(type.key)).toBe(type);
  });

  test('a file type is seen only in its file', () => {
    const linked = link('file class F {} class A { F f; }', 'file class F {} class B { F f; }', 'class C { F f; }');
    expect(new Set(linked.types.filter(({ name }) => name === 'F').map(({ key }) => key)).size).toBe(2);
    expect(linked.edges('all')).toEqual(['A uses F', 'B uses F', 'C uses ?F']);
  });

  test('top-level statements are Program, together with its partial class', () => {
    const linked = link(
      'new Job().Run(args[0]); class Job { public void Run(string s) {} }',
      'public partial class Program {}',
    );
    expect(linked.type('Program').declarations).toHaveLength(2);
    expect(linked.edges()).toEqual(['Program calls Job', 'Program creates Job']);
  });

  test('bases and interfaces come with their arguments', () => {
    const { program, types } = link('class A<T> : List<T[]> {} class B : A<int> {}');
    const self = present(types[1]).selfReference;
    expect(spell(program.baseTypeOf(present(program.baseTypeOf(self))))).toBe('List<Int32[]>');
    expect(program.interfacesOf(self).map(spell)).toContain('IReadOnlyList<Int32[]>');
  });

  test('an inheritance cycle is cut', () => {
    const linked = link(
      'record A(int X) : B(X), I; record B(int X) : A(X); interface I : J {} interface J : I {} class U { int M(A a) => a.X; }',
    );
    expect(linked.edges()).toContain('U references A');
    expect(linked.program.baseTypeOf(linked.type('A').selfReference)).toBeUndefined();
  });

  test('library types are found by key and by name', () => {
    const linked = new Linked([project('App', { files: [''], visiblePackages: ['xunit.v3'] })]);
    const { program, file } = linked;
    for (const name of ['System.Collections.Generic.Dictionary`2.Enumerator', 'Xunit.Assert']) {
      const type = present(program.libraryType(file.project, name));
      expect(type.qualifiedName).toBe(name);
      expect(program.typeByKey(type.key)).toBe(type);
    }
    expect(program.libraryType(file.project, 'NUnit.Framework.Assert')).toBeUndefined();
  });
});

describe('members', () => {
  test('documentation ids', () => {
    const linked = link(`class R<T> : IComparable<R<T>> {
      const int K = 1; event Action E; static R() {} ~R() {}
      int this[string s] => 0;
      void M<U>(ref T t, U[,] u, List<int?> l, (int, string) p) {}
      int IComparable<R<T>>.CompareTo(R<T> o) => 0;
      public static implicit operator int(R<T> r) => 0;
      public static R<T> operator -(R<T> r) => r;
    }`);
    expect(idsOf(linked, 'R`1')).toEqual([
      'F:R`1.K',
      'E:R`1.E',
      'M:R`1.#cctor',
      'M:R`1.Finalize',
      'P:R`1.Item(System.String)',
      'M:R`1.M``1(`0@,``0[0:,0:],System.Collections.Generic.List{System.Nullable{System.Int32}},System.ValueTuple{System.Int32,System.String})',
      'M:R`1.System#IComparable{R{T}}#CompareTo(R{`0})',
      'M:R`1.op_Implicit(R{`0})~System.Int32',
      'M:R`1.op_UnaryNegation(R{`0})',
      'M:R`1.#ctor',
    ]);
  });

  test('a record has its primary constructor and the properties that it does not inherit', () => {
    const linked = link('record A(int X); record B(int X, string Y) : A(X);');
    expect(idsOf(linked, 'B')).toEqual(['M:B.#ctor(System.Int32,System.String)', 'P:B.Y']);
    expect(linked.type('B').members[1]).toMatchObject({ getter: 'Public', setter: 'Public', isInitOnly: true });
  });

  test('implied modifiers and accessors', () => {
    const linked = link(
      'interface I { void A(); void B() {} } static class S { const int K = 1; public static int P { get; private set; } }',
    );
    expect(linked.type('I').members.map(({ modifiers }) => modifiers)).toEqual([Modifier.Abstract, Modifier.None]);
    expect(linked.type('S').modifiers).toBe(Modifier.Static);
    expect(linked.type('S').members).toMatchObject([
      { modifiers: Modifier.Const | Modifier.Static },
      { getter: 'Public', setter: 'Private' },
    ]);
  });

  test('overridden and implemented members', () => {
    const linked =
      link(`interface I<T> { void M(T t); } abstract class A<T> { public abstract void M(T t); public virtual void N<U>(U? u) where U : struct {} }
      class B : A<int>, I<int>, I<string> { public override void M(int t) {} void I<string>.M(string t) {} public void M(string t) {} public override void N<U>(U? u) {} }`);
    const members = linked.type('B').members.slice(0, 4);
    expect(members.map((member) => member.overridden?.name)).toEqual(['M', undefined, undefined, 'N']);
    expect(members.map((member) => member.implemented.length)).toEqual([1, 1, 0, 0]);
  });

  test('the parts of a partial method are one member', () => {
    const linked = link(
      'partial class P { partial void M(int a); }',
      'partial class P { partial void M(int b) { b.ToString(); } }',
    );
    expect(linked.type('P').members[0]?.declarations).toHaveLength(2);
    expect(linked.memberUses()).toEqual(['M:System.Int32.ToString']);
  });
});

describe('visibility', () => {
  const core = 'namespace Core; public class Open {} class Hidden {}';
  const app = 'using Core; class U { Open a; Hidden b; }';

  test.each([
    ['no reference', {}, [], ['U uses ?Hidden', 'U uses ?Open']],
    ['a reference', {}, [sees('Core')], ['U uses ?Hidden', 'U uses Core.Open']],
    ['a friend', { friends: ['App'] }, [sees('Core')], ['U uses Core.Hidden', 'U uses Core.Open']],
    [
      'a friend in source',
      { files: [core, '[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("App, PublicKey=00")]'] },
      [sees('Core')],
      ['U uses Core.Hidden', 'U uses Core.Open'],
    ],
  ])('%s', (_, settings, visibleProjects, expected) => {
    const linked = new Linked([
      project('Core', { files: [core], ...settings }),
      project('App', { files: [app], visibleProjects }),
    ]);
    expect(linked.edges('all')).toEqual(expected);
  });

  test('an extern alias', () => {
    const files = ['extern alias Old; class U { Old::Core.Open a; } class V { Core.Open a; }'];
    const linked = new Linked([
      project('Core', { files: [core] }),
      project('App', { files, visibleProjects: [sees('Core', 'Old')] }),
    ]);
    expect(linked.edges('all')).toEqual(['U uses Core.Open', 'V uses ?Core.Open']);
  });

  test('a protected override leaves its protected internal base callable', () => {
    const linked = new Linked([
      project('Core', { files: ['public class A { protected internal virtual void M() {} }'], friends: ['App'] }),
      project('Impl', {
        files: ['public class B : A { protected override void M() {} }'],
        visibleProjects: [sees('Core')],
      }),
      project('App', { files: ['class U { void N(B b) => b.M(); }'], visibleProjects: [sees('Core'), sees('Impl')] }),
    ]);
    expect(linked.idOf('b.M()')).toBe('M:A.M');
  });
});

describe('imports', () => {
  test('an alias from the project file may name a constructed type', () => {
    const globalUsings = [
      { target: 'global::System.Collections.Generic.List<(Item first, int[] rest)>', alias: 'Rows', isStatic: false },
    ];
    const linked = new Linked([
      project('App', { files: ['class Item {} class U { object M(Rows rows) => rows[0].first; }'], globalUsings }),
    ]);
    expect(linked.typeOf('rows[0].first')).toBe('Item');
    expect(linked.edges()).toEqual(['U uses Item']);
  });

  test('an unresolved name keeps the imports that it may come from', () => {
    const linked = link(
      'global using Serilog;',
      'using MediatR; using System.Text; class H : IRequestHandler<H>, Other.IThing {}',
    );
    expect(linked.type('H').baseList).toMatchObject([
      {
        isInterface: true,
        type: { name: 'IRequestHandler', qualifier: '', fileImports: ['MediatR'], projectImports: ['Serilog'] },
      },
      { isInterface: true, type: { name: 'IThing', qualifier: 'Other' } },
    ]);
    expect(linked.program.importsIn(linked.file).map(({ isResolved }) => isResolved)).toEqual([false, true]);
  });

  test.each([
    ['Extensions', 'class U { void M() => 1.Twice(); }'],
    ['Extensions', 'class U { void M() { foreach (var x in 1) {} } }'],
    ['Extensions', 'class U { object M() => from x in 1 select x; }'],
    ['Attributes', '[Mark] class U {}'],
    ['Types', '/// <see cref="Box{T}"/>\nclass U {}'],
    ['static System.Math', 'class U { int M() => Abs(1); }'],
    ['A = Types', 'class U { A.Box<int> box; }'],
  ])('only `using %s` is used by %s', (used, code) => {
    const usings = ['Extensions', 'Attributes', 'Types', 'static System.Math', 'A = Types'];
    const { program, file } = link(
      `namespace Extensions { static class E {
         public static int Twice(this int x) => x;
         public static IEnumerator<int> GetEnumerator(this int x) => null;
         public static R Select<R>(this int x, Func<int, R> f) => f(x);
       } }
       namespace Attributes { class MarkAttribute : Attribute {} } namespace Types { class Box<T> {} }`,
      `${usings.map((using) => `using ${using};`).join('\n')}\n${code}`,
    );
    const imports = program.importsIn(file);
    expect(usings.filter((_, index) => program.semantics(file).isImportUsed(present(imports[index]).node))).toEqual([
      used,
    ]);
  });
});
