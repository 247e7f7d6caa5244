import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { req, traceIn } from './shop.js';

async function hashOf(file: string, code: string, anchor: string) {
  const trace = await traceIn({ [file]: code, 'a.req.md': req('A-1: T', `anchors: ["${anchor}"]`) });
  const [pinned] = trace.corpus.requirements.flatMap((requirement) => trace.basisOf(requirement).code);
  expect([trace.code.model.parseProblems, typeof pinned?.hash]).toEqual([[], 'string']);
  return pinned?.hash;
}

describe('C#', () => {
  const hash = (members: string) => hashOf('A.cs', `class C {\n${members}\n}`, 'C');

  test.each([
    ['int F() { return 1+2; }', '/// <summary>Doc</summary>\r\nint F( )\r\n{\r\n\treturn 1 /* a */ + 2; // b\r\n}'],
    ['void F() { } void G() { }', '#region R\nvoid G() { }\n#endregion\nvoid F() { }'],
    ['public static int[] X = { 1, 2 };', 'static public int[] X = { 1, 2, };'],
    ['int F(int a) => a * 2 + 1;', 'int F(int a) => (a * 2) + 1;'],
    ['[Obsolete] void F() { }', '[Satisfies("A-1")] [Covers("A-1.1"), Obsolete] void F() { }'],
    ['string S = """\n  a\n   b\n  """;', 'string S = """\r\n      a\r\n       b\r\n      """;'],
    ['string S => $"""\n  a {S}\n  b\n  """;', 'string S => $"""\n    a { S }\n    b\n    """;'],
    [
      'void F() {\n#if RELEASE\nG(); // a\n#endif\n}',
      'void F()\r\n{\r\n  #if RELEASE\r\n  G( ); /* b */\r\n  #endif\r\n}',
    ],
    ['void F() { if (a) G(); else H(); }', 'void F() { if (a) { G(); } else { H(); }; }'],
    ['bool F() => a is (1 and 2) or 3;', 'bool F() => a is 1 and 2 or 3;'],
    ['object X = new C() { A = 1000L };', 'object X = new C { A = 1_000L };'],
  ])('%j is %j', async (a, b) => expect(await hash(b)).toBe(await hash(a)));

  test.each([
    ['bool F(int a) => a < 1;', 'bool F(int a) => a <= 1;'],
    ['int F(int a) => (a + 1) * 2;', 'int F(int a) => a + 1 * 2;'],
    ['decimal X = 1.0m;', 'decimal X = 1.5m;'],
    ['string S = "a b";', 'string S = "a  b";'],
    ['string S = "//a";', 'string S = "//b";'],
    ['string S => $"{S} a";', 'string S => $"{S}a";'],
    ['string S => $"{1:a b}";', 'string S => $"{1:ab}";'],
    ['string S = "\\n";', 'string S = @"\\n";'],
    ['int X { get; private set; }', 'int X { get; set; }'],
    ['enum E { A, B }', 'enum E { B, A }'],
    ['void F() { F(); G(); }', 'void F() { G(); F(); }'],
    ['void F() { if (x) { F(); G(); } }', 'void F() { if (x) F(); G(); }'],
    ['void F() { for (F();;) { } }', 'void F() { for (;;F()) { } }'],
    ['int F(int a) => a++;', 'int F(int a) => ++a;'],
    ['int[,] X;', 'int[] X;'],
    ['void F() { }', '[Authorize] void F() { }'],
    ['void F() {\n#if RELEASE\nG();\n#endif\n}', 'void F() {\n#if RELEASE\nH();\n#endif\n}'],
    ['void F() {\n#if RELEASE\nG("a b");\n#endif\n}', 'void F() {\n#if STAGING\nG("a b");\n#endif\n}'],
    ['void F() {\n#if DEBUG\nA();\n#endif\nB();\n}', 'void F() {\n#if DEBUG\nA();\nB();\n#endif\n}'],
    ['#if DEBUG\nvoid A() { }\n#endif\nvoid B() { }', '#if DEBUG\nvoid B() { }\n#endif\nvoid A() { }'],
    [
      'public class D {\n#if RELEASE\nint F() => a - b;\n#endif\n}',
      'public class D {\n#if RELEASE\nint F() => b - a;\n#endif\n}',
    ],
    ['void F() {\n#if RELEASE\nx = (a + b) * c;\n#endif\n}', 'void F() {\n#if RELEASE\nx = a + b * c;\n#endif\n}'],
    ['void F() {\n#if RELEASE\nG("//a");\n#endif\n}', 'void F() {\n#if RELEASE\nG("//b");\n#endif\n}'],
    ['static int A = 1; static int B { get; } = A;', 'static int B { get; } = A; static int A = 1;'],
    ['void F() { if (a) { if (b) G(); } else H(); }', 'void F() { if (a) if (b) G(); else H(); }'],
    ['void F() { if (a) G(); }', 'void F() { if (a); G(); }'],
    ['object X = 1.0;', 'object X = 1;'],
    ['decimal X = 1.50m;', 'decimal X = 1.5m;'],
  ])('%j is not %j', async (a, b) => expect(await hash(b)).not.toBe(await hash(a)));

  test.each([
    ['C.F', 'class C { void F() { } }', 'class C {\n#if DEBUG\nvoid F() { }\n#endif\n}'],
    [
      'C',
      '#if DEBUG\nclass C { }\n#else\nclass C : A { }\n#endif',
      '#if DEBUG\nclass C { }\n#else\nclass C : B { }\n#endif',
    ],
    ['A.cs', '#define X\nclass C { }', 'class C { }'],
    ['E.B', 'enum E { A, B }', 'enum E { A, X, B }'],
    ['E.B', 'enum E { A = 1, B }', 'enum E { A = 2, B }'],
  ])('%s changes between %j and %j', async (anchor, a, b) =>
    expect(await hashOf('A.cs', b, anchor)).not.toBe(await hashOf('A.cs', a, anchor)),
  );

  test.each([
    ['C.F', 'class C { void F() { } }', 'class C {\n#if DEBUG\nint X;\n#endif\nvoid F() { } }'],
    ['E.B', 'enum E { A, B }', 'enum E { Z, B, C }'],
  ])('%s is the same in %j and %j', async (anchor, a, b) =>
    expect(await hashOf('A.cs', b, anchor)).toBe(await hashOf('A.cs', a, anchor)),
  );

  test('any white space and comments between tokens leave the hash alone', async () => {
    const tokens =
      'public int F ( int a , string b ) { if ( a >= 1 && b != "x y" ) return a ; throw new E ( b ) ; }'.match(
        /".*?"|\S+/g,
      ) ?? [];
    const expected = await hash(tokens.join(' '));
    const gaps = fc.array(fc.constantFrom(' ', '\r\n', '\t\t', ' /* } */ ', ' // "\n'), {
      minLength: tokens.length,
      maxLength: tokens.length,
    });
    await fc.assert(
      fc.asyncProperty(gaps, async (between) => {
        expect(await hash(tokens.map((token, index) => between[index] + token).join(''))).toBe(expected);
      }),
      { seed: 8, numRuns: 20 },
    );
  });

  test('a member does not depend on its neighbours or its file, and a field includes its type', async () => {
    const member = (file: string, members: string) => hashOf(file, `class C { ${members} }`, 'C.X');
    expect(await member('B.cs', 'void F() { } int X;')).toBe(await member('A.cs', 'int X;'));
    expect(await member('A.cs', 'long X;')).not.toBe(await member('A.cs', 'int X;'));
  });
});

