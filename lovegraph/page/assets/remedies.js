// Boundaries, and the statements that would make a hook safe within them.
import { folded } from "./text.js";

function boundaryBetween(world, one, other) {
  const [a, b] = [one, other].map((name) => world.people.get(name));
  const lists = (sheet, key, name) => sheet[key]?.includes(name);
  return Boolean(
    a.offLimits ||
      b.offLimits ||
      lists(a, "never", other) ||
      lists(b, "never", one) ||
      a.parents?.some((parent) => lists(b, "parents", parent)),
  );
}

export function pairsAcrossBoundaries(world, hook) {
  const pairs = hook.flatMap((one, index) => hook.slice(index + 1).map((other) => [one, other]));
  return pairs.filter((pair) => boundaryBetween(world, ...pair));
}

// As in Python: a faction and a place in common count 1 each, and anything personal 3.
function closeness(world, one, other) {
  const [a, b] = [one, other].map((name) => world.people.get(name));
  const same = (x, y) => Number(Boolean(x && y) && folded(x) === folded(y));
  const feels = (from, to) => [...world.loves(from.name), ...from.foe].includes(to.name);
  const groups = [
    ...world.bonds.map(({ members }) => members),
    ...world.ties.map(({ source, target }) => [source, target]),
  ];
  const personal =
    feels(a, b) || feels(b, a) || groups.some((all) => all.includes(one) && all.includes(other));
  return same(a.faction, b.faction) + same(a.place, b.place) + 3 * Number(personal);
}

// None, if one of them would be a new love across a boundary.
export function curesOf(world, { hook, loveless, hostile, jealous }) {
  const love = (name) => {
    const fitness = (other) =>
      9 * Number(world.loves(other).includes(name)) + closeness(world, name, other);
    const able = hook.filter((other) => other !== name && !boundaryBetween(world, name, other));
    const best = able.toSorted((a, b) => fitness(b) - fitness(a)).slice(0, 1);
    return (
      best.length && world.phrase(name, world.loves(name).length > 1 ? "also loves" : "loves", best)
    );
  };
  const peace = ({ who, foes }) => world.phrase(who, "forgives", foes);
  const cures = [...loveless.map(love), ...[...hostile, ...jealous].map(peace)];
  return cures.every(Boolean) ? cures : [];
}
