/** Remembers what `derive` gives for an immutable object, for as long as that object lives. */
export function memoised<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    const value = values.get(key) ?? derive(key);
    values.set(key, value);
    return value;
  };
}
