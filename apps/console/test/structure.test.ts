import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type Dependency, inLayers, type Part, Structure, withoutImplied } from '../web/architecture/structure.js';

const node = (id: string, parent?: number) => ({ id, name: id, displayName: id, kind: 'class', parent });
const edge = ([source, target]: readonly [number, number]) =>
  ({ source, target, kind: 'calls', sites: [[0, 1]] }) as const;

test('edges between types add up at each level', () => {
  const nodes = [
    node('A'),
    node('B'),
    node('A.X', 0),
    node('A.Y', 0),
    node('B.Z', 1),
    node('x', 2),
    node('y', 3),
    node('z', 4),
  ];
  const structure = new Structure({
    nodes,
    files: ['f'],
    edges: (
      [
        [5, 6],
        [5, 7],
        [6, 7],
      ] as const
    ).map(edge),
  });
  const texts = (found: Dependency[]) =>
    found.map(({ source, target, weight }) => `${source.node.id}>${target.node.id} ${weight}`);
  expect(texts(structure.within(undefined))).toEqual(['A>B 2']);
  expect(texts(structure.within(structure.projects[0]))).toEqual(['A.X>A.Y 1']);
  expect(texts(structure.around(structure.parts[3] as Part))).toEqual(['A.X>A.Y 1', 'A.Y>B.Z 1']);
});

function reachOf(start: Part, dependencies: readonly Dependency[]): string[] {
  const reached = new Set([start]);
  for (const part of reached) for (const { source, target } of dependencies) if (source === part) reached.add(target);
  return [...reached].map(({ key }) => key).sort();
}

test('hiding implied arrows keeps every path, and only a cycle points upwards in the matrix', () => {
  const nodes = [...'abcdefgh'].map((id) => node(id));
  const holds = fc.property(fc.array(fc.tuple(fc.nat(7), fc.nat(7)), { maxLength: 20 }), (pairs) => {
    const structure = new Structure({ nodes, files: ['f'], edges: pairs.map(edge) });
    const all = structure.within(undefined);
    const kept = withoutImplied(all);
    for (const part of structure.parts) expect(reachOf(part, kept)).toEqual(reachOf(part, all));
    for (const one of kept)
      expect(
        reachOf(
          one.source,
          kept.filter((other) => other !== one),
        ),
      ).not.toContain(one.target.key);
    const order = inLayers(structure.parts, all);
    for (const { source, target } of all)
      if (order.indexOf(source) > order.indexOf(target)) expect(reachOf(target, all)).toContain(source.key);
  });
  fc.assert(holds, { seed: 12, numRuns: 100 });
});
