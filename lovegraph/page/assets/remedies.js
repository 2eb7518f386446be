// The statements that would make a hook safe within the boundaries.
import { boundaryBetween, minors } from "./boundaries.js";
import { folded } from "./text.js";

// As in Python: a faction and a place in common count 1 each, and anything personal 3.
/** @param {World} world @param {string} one @param {string} other */
function closeness(world, one, other) {
  const [a, b] = [one, other].map((name) => world.person(name));
  const same = (x = "", y = "") => Number(x !== "" && folded(x) === folded(y));
  /** @param {Person} from @param {Person} to */
  const feels = (from, to) => [...world.loves(from.name), ...from.foe].includes(to.name);
  const groups = [
    ...world.bonds.map(({ members }) => members),
    ...world.ties.map(({ source, target }) => [source, target]),
  ];
  const personal =
    feels(a, b) || feels(b, a) || groups.some((all) => all.includes(one) && all.includes(other));
  return same(a.faction, b.faction) + same(a.place, b.place) + 3 * Number(personal);
}

// None, if one of them would be a new love across a boundary, or if a member is under 18.
/** @param {World} world @param {Verdict} verdict */
export function curesOf(world, { hook, loveless, hostile, jealous }) {
  /** @param {string} name */
  const love = (name) => {
    /** @param {string} other */
    const fitness = (other) =>
      9 * Number(world.loves(other).includes(name)) + closeness(world, name, other);
    const able = hook.filter((other) => other !== name && !boundaryBetween(world, name, other));
    const best = able.toSorted((a, b) => fitness(b) - fitness(a)).slice(0, 1);
    const verb = world.loves(name).length > 1 ? "also loves" : "loves";
    return best.length ? world.phrase(name, verb, best) : "";
  };
  /** @param {Verdict["hostile"][number]} hater */
  const peace = ({ who, foes }) => world.phrase(who, "forgives", foes);
  const cures = [...loveless.map(love), ...[...hostile, ...jealous].map(peace)];
  return cures.every(Boolean) && !minors(world, hook).length ? cures : [];
}
