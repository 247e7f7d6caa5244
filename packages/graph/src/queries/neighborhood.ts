import { EDGE_KINDS, type EdgeKind, type GraphSource } from '@codecharter/model';
import { searchFrom } from '../algorithms/search.js';
import { Cutter } from '../cutter.js';
import { type LevelGraph, levelGraph } from '../level-graph.js';
import { at } from '../lists.js';
import { checkedLimit, type RankedOptions } from '../options.js';
import type { GraphEdge, Neighbor, NeighborhoodResult, Relation } from '../results.js';
import { resolveTarget } from '../targets.js';

export interface NeighborhoodOptions extends RankedOptions {
  readonly target: string;
  readonly depth?: number;
}

type Direction = Relation['direction'];
type Link = { readonly neighbor: Neighbor; readonly edge: GraphEdge };
type LinkGroup = Pick<Relation, 'kind' | 'direction' | 'distance'> & { readonly links: readonly Link[] };

const RELATION_NAMES: Record<EdgeKind, Record<Direction, string>> = {
  inherits: { outgoing: 'inherits', incoming: 'inherited by' },
  implements: { outgoing: 'implements', incoming: 'implemented by' },
  uses: { outgoing: 'uses', incoming: 'used by' },
  calls: { outgoing: 'calls', incoming: 'called by' },
  attribute: { outgoing: 'has attribute', incoming: 'attribute of' },
  creates: { outgoing: 'creates', incoming: 'created by' },
  references: { outgoing: 'references', incoming: 'referenced by' },
  imports: { outgoing: 'imports', incoming: 'imported by' },
};

/** What the target depends on and what depends on it, up to `depth` steps in one direction. */
export function graphNeighborhood(source: GraphSource, options: NeighborhoodOptions): NeighborhoodResult {
  const graph = levelGraph(source, options.level ?? 'types', options.edgeKinds);
  const depth = checkedLimit('depth', options.depth ?? 1);
  const cutter = new Cutter(options.top ?? 25);
  const target = resolveTarget(source, options.target, graph.level);
  const members =
    graph.level === 'types'
      ? source.memberSignatures(target.id)
      : cutter.cut('types', graph.nodes.typesIn(target.id)).map(({ displayName }) => displayName);

  const start = graph.nodes.indexOf(target.id);
  const groups = [...linkGroups(graph, start, 'outgoing', depth), ...linkGroups(graph, start, 'incoming', depth)]
    .sort((a, b) => a.distance - b.distance)
    .map(({ links, ...group }) => ({ group, total: links.length, shown: cutter.cut('neighbours', links) }));
  const relations = groups.map(({ group, total, shown }) => ({
    relation: RELATION_NAMES[group.kind][group.direction],
    ...group,
    total,
    neighbors: shown.map(({ neighbor }) => neighbor),
  }));
  const edges = groups.flatMap(({ shown }) => shown.map(({ edge }) => edge));
  return {
    query: 'neighborhood',
    level: graph.level,
    target,
    depth,
    members,
    relations,
    ...graph.subgraph(edges, [target.id]),
    ...cutter.truncation(),
  };
}

/** By distance and kind. Each neighbour comes with its heaviest edge of that kind to a node one step nearer. */
function linkGroups(graph: LevelGraph, start: number, direction: Direction, maxDepth: number): LinkGroup[] {
  const adjacency = direction === 'outgoing' ? graph.successors : graph.predecessors;
  const { order, distances } = searchFrom(adjacency, start, { maxDepth });
  const layers: Map<string, Map<number, Link>>[] = [];
  for (const via of order) {
    const distance = at(distances, via) + 1;
    if (layers.length < distance) layers.push(new Map());
    const layer = at(layers, distance - 1);
    for (const node of at(adjacency, via)) {
      if (distances[node] !== distance) continue;
      const edge = direction === 'outgoing' ? graph.edge(via, node) : graph.edge(node, via);
      for (const [kind, weight] of Object.entries(edge.kinds)) {
        const links = layer.get(kind) ?? new Map<number, Link>();
        if (weight <= (links.get(node)?.neighbor.weight ?? -1)) continue;
        const neighbor = { id: graph.node(node).id, viaId: graph.node(via).id, weight };
        layer.set(kind, links.set(node, { neighbor, edge }));
      }
    }
  }
  return layers.flatMap((layer, index) =>
    EDGE_KINDS.filter((kind) => layer.has(kind)).map((kind) => ({
      kind,
      direction,
      distance: index + 1,
      links: [...(layer.get(kind)?.values() ?? [])].sort((a, b) => b.neighbor.weight - a.neighbor.weight),
    })),
  );
}
