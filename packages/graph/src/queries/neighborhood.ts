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

const RELATION_NAMES: Record<EdgeKind, Record<Direction, string>> = {
  inherits: { outgoing: 'inherits', incoming: 'inherited by' },
  implements: { outgoing: 'implements', incoming: 'implemented by' },
  uses: { outgoing: 'uses', incoming: 'used by' },
  calls: { outgoing: 'calls', incoming: 'called by' },
  attribute: { outgoing: 'has attribute', incoming: 'attribute of' },
  creates: { outgoing: 'creates', incoming: 'created by' },
  references: { outgoing: 'references', incoming: 'referenced by' },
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

  const relations: Relation[] = [];
  const shownLinks: Link[][] = [];
  for (const direction of ['outgoing', 'incoming'] as const) {
    const links = linksByKind(graph, graph.nodes.indexOf(target.id), direction, depth);
    for (const kind of EDGE_KINDS) {
      const all = [...(links.get(kind)?.values() ?? [])].sort(
        ({ neighbor: a }, { neighbor: b }) => a.distance - b.distance || b.weight - a.weight,
      );
      if (all.length === 0) continue;
      const shown = cutter.cut('neighbours', all);
      const neighbors = shown.map(({ neighbor }) => neighbor);
      relations.push({ relation: RELATION_NAMES[kind][direction], kind, direction, total: all.length, neighbors });
      shownLinks.push(shown);
    }
  }
  const subgraph = graph.subgraph(
    shownLinks.flat().map(({ edge }) => edge),
    [target.id],
  );
  return {
    query: 'neighborhood',
    level: graph.level,
    target,
    depth,
    members,
    relations,
    ...subgraph,
    ...cutter.truncation(),
  };
}

/** For each kind and neighbour, the heaviest edge of that kind that joins it to a node one step nearer. */
function linksByKind(
  graph: LevelGraph,
  start: number,
  direction: Direction,
  maxDepth: number,
): Map<string, Map<number, Link>> {
  const adjacency = direction === 'outgoing' ? graph.successors : graph.predecessors;
  const { order, distances } = searchFrom(adjacency, start, { maxDepth });
  const links = new Map<string, Map<number, Link>>(EDGE_KINDS.map((kind) => [kind, new Map()]));
  for (const via of order) {
    const distance = at(distances, via) + 1;
    for (const node of at(adjacency, via)) {
      if (distances[node] !== distance) continue;
      const edge = direction === 'outgoing' ? graph.edge(via, node) : graph.edge(node, via);
      for (const [kind, weight] of Object.entries(edge.kinds)) {
        const ofKind = links.get(kind);
        if (weight <= (ofKind?.get(node)?.neighbor.weight ?? -1)) continue;
        ofKind?.set(node, { neighbor: { id: graph.node(node).id, distance, viaId: graph.node(via).id, weight }, edge });
      }
    }
  }
  return links;
}
