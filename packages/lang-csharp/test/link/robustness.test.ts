import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Linked, link } from './support.js';

const DECLARATIONS = `class A { public A Next() => this; public B Other; public static A operator +(A a, A b) => a; }
class B { public static bool Test(int i) => true; public void End() {} }`;

const edgesOf = (body: string): string[] => link(DECLARATIONS, `class U { void M(A a, int n) { ${body} } }`).edges();

describe('very deep code keeps its edges', () => {
  test.each([
    ['chained calls', `a${'.Next()'.repeat(10_000)}.Other.End();`],
    ['concatenations', `(a${' + a'.repeat(10_000)}).Other.End();`],
    ['else if', `${'if (n == 1) { } else '.repeat(1000)}a.Other.End();`],
    ['conditionals', `_ = ${'n == 1 ? true : '.repeat(1000)}B.Test(n);`],
    ['blocks', `${'{'.repeat(400)}a.Other.End();${'}'.repeat(400)}`],
    ['patterns', `if (n is 0${' or 1'.repeat(2000)}) a.Other.End();`],
    [
      'a type that grows with each call',
      `var x = new[] { 1 }${'.Select(i => new[] { i }).ToList()'.repeat(300)}; a.Other.End();`,
    ],
  ])('%s', (_, body) => {
    expect(edgesOf(body)).toContain('U calls B');
  });

  test('nested lambdas under overloads do not multiply', () => {
    const depth = 40;
    const calls = Array.from({ length: depth }, (_, level) => `F(x${level} => `).join('');
    const linked = link(
      DECLARATIONS,
      `class U { T F<T>(Func<int, T> f) => default; T F<T>(Func<string, T> f) => default; T F<T>(Func<A, T> f) => default;
        void M() => ${calls}B.Test(1)${')'.repeat(depth)}; }`,
    );
    expect(linked.edges()).toContain('U calls B');
  });
});

describe('on damaged copies of the oracle’s sample', () => {
  const sources = ['Core/Model.cs', 'App/Checkout.cs', 'App/MissingPackage.cs', 'App/Program.cs'].map((path) =>
    readFileSync(new URL(`../../../../tooling/roslyn-oracle/sample/${path}`, import.meta.url), 'utf8'),
  );
  const cut = fc.record({ at: fc.nat(5000), length: fc.nat(25) });

  test('binding succeeds, and does not depend on the order of the files', () => {
    fc.assert(
      fc.property(fc.array(cut, { maxLength: 4 }), (cuts) => {
        const texts = sources.map((source) =>
          cuts.reduce(
            (text, { at, length }) => text.slice(0, at % text.length) + text.slice((at % text.length) + length),
            source,
          ),
        );
        const forwards = link(...texts);
        const backwards = new Linked(forwards.projects);
        const reversed = backwards.files.toReversed().map((file) => backwards.program.bind(file));
        expect(forwards.files.map((file) => forwards.program.bind(file))).toEqual(reversed.toReversed());
      }),
      { seed: 14, numRuns: 30 },
    );
  });
});