describe('TypeScript', () => {
  const hash = (code: string) => hashOf('a.tsx', code, 'a.tsx');

  test('a destructured variable includes its value', async () => {
    const of = (value: number) => hashOf('a.ts', `export const { f } = g(${value});`, 'f');
    expect(await of(1)).not.toBe(await of(2));
  });

  test.each([
    ["export const a = f('x', [1, 2])", 'export const a = f(\n  "x", // b\n  [1, 2,],\n);'],
    ["import a from './a'; type A = 'it\\'s'", 'import a from "./a"; type A = "it\'s"'],
    ['export const f = x => x', 'export const f = (x) => x;'],
    ['const a = { "b": 0XAB + 1.50 + .5 }', 'const a = { b: 0xab + 1.5 + 0.5 }'],
    ['function f() { [1].map(g); }', 'function f() { ;[1].map(g) }'],
    ['import { a, b } from "./a"', 'import { b, a } from "./a"'],
    ['const a = <p>a <b /></p>', 'const a = <p>\n  a{" "}\n  <b />\n</p>'],
    [
      'const a = <p {...c} {...d}><b /> {c} {d}</p>',
      'const a = <p\n{...c}\n{...d}\n>\n<b />{" "}\n{c}{" "}\n{d}\n</p>',
    ],
    ['type A = "a" | "b"', 'type A =\n  | "a"\n  | "b";'],
    ['interface I { a: string, b(): void }', 'interface I {\n  a: string;\n  b(): void;\n}'],
    ['const a = <p><b>a b</b></p>;', 'const a = (\n  <p>\n    <b>\n      a\n      b\n    </b>\n  </p>\n);'],
  ])('%j is %j', async (a, b) => expect(await hash(b)).toBe(await hash(a)));

  test.each([
    ['const [a] = b;', 'const [, a] = b;'],
    ['type A = "a b";', 'type A = "ab";'],
    ['import "./a"; import "./b";', 'import "./b"; import "./a";'],
    ['import a from "./a";', 'import { a } from "./a";'],
    ['const a = <p>a\u00a0b</p>', 'const a = <p>a b</p>'],
    ['const a = <p>a <b /></p>', 'const a = <p>a<b /></p>'],
    ['const a = { ["b"]: 1 }', 'const a = { [b]: 1 }'],
    ['const a = <p>{b} {c}</p>', 'const a = <p>{b}{c}</p>'],
    ['a == b;', 'a === b;'],
    ['a.b;', 'a?.b;'],
    ['let a = 1;', 'const a = 1;'],
    ['const a = /a b/;', 'const a = /ab/;'],
    ['const a = `x  y`;', 'const a = `x y`;'],
    ["import a from './a';", "import a from './b';"],
    ['function f() {}', 'export function f() {}'],
    ['const a = f(1); const b = f(2);', 'const b = f(2); const a = f(1);'],
  ])('%j is not %j', async (a, b) => expect(await hash(b)).not.toBe(await hash(a)));
});
