import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseSpec } from '../src/specs/parse-spec.js';

const parse = (...lines: string[]) => parseSpec('a.spec.md', lines.join('\n'), new Map([['csharp', '.cs']]));
const block = (info: string, code = 'class A {}') => `\`\`\`${info}\n${code}\n\`\`\``;

test('reads labels, sections and files, and ignores the rest', async () => {
  const { cases, problems } = await parse(
    '# Title',
    block('csharp'),
    '## Hits',
    '### case: uses `new`',
    block('CSharp title="a.cs"'),
    block('json'),
    block('xml Domain\\My Domain.csproj'),
    block('csharp'),
    '## Notes',
    '### not a case',
    block('csharp'),
    '## misses',
    '### second',
    '~~~csharp\n## hits\n~~~',
  );
  expect(problems).toEqual([]);
  expect(cases.map(({ label, expects, line, files }) => [label, expects, line, files.map(({ path }) => path)])).toEqual(
    [
      ['case: uses new', 'hit', 6, ['Case.cs', 'Domain/My Domain.csproj', 'Case3.cs']],
      ['second', 'miss', 25, ['Case.cs']],
    ],
  );
});

test('each block without a heading is a case of its own', async () => {
  const { cases } = await parse('## hits', block('csharp'), block('csharp'));
  expect(cases.map(({ label }) => label)).toEqual(['line 2', 'line 5']);
});

test('only a trailing hit comment marks a line, and it is taken out', async () => {
  const code = ['a(); // hit', '// hit', 'b(); // hit the cache', 'c(); // note //hit ', '<X /> <!-- hit -->'].join(
    '\r\n',
  );
  const { cases } = await parse('## hits', '### a', block('csharp', code));
  expect(cases[0]?.files[0]).toMatchObject({
    markedLines: [1, 4, 5],
    text: 'a();\n// hit\nb(); // hit the cache\nc(); // note\n<X />\n',
  });
});

test.each([
  ['no case', ['# Only prose'], 1, 'has no case'],
  ['a case without code', ['## hits', '### a', block('cshrap')], 2, '"a" has no code'],
  ['a misspelt section', ['## hits', block('csharp'), '## miss', block('csharp')], 5, '"miss" would not run'],
  ['a section at the depth of a case', ['### hits', block('csharp')], 1, '"hits" would not run'],
  ['a path that climbs', ['## hits', '### a', block('csharp ../A.cs')], 3, 'leaves the case'],
  ['an absolute path', ['## hits', '### a', block('csharp C:\\A.cs')], 3, 'leaves the case'],
  ['one path twice', ['## hits', '### a', block('csharp A.cs'), block('csharp a.cs')], 6, 'already has a file'],
  ['a hit in a miss', ['## misses', '### a', block('csharp', 'class A {} // hit')], 4, 'marked as a hit'],
])('%s breaks the spec', async (_name, lines, line, message) => {
  expect((await parse(...lines)).problems).toEqual([
    expect.objectContaining({ file: 'a.spec.md', line, message: expect.stringContaining(message) }),
  ]);
});

test('any text gives runnable cases or a problem', async () => {
  const line = fc.oneof(
    fc.constantFrom('## hits', '## misses', '### a', '```csharp', '```csharp A.cs', '```', '> ', '- ', 'x // hit'),
    fc.string(),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 20 }), async (lines) => {
      const { cases, problems } = await parse(...lines);
      expect(problems.length > 0 || (cases.length > 0 && cases.every(({ files }) => files.length > 0))).toBe(true);
    }),
    { seed: 4, numRuns: 200 },
  );
});
