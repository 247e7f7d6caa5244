/** Keeps the first of the values that have the same key. */
export function distinctBy<T>(values: Iterable<T>, keyOf: (value: T) => string): T[] {
  const firsts = new Map<string, T>();
  for (const value of values) {
    const key = keyOf(value);
    if (!firsts.has(key)) firsts.set(key, value);
  }
  return [...firsts.values()];
}
