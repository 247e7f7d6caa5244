import { at } from '../lists.js';
import { type Adjacency, reversed } from './search.js';

/**
 * A shortest cycle of a graph without self-loops; empty if there is none. A node that has been searched from is
 * removed, and with it every node left without a way in or out, so one long ring costs one search.
 */
export function shortestCycle(successors: Adjacency): number[] {
  const predecessors = reversed(successors);
  const waysOut = Int32Array.from(successors, (list) => list.length);
  const waysIn = Int32Array.from(predecessors, (list) => list.length);
  const isRemoved = new Uint8Array(successors.length);

  function remove(first: number): void {
    isRemoved[first] = 1;
    const removed = [first];
    const loseWay = (ways: Int32Array, node: number): void => {
      ways[node] = at(ways, node) - 1;
      if (ways[node] > 0 || isRemoved[node]) return;
      isRemoved[node] = 1;
      removed.push(node);
    };
    for (const node of removed) {
      for (const next of at(successors, node)) loseWay(waysIn, next);
      for (const previous of at(predecessors, node)) loseWay(waysOut, previous);
    }
  }

  let best: number[] = [];
  for (let start = 0; start < successors.length && best.length !== 2; start++) {
    if (isRemoved[start]) continue;
    best = shortestCycleThrough(successors, start, (best.length || Infinity) - 1, isRemoved) ?? best;
    remove(start);
  }
  return best;
}

/** Keeps its state in a map, so that a short search costs little in a large graph. */
export function shortestCycleThrough(
  successors: Adjacency,
  start: number,
  maxLength = Infinity,
  isRemoved?: Uint8Array,
): number[] | undefined {
  const parents = new Map<number, number>();
  let layer = [start];
  for (let length = 1; length <= maxLength && layer.length > 0; length++) {
    const nextLayer: number[] = [];
    for (const node of layer) {
      for (const next of at(successors, node)) {
        if (next === start) return pathThroughParents(parents, node);
        if (length === maxLength || isRemoved?.[next] || parents.has(next)) continue;
        parents.set(next, node);
        nextLayer.push(next);
      }
    }
    layer = nextLayer;
  }
  return undefined;
}

function pathThroughParents(parents: ReadonlyMap<number, number>, last: number): number[] {
  const path: number[] = [];
  for (let node: number | undefined = last; node !== undefined; node = parents.get(node)) path.push(node);
  return path.reverse();
}
