import type { GraphSource } from '@codecharter/model';
import { Cutter } from '../cutter.js';
import { levelGraph } from '../level-graph.js';
import { at } from '../lists.js';
import { checkedChoice, type RankedOptions } from '../options.js';
import type { Hub, HubsResult } from '../results.js';

export const HUB_ORDERS = ['fan-in', 'fan-out', 'instability'] as const;

export interface HubsOptions extends RankedOptions {
  readonly by?: HubsResult['by'];
}

const COMPARERS: Record<HubsResult['by'], (a: Hub, b: Hub) => number> = {
  'fan-in': (a, b) => b.fanIn - a.fanIn || b.fanOut - a.fanOut,
  'fan-out': (a, b) => b.fanOut - a.fanOut || b.fanIn - a.fanIn,
  instability: (a, b) => b.instability - a.instability || b.fanOut - a.fanOut,
};

/** Ranks the nodes that have an edge by their number of neighbours. */
export function graphHubs(source: GraphSource, options: HubsOptions = {}): HubsResult {
  const by = checkedChoice('ranking', options.by ?? 'fan-in', HUB_ORDERS);
  const graph = levelGraph(source, options.level ?? 'types', options.edgeKinds);
  const cutter = new Cutter(options.top ?? 20);
  const ranking = graph.nodes.list
    .map(({ id }, index) => {
      const fanIn = at(graph.predecessors, index).length;
      const fanOut = at(graph.successors, index).length;
      return { id, fanIn, fanOut, instability: fanOut / (fanIn + fanOut) };
    })
    .filter(({ fanIn, fanOut }) => fanIn + fanOut > 0)
    .sort(COMPARERS[by]);
  const hubs = cutter.cut(`coupled ${graph.level}`, ranking);
  const listed = new Set(hubs.map(({ id }) => graph.nodes.indexOf(id)));
  const edges = [...listed].flatMap((hub) =>
    at(graph.successors, hub)
      .filter((other) => listed.has(other))
      .map((other) => graph.edge(hub, other)),
  );
  return {
    query: 'hubs',
    level: graph.level,
    by,
    hubs,
    ...graph.subgraph(edges, graph.ids([...listed])),
    ...cutter.truncation(),
  };
}
