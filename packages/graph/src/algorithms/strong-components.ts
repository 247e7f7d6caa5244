import { at } from '../lists.js';
import type { Adjacency } from './search.js';

/**
 * The strongly connected components of two or more nodes, each in ascending order, the largest first.
 * Kosaraju's algorithm with explicit stacks, since graphology's recursive one overflows on long chains.
 */
export function strongComponents(successors: Adjacency, predecessors: Adjacency): number[][] {
  const isAssigned = new Uint8Array(successors.length);
  const components: number[][] = [];
  for (const root of postOrder(successors).reverse()) {
    if (isAssigned[root]) continue;
    isAssigned[root] = 1;
    const members = [root];
    for (const member of members) {
      for (const previous of at(predecessors, member)) {
        if (!isAssigned[previous]) members.push(previous);
        isAssigned[previous] = 1;
      }
    }
    if (members.length > 1) components.push(members.sort((a, b) => a - b));
  }
  return components.sort((a, b) => b.length - a.length || at(a, 0) - at(b, 0));
}

/** The edges among `members`, with each node renumbered by its place in that list. */
export function induced(successors: Adjacency, members: readonly number[]): number[][] {
  const places = new Map(members.map((member, place) => [member, place]));
  return members.map((member) =>
    at(successors, member)
      .map((next) => places.get(next) ?? -1)
      .filter((place) => place >= 0),
  );
}

function postOrder(successors: Adjacency): number[] {
  const order: number[] = [];
  const isSeen = new Uint8Array(successors.length);
  const edgesTaken = new Int32Array(successors.length);
  for (const root of successors.keys()) {
    if (isSeen[root]) continue;
    isSeen[root] = 1;
    const stack = [root];
    for (let node = stack.at(-1); node !== undefined; node = stack.at(-1)) {
      const taken = at(edgesTaken, node);
      const next = at(successors, node)[taken];
      edgesTaken[node] = taken + 1;
      if (next === undefined) {
        order.push(node);
        stack.pop();
      } else if (!isSeen[next]) {
        isSeen[next] = 1;
        stack.push(next);
      }
    }
  }
  return order;
}
