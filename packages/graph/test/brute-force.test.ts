import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DirectedGraph } from 'graphology';
import { stronglyConnectedComponents } from 'graphology-components';
import { graphCycles, graphImpact, graphPaths } from '../src/index.js';
import { steps } from '../src/lists.js';
import { sourceOf, type } from './sources.js';

type Edge = [string, string];

const IDS = [...'ABCDEFGH'];
const id = fc.constantFrom(...IDS);
const anyEdges = fc.array(fc.tuple(id, id), { maxLength: 24, size: 'max' });
/** Random graphs seldom have an edge that breaks a long cycle; a ring with a few detours often does. */
const ringWithDetours = fc
  .tuple(fc.shuffledSubarray(IDS, { minLength: 4 }), fc.array(fc.tuple(id, id), { maxLength: 6 }))
  .map(([ring, detours]) => [...steps([...ring, ...ring.slice(0, 1)]), ...detours]);
const graphs = fc
  .oneof(anyEdges, ringWithDetours)
  .map((edges): Edge[] => [
    ...new Map(edges.filter(([a, b]) => a !== b).map((edge) => [edge.join(''), edge])).values(),
  ]);
const parameters = { seed: 7, numRuns: 1000 };

const source = (edges: Edge[]) =>
  sourceOf(
    edges,
    IDS.map((name) => type(name)),
  );

/** Every path without a repeated node, as a string of its nodes. */
function simplePaths(edges: Edge[], path: string, to: string): string[] {
  if (path.endsWith(to)) return [path];
  return edges
    .filter(([a, b]) => path.endsWith(a) && !path.includes(b))
    .flatMap(([, b]) => simplePaths(edges, path + b, to));
}

const simpleCycles = (edges: Edge[]): string[] => edges.flatMap(([a, b]) => simplePaths(edges, b, a));
const shortest = (paths: string[]): string[] =>
  paths.filter((path) => paths.every((other) => other.length >= path.length));

test('cycles agree with graphology, and their shortest cycles and breaksCycle with enumeration', () => {
  let mixedCycles = 0;
  fc.assert(
    fc.property(graphs, (edges) => {
      const oracle = new DirectedGraph();
      for (const [a, b] of edges) oracle.mergeEdge(a, b);
      const components = stronglyConnectedComponents(oracle).filter((members) => members.length > 1);
      const { cycles } = graphCycles(source(edges), { level: 'types', top: Infinity });
      expect(cycles.map(({ members }) => members.join('')).sort()).toEqual(
        components.map((members) => members.sort().join('')).sort(),
      );

      for (const { members, shortestCycle, closingEdges } of cycles) {
        const inner = edges.filter(([a, b]) => members.includes(a) && members.includes(b));
        expect(shortest(simpleCycles(inner))).toContain(shortestCycle.join(''));
        expect(closingEdges.map((edge) => [edge.sourceId, edge.targetId, edge.breaksCycle]).sort()).toEqual(
          inner.map((edge) => [...edge, simpleCycles(inner.filter((other) => other !== edge)).length === 0]).sort(),
        );
        if (new Set(closingEdges.map(({ breaksCycle }) => breaksCycle)).size === 2) mixedCycles++;
      }
    }),
    parameters,
  );
  expect(mixedCycles).toBeGreaterThan(100);
});

test('impact agrees with enumeration', () => {
  fc.assert(
    fc.property(graphs, id, id, (edges, from, target) => {
      const expected = IDS.filter((name) => name !== target).flatMap((name) =>
        shortest(simplePaths(edges, name, target))
          .slice(0, 1)
          .map((path) => `${path.length - 1}${name}`),
      );
      const { dependents } = graphImpact(source(edges), { target });
      expect(dependents.flatMap(({ distance, ids }) => ids.map((name) => `${distance}${name}`))).toEqual(
        expected.sort(),
      );

      const routes = shortest(simplePaths(edges, from, target)).sort();
      const { paths } = graphImpact(source(edges), { target, source: from, top: Infinity });
      expect(paths?.map((path) => path.join(''))).toEqual(routes);
      expect(graphImpact(source(edges), { target, source: from, top: 1 })).toMatchObject({
        totalPaths: routes.length,
        isTruncated: routes.length > 1,
      });
    }),
    parameters,
  );
});

test('paths agree with enumeration, and a limit gives the same verdict or none', () => {
  fc.assert(
    fc.property(graphs, id, id, id, fc.integer({ min: 1, max: 8 }), (edges, from, to, mustPassThrough, maxNodes) => {
      const all = simplePaths(edges, from, to);
      const avoiding = all.filter((path) => !path.includes(mustPassThrough));
      expect(graphPaths(source(edges), { from, to }).result).toBe(String(all.length > 0));

      const guarded = graphPaths(source(edges), { from, to, mustPassThrough });
      expect(guarded).toMatchObject({ result: String(avoiding.length === 0), isVacuous: all.length === 0 });
      expect(avoiding.length > 0 ? shortest(avoiding) : [undefined]).toContain(guarded.counterexample?.join(''));

      const limited = graphPaths(source(edges), { from, to, mustPassThrough, maxNodes });
      expect(limited).toMatchObject(limited.isTruncated ? { result: 'undecided' } : { ...guarded });
    }),
    parameters,
  );
});
