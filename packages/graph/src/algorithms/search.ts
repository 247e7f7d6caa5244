import { at } from '../lists.js';

/** For each node, the nodes that its edges lead to. */
export type Adjacency = readonly (readonly number[])[];

export interface SearchLimits {
  /** The search ends when it finds this node. */
  readonly goal?: number;
  /** A node that the search does not enter. */
  readonly avoid?: number;
  readonly maxDepth?: number;
  readonly maxNodes?: number;
}

export interface Search {
  /** The nodes found, nearest first, beginning with the start. */
  readonly order: readonly number[];
  /** -1 for a node that was not found. */
  readonly distances: Int32Array;
  readonly parents: Int32Array;
  /** A limit kept the search from a node that it had not seen. */
  readonly isCutShort: boolean;
}

export function breadthFirst(
  size: number,
  neighbors: (node: number) => readonly number[],
  start: number,
  { goal, avoid, maxDepth = Infinity, maxNodes = Infinity }: SearchLimits = {},
): Search {
  const order = [start];
  const distances = new Int32Array(size).fill(-1);
  const parents = new Int32Array(size).fill(-1);
  const search = { order, distances, parents, isCutShort: false };
  distances[start] = 0;
  if (start === goal) return search;
  for (const node of order) {
    const distance = at(distances, node) + 1;
    for (const next of neighbors(node)) {
      if (distances[next] !== -1 || next === avoid) continue;
      if (distance > maxDepth || order.length >= maxNodes) return { ...search, isCutShort: true };
      distances[next] = distance;
      parents[next] = node;
      order.push(next);
      if (next === goal) return search;
    }
  }
  return search;
}

export function searchFrom(adjacency: Adjacency, start: number, limits?: SearchLimits): Search {
  return breadthFirst(adjacency.length, (node) => at(adjacency, node), start, limits);
}

/** From the search's start to `node`, if it was found. */
export function pathTo({ distances, parents }: Search, node: number): number[] | undefined {
  if (distances[node] === -1) return undefined;
  const path: number[] = [];
  for (let step = node; step !== -1; step = at(parents, step)) path.push(step);
  return path.reverse();
}

export function reversed(adjacency: Adjacency): number[][] {
  const predecessors = adjacency.map((): number[] => []);
  adjacency.forEach((targets, source) => {
    for (const target of targets) at(predecessors, target).push(source);
  });
  return predecessors;
}
