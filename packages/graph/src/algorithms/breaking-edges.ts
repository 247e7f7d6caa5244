import { at } from '../lists.js';
import { type Adjacency, reversed } from './search.js';

/**
 * The edges that lie on every cycle of the graph, as a map from source to target, in linear time.
 *
 * Such an edge lies on the given `cycle`. If the graph has a cycle even without that cycle's edges, there is none.
 * Otherwise an edge is on every cycle unless a detour, a path over the other edges, leaves the cycle before it and
 * comes back after it.
 */
export function breakingEdges(successors: Adjacency, cycle: readonly number[]): Map<number, number> {
  const places = new Int32Array(successors.length).fill(-1);
  for (const [place, node] of cycle.entries()) places[node] = place;
  const nextOnCycle = (node: number): number =>
    places[node] === -1 ? -1 : at(cycle, (at(places, node) + 1) % cycle.length);
  const detours = successors.map((targets, node) => targets.filter((target) => target !== nextOnCycle(node)));

  const breaking = new Map<number, number>();
  const order = topologicalOrder(detours);
  if (order === undefined) return breaking;

  const backwards = order.toReversed();
  const lastReached = extremePlaces(detours, backwards, places, Math.max);
  const firstReached = extremePlaces(detours, backwards, places, Math.min);
  const lastReaching = extremePlaces(reversed(detours), order, places, Math.max);

  // A detour to an earlier place goes round the end: it skips all edges after its start and before its end.
  let skippedUpTo = cycle.findLastIndex((node, place) => at(lastReaching, node) > place);
  for (const [place, node] of cycle.entries()) {
    if (at(firstReached, node) < place) break;
    skippedUpTo = Math.max(skippedUpTo, at(lastReached, node));
    if (skippedUpTo <= place) breaking.set(node, nextOnCycle(node));
  }
  return breaking;
}

/** For each node, the extreme place on the cycle among itself and all that it leads to; -1 if there is none. */
function extremePlaces(
  adjacency: Adjacency,
  targetsFirst: readonly number[],
  places: Int32Array,
  extreme: (a: number, b: number) => number,
): Int32Array {
  const result = places.slice();
  for (const node of targetsFirst) {
    for (const next of at(adjacency, node)) {
      const place = at(result, next);
      if (place !== -1) result[node] = result[node] === -1 ? place : extreme(at(result, node), place);
    }
  }
  return result;
}

function topologicalOrder(successors: Adjacency): number[] | undefined {
  const waysIn = new Int32Array(successors.length);
  for (const targets of successors) for (const target of targets) waysIn[target] = at(waysIn, target) + 1;
  const order = [...successors.keys()].filter((node) => waysIn[node] === 0);
  for (const node of order) {
    for (const next of at(successors, node)) {
      waysIn[next] = at(waysIn, next) - 1;
      if (waysIn[next] === 0) order.push(next);
    }
  }
  return order.length === successors.length ? order : undefined;
}
