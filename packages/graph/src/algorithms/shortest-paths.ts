import { at } from '../lists.js';
import type { Adjacency, Search } from './search.js';

/** Counts the shortest paths from `source` to the start of a search over reversed edges, and lists the first few. */
export function shortestPaths(
  successors: Adjacency,
  { order, distances }: Search,
  source: number,
  limit: number,
): { total: number; paths: number[][] } {
  if (distances[source] === -1) return { total: 0, paths: [] };
  const nearer = (node: number): number[] =>
    distances[node] === 0 ? [] : at(successors, node).filter((next) => distances[next] === at(distances, node) - 1);

  const totals = new Float64Array(successors.length);
  for (const node of order) {
    const total = distances[node] === 0 ? 1 : nearer(node).reduce((sum, next) => sum + at(totals, next), 0);
    totals[node] = Math.min(total, Number.MAX_SAFE_INTEGER);
    if (node === source) break;
  }

  const paths: number[][] = [];
  const path: number[] = [];
  const pending = [source];
  for (let node = pending.pop(); node !== undefined && paths.length < limit; node = pending.pop()) {
    path[at(distances, source) - at(distances, node)] = node;
    if (distances[node] === 0) paths.push([...path]);
    for (const next of nearer(node).reverse()) pending.push(next);
  }
  return { total: at(totals, source), paths };
}
