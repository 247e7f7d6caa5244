import { Kind } from '@codecharter/model';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { all, declarationsOf, extract, problemsOf } from './support.js';

test('S4: the symbols choose the branch', () => {
  const text =
    '#if NET6_0_OR_GREATER\nclass Modern { }\n#else\nclass Fallback { }\n#endif\n#if NET9_0_OR_GREATER\nclass Future { }\n#endif';
  expect(declarationsOf(extract(text, 'NET;NET6_0_OR_GREATER'))).toEqual(['Modern']);
  expect(declarationsOf(extract(text, 'NETSTANDARD'))).toEqual(['Fallback']);
});

test('C1: #if cuts through a declaration', () => {
  const facts = extract(`class Narrow { }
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
  const lines = (kind: Kind): number[] => all(facts, kind).map((node) => facts.lineAt(facts.start(node)));
  expect(problemsOf(facts)).toEqual([]);
  expect(lines(Kind.ClassDeclaration)).toEqual([1, 2, 3, 12]);
  expect(lines(Kind.MethodDeclaration)).toEqual([8]);
  expect(all(facts, Kind.Parameter).map((node) => facts.textOf(node))).toEqual(['Narrow input']);
});

test.each([
  ['a verbatim string', 'class A { string b = @"\n#if X\n"""; }'],
  ['a raw string', 'class A { string b = """"\n#if X\n"""\n#endif\n#else\n""""; }'],
  ['an interpolated string', 'class A { string b = $@"{c("}")}\n#if X\n"; }'],
  ['a block comment', '/*\n#if X\n*/ class A { }'],
  ['a quote in an inactive region', '#if X\n@" /* \'\n#endif\nclass A { }'],
  ['a quote in a directive', '#region it\'s "/*\nclass A { }\n  # endregion'],
  ['file-based directives', '#!/usr/bin/env dotnet\n#:package B@1.0\n#nullable enable\nclass A { }'],
  ['#define and #undef', '#define X // on\n#undef ON\n#if X && !ON\nclass A { }\n#endif'],
  ['an inactive #define', '#if X\n#define Y\n#nonsense\n#endif\n#if !Y\nclass A { }\n#endif'],
])('reads %s', (_, text) => {
  const facts = extract(text, 'ON');
  expect([problemsOf(facts), declarationsOf(facts)]).toEqual([[], ['A']]);
});

test('#define does not reach the next file', () => {
  extract('#define X', 'ON');
  expect(declarationsOf(extract('#if X\nclass A { }\n#endif', 'ON'))).toEqual([]);
});

test.each([
  ['class A { }\n#if X', '2:1 #if without #endif'],
  ['class A { }\n #endif', '2:2 #endif without #if'],
  ['#elif X\nclass A { }', '1:1 #elif without #if'],
  ['#if X\n#else\nclass A { }\n#else\n#endif', '4:1 #else after #else'],
  ['#if (X ||\n#endif\nclass A { }', '1:1 Invalid preprocessor condition'],
  ['#ifdef X\nclass A { }', '1:1 Unknown preprocessor directive'],
  ['class A { } #if X', '1:13 A directive must be the first thing on its line'],
])('reports %j', (text, problem) => {
  const facts = extract(text);
  expect([problemsOf(facts), declarationsOf(facts)]).toEqual([[problem], ['A']]);
});

test('records the comments of active code only', () => {
  const facts = extract('/// a\r\n#if X // b\n// c\n#endif\nvar d = "// e" /* f */;// g');
  expect(facts.comments.map(({ start, end }) => facts.text.slice(start, end))).toEqual(['/// a', '/* f */', '// g']);
});

interface Condition {
  readonly text: string;
  readonly value: boolean;
}
/** Undefined is a class; a list is the branches of an `#if`, of which the last may be an `#else`. */
type Region = undefined | { readonly branches: [Condition, Region[]][]; readonly otherwise: Region[] | null };

const { region } = fc.letrec<{ condition: Condition; region: Region }>((tie) => ({
  condition: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('ON', 'OFF', 'true', 'false').map((text) => ({ text, value: text === 'ON' || text === 'true' })),
    tie('condition').map((a) => ({ text: `!${a.text}`, value: !a.value })),
    fc
      .tuple(tie('condition'), tie('condition'), tie('condition'))
      .chain(([a, b, c]) =>
        fc.constantFrom(
          { text: `(${a.text} || ${b.text}&&${c.text})`, value: a.value || (b.value && c.value) },
          { text: `(${a.text} && ${b.text} == ${c.text})`, value: a.value && b.value === c.value },
          { text: `(${a.text}!=${b.text} || ${c.text})`, value: a.value !== b.value || c.value },
        ),
      ),
  ),
  region: fc.oneof(
    { maxDepth: 3 },
    fc.constant(undefined),
    fc.record({
      branches: fc.array(fc.tuple(tie('condition'), fc.array(tie('region'), { maxLength: 2 })), {
        minLength: 1,
        maxLength: 3,
      }),
      otherwise: fc.option(fc.array(tie('region'), { maxLength: 2 })),
    }),
  ),
}));

test('keeps exactly the active classes, on their lines, with any line end', () => {
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r');
  fc.assert(
    fc.property(fc.array(region, { maxLength: 4 }), lineEnd, (regions, separator) => {
      const lines: string[] = [];
      const activeLines: number[] = [];
      function write(each: Region, isActive: boolean): void {
        if (each === undefined) {
          lines.push('class A { }');
          if (isActive) activeLines.push(lines.length);
          return;
        }
        let isOpen = isActive;
        for (const [index, [condition, body]] of each.branches.entries()) {
          lines.push(`${index === 0 ? '#if' : ' # elif'} ${condition.text}`);
          for (const inner of body) write(inner, isOpen && condition.value);
          isOpen &&= !condition.value;
        }
        if (each.otherwise !== null) lines.push('#else // otherwise');
        for (const inner of each.otherwise ?? []) write(inner, isOpen);
        lines.push('\t#endif');
      }
      for (const each of regions) write(each, true);

      const facts = extract(lines.join(separator), 'ON');
      expect(problemsOf(facts)).toEqual([]);
      expect(all(facts, Kind.ClassDeclaration).map((node) => facts.lineAt(facts.start(node)))).toEqual(activeLines);
    }),
    { seed: 1, numRuns: 200 },
  );
});
