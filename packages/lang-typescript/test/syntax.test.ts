import { readdirSync, readFileSync } from 'node:fs';
import { type Facts, KIND_NAMES, Kind } from '@codecharter/model';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { factsOf, load } from './load.js';

function shapeOf(facts: Facts, node: number): string {
  const children = facts.children(node).map((child) => shapeOf(facts, child));
  const label = facts.kind(node) === Kind.IdentifierName ? facts.name(node) : KIND_NAMES[facts.kind(node)];
  return children.length === 0 ? `${label}` : `${label}(${children.join(' ')})`;
}

describe('the tree has the shape that C# has', () => {
  test.each([
    ['if (a) b; else {}', 'IfStatement(a ExpressionStatement(b) ElseClause(Block))'],
    ['f(a)', 'ExpressionStatement(InvocationExpression(f ArgumentList(Argument(a))))'],
    [
      'a?.b.c?.d',
      'ExpressionStatement(ConditionalAccessExpression(a ConditionalAccessExpression(SimpleMemberAccessExpression(MemberBindingExpression(b) c) MemberBindingExpression(d))))',
    ],
    ['try {} catch (e) {} finally {}', 'TryStatement(Block CatchClause(CatchDeclaration Block) FinallyClause(Block))'],
    [
      'switch (a) { case b: default: break; }',
      'SwitchStatement(a SwitchSection(CaseSwitchLabel(b) DefaultSwitchLabel BreakStatement))',
    ],
    ['for (const a of b);', 'ForEachStatement(b EmptyStatement)'],
    ['<A b={c}><i /></A>', 'ExpressionStatement(JsxElement(A JsxAttribute(c) JsxElement))'],
  ])('%s', (text, shape) => expect(shapeOf(factsOf(text), 2)).toBe(shape));
});

test('a file that does not parse says where, and that nothing was analysed', () => {
  expect(factsOf('const a = 1;\nconst = ;').parseProblems).toMatchObject([
    { line: 2, message: expect.stringContaining('Nothing in this file was analysed') },
  ]);
});

test.each([
  ['a.js', 'export const a = <b />;'],
  ['a.js', 'if (done) return;'],
  ['a.js', 'await run();'],
  ['a.ts', 'const a = <T>b;'],
  ['a.d.ts', 'export const a: number;'],
])('%s parses %s', (path, text) => expect(factsOf(text, path).parseProblems).toEqual([]));

test('offsets count UTF-16 units', () => {
  const facts = factsOf("/* größe 😀 */ '😀';\r\nrun();");
  expect([...facts.descendants(0, Kind.InvocationExpression)].map((node) => facts.textOf(node))).toEqual(['run()']);
});

test('a minified script is generated, and has no nodes', () => {
  expect(factsOf('f(1);'.repeat(2000), 'app.js')).toMatchObject({ isGenerated: true, nodeCount: 1 });
});

test('metrics and declarations treat an arrow function as they treat a function', async () => {
  const body = '{\n  if (a?.b && c) for (const d of a) d ||= 1;\n}';
  const model = await load({
    'a.ts': `/** Doc. */\nexport const f = async (a: A, c = 1): Promise<void> => ${body};\nfunction g(a, c) ${body}`,
  });
  const [arrow, plain] = model.files.flatMap(({ members }) => members);
  expect(arrow?.complexity).toEqual({ cyclomatic: 6, cognitive: 4, nestingDepth: 2 });
  expect(plain?.complexity).toEqual(arrow?.complexity);
  expect([arrow?.signature, arrow?.docComment, arrow?.linesOfCode]).toEqual([
    'export const f = async (a: A, c = 1): Promise<void>',
    'Doc.',
    3,
  ]);
  expect([arrow?.symbol.accessibility, plain?.symbol.accessibility]).toEqual(['Public', 'Private']);
});

test('with any lines taken out of real code, nodes lie within their parents and binding ends', async () => {
  const folder = new URL('../src/link/', import.meta.url);
  const texts = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8').split('\n'));
  const damaged = fc
    .tuple(fc.constantFrom(...texts), fc.nat(), fc.nat(2))
    .map(([lines, at, count]) => lines.toSpliced(at % lines.length, count).join('\n'));
  const isSound = async (text: string): Promise<void> => {
    const [file] = (await load({ 'a.ts': text })).files;
    const facts = file?.facts as Facts;
    const isInside = (node: number): boolean =>
      facts.start(facts.parent(node)) <= facts.start(node) &&
      facts.start(node) <= facts.end(node) &&
      facts.end(node) <= facts.end(facts.parent(node));
    const nodes = Array.from({ length: facts.nodeCount - 1 }, (_, index) => index + 1);
    expect(nodes.filter((node) => !isInside(node)).map((node) => facts.textOf(node))).toEqual([]);
    for (const node of nodes) [file?.semantics.typeOf(node), file?.semantics.symbolOf(node)];
  };
  await fc.assert(fc.asyncProperty(damaged, isSound), { seed: 1, numRuns: 20, endOnFailure: true });
});
