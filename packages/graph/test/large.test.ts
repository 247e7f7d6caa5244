import { expect, test } from '@jest/globals';
import { graphCycles, graphImpact, graphPaths, renderGraphResult } from '../src/index.js';
import { sourceOf, type TestEdge } from './sources.js';

const SIZE = 100_000;
const SLOW_MACHINE_MS = 120_000;
const last = `N${SIZE - 1}`;
const chain = Array.from({ length: SIZE - 1 }, (_, index): TestEdge => [`N${index}`, `N${index + 1}`]);

test(
  'a chain and a ring of 100,000 nodes overflow no stack',
  () => {
    const source = sourceOf([...chain, [last, 'N0', 'calls']]);
    const asChain = { level: 'types', edgeKinds: ['uses'] } as const;
    expect(graphCycles(source, asChain).hasCycles).toBe(false);
    expect(graphImpact(source, { ...asChain, target: last }).totalDependents).toBe(SIZE - 1);
    expect(graphImpact(source, { ...asChain, target: last, source: 'N0' }).paths?.[0]?.length).toBe(SIZE);
    expect(graphPaths(source, { ...asChain, from: 'N0', to: last, mustPassThrough: 'N500' }).result).toBe('true');

    const ring = graphCycles(source, { level: 'types', top: Infinity });
    expect(ring.cycles[0]?.shortestCycle.length).toBe(SIZE);
    expect(ring.cycles[0]?.closingEdges.filter(({ breaksCycle }) => breaksCycle).length).toBe(SIZE);
    expect(renderGraphResult(ring, 'text').slice(0, 27)).toBe('1 cycle among 100000 types.');
  },
  SLOW_MACHINE_MS,
);

test('more shortest paths than can be listed are counted', () => {
  const diamonds = Array.from({ length: 40 }, (_, n) =>
    ['L', 'R'].flatMap((side): TestEdge[] => [
      [`N${n}`, side + n],
      [side + n, `N${n + 1}`],
    ]),
  );
  const result = graphImpact(sourceOf(diamonds.flat()), { source: 'N0', target: 'N40' });
  expect([result.totalPaths, result.paths?.length, result.isTruncated]).toEqual([2 ** 40, 10, true]);
});
