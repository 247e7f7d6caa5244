import { describe, expect, test } from '@jest/globals';
import {
  GRAPH_FORMATS,
  graphCycles,
  graphDiff,
  graphExport,
  graphHubs,
  graphImpact,
  graphNeighborhood,
  graphOverview,
  graphPaths,
  renderGraphResult,
} from '../src/index.js';
import { arrows, shop, sourceOf, type TestEdge, type } from './sources.js';

const cut = { level: 'types', top: 1 } as const;

describe.each([
  graphOverview(shop, cut),
  graphNeighborhood(sourceOf(arrows('A>Core.IRepo`1 B>Core.IRepo`1 C>A')), { ...cut, target: 'IRepo', depth: 2 }),
  graphImpact(shop, { ...cut, target: 'IRepo' }),
  graphImpact(shop, { target: 'IRepo', source: 'Program' }),
  graphCycles(shop, cut),
  graphHubs(shop, cut),
  graphPaths(shop, { from: 'Program', to: 'IRepo', mustPassThrough: 'Order' }),
  graphDiff(sourceOf(arrows('A>B')), shop, cut),
  graphExport(shop),
])('$query', (result) => {
  test.each(GRAPH_FORMATS)('as %s names types as C# does, and says what was cut', (format) => {
    const output = renderGraphResult(result, format);
    expect(output).toContain(format === 'mermaid' ? 'Core.IRepo#60;T#62;' : 'Core.IRepo<T>');
    expect(output.includes('Raise top')).toBe(result.isTruncated);
    expect(output).not.toMatch(/undefined|NaN|\[object/);
  });
});

test('a counterexample shows the code behind each step', () => {
  expect(renderGraphResult(graphPaths(shop, { from: 'Program', to: 'IRepo', mustPassThrough: 'Order' }), 'text')).toBe(
    `false: A path from Program to Core.IRepo<T> avoids Core.Order.

Counterexample
  Program  Program.cs:3
  -> Web.Api.Orders  (references 1, at Program.cs:10)
  -> Core.IRepo<T>  (calls 3, uses 2, e.g. at Web/Api/Orders.cs:10)
`,
  );
});

test('unusual names stay text', () => {
  const result = graphExport(sourceOf([], [type('X', { displayName: '"]<b>&lt;\\N`_\u001b' })]));
  expect(renderGraphResult(result, 'dot')).toContain(String.raw`"X" [label="\"]<b>&amp;lt;\\N${'`'}_\\u001b"]`);
  expect(renderGraphResult(result, 'mermaid')).toContain('n0["#34;#93;#60;b#62;#38;lt#59;#92;N#96;#95;#92;u001b"]');
  expect(renderGraphResult(result, 'text')).toContain('_\\u001b');
});

test.each([1, 200])('Mermaid stays within its limits, and says so (names of %i characters)', (length) => {
  const edges = Array.from(
    { length: 600 },
    (_, n): TestEdge => ['Hub', `${'N'.repeat(length)}${n}`, 'uses', n === 599 ? 9 : 1],
  );
  const output = renderGraphResult(graphExport(sourceOf(edges)), 'mermaid');
  expect(output.length).toBeLessThanOrEqual(50_000);
  expect(output.match(/-->/g)?.length).toBeLessThanOrEqual(500);
  expect(output).toMatch(/Cut to fit Mermaid.*of 600 edges/);
  expect(output).toContain('uses 9');
});
