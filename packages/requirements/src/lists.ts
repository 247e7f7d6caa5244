export function getOrAdd<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

export function groupBy<K, V>(items: Iterable<V>, keyOf: (item: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const item of items) getOrAdd(groups, keyOf(item), () => []).push(item);
  return groups;
}

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** The start of a ranked list, and its whole length. */
export interface Listed<T> {
  readonly total: number;
  readonly items: readonly T[];
}

/** Describes only the entries that are shown, which is what keeps a query on a large corpus fast. */
export function listed<T, V>(all: readonly T[], limit: number | undefined, view: (item: T) => V): Listed<V> {
  return { total: all.length, items: all.slice(0, limit).map(view) };
}
