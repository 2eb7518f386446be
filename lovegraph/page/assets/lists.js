// Lists and maps.

/** @type {<T>(items: T[], item: T) => T[]} */
export const toggled = (items, item) =>
  items.includes(item) ? items.filter((x) => x !== item) : [...items, item];

/** @type {<Key, T>(map: Map<Key, T[]>, key: Key, value: T) => void} */
export function file(map, key, value) {
  const filed = map.get(key);
  if (filed) filed.push(value);
  else map.set(key, [value]);
}

// The value of a key that must be there.
/** @type {<Key, T>(map: Map<Key, T>, key: Key) => T} */
export function lookUp(map, key) {
  const value = map.get(key);
  if (value === undefined) throw new Error(`${key} is not known.`);
  return value;
}

// `Object.keys` and `Object.fromEntries`, for an object whose keys the checker is to know.
export const keysIn = /** @type {<T extends object>(object: T) => (keyof T & string)[]} */ (
  Object.keys
);

/** @type {<Key extends string, T>(keys: readonly Key[], of: (key: Key) => T) => Record<Key, T>} */
export function tabulated(keys, of) {
  const table = Object.fromEntries(keys.map((key) => [key, of(key)]));
  return /** @type {Record<(typeof keys)[number], ReturnType<typeof of>>} */ (table);
}
