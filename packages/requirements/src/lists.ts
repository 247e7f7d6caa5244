/** The start of a ranked list, and its whole length. */
export interface Listed<T> {
  readonly total: number;
  readonly items: readonly T[];
}

/** Describes only the entries that are shown, which is what keeps a query on a large corpus fast. */
export function listed<T, V>(all: readonly T[], limit: number | undefined, view: (item: T) => V): Listed<V> {
  return { total: all.length, items: all.slice(0, limit).map(view) };
}
