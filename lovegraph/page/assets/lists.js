// Lists and maps.

export const toggled = (items, item) =>
  items.includes(item) ? items.filter((x) => x !== item) : [...items, item];

export function file(map, key, value) {
  if (!map.has(key)) map.set(key, []);
  map.get(key).push(value);
}
