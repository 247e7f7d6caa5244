/** The element at an index that is known to be in range. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const element = list[index];
  if (element === undefined) throw new RangeError(`There is no element ${index} in a list of ${list.length}.`);
  return element;
}

/** Each element with the one after it. */
export function steps<T>(path: readonly T[]): [T, T][] {
  return path.slice(1).map((next, index) => [at(path, index), next]);
}
