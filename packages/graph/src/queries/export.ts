import type { GraphSource } from '@codecharter/model';
import { kindEdgesOf, levelGraph } from '../level-graph.js';
import type { GraphOptions } from '../options.js';
import type { ExportResult } from '../results.js';

/** The whole graph, with one edge for each source, target and kind. */
export function graphExport(source: GraphSource, options: GraphOptions = {}): ExportResult {
  const graph = levelGraph(source, options.level ?? 'types', options.edgeKinds);
  return {
    query: 'export',
    level: graph.level,
    nodes: graph.nodes.list,
    edges: kindEdgesOf(graph),
    isTruncated: false,
    truncationReason: null,
  };
}
