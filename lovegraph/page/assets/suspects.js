// Who is likeliest to be jealous in secret, as in editions/embrace/suspects.py.
import { boundaryBetween } from "./boundaries.js";
import { folded } from "./text.js";

// Kin and those off limits are no suspects of love, unless it is known.
/** @param {World} world @param {string} who @param {string[]} hook */
export const isSuspect = (world, who, hook) =>
  hook.some((member) => world.loves(who).includes(member)) ||
  !hook.some((member) => boundaryBetween(world, who, member));

// The likeliest first, and equals as they were given.
/** @param {World} world @param {string[]} names @param {string[]} hook */
export function ranked(world, names, hook) {
  const weights = world.rules.suspicion;
  if (!weights) return names;
  const near = hook.map((member) => ({
    person: world.person(member),
    ties: world.ties.filter(({ source, target }) => source === member || target === member),
    bonds: world.bonds.filter(({ members }) => members.includes(member)),
  }));
  /** @param {Person} one @param {(typeof near)[number]} member */
  const clues = (one, { person: other, ties, bonds }) => {
    const joining = ties.filter(({ source, target }) => [source, target].includes(one.name));
    return [
      world.loves(one.name).includes(other.name) && weights.loves,
      one.foe.includes(other.name) && weights.hates,
      other.foe.includes(one.name) && weights.hated,
      world.loves(other.name).includes(one.name) && weights.beloved,
      bonds.some(({ members }) => members.includes(one.name)) && weights.partner,
      Math.max(0, ...joining.map(({ suspicion = 0 }) => suspicion)),
      one.place && one.place === other.place && weights.place,
      one.faction && folded(one.faction) === folded(other.faction ?? "") && weights.faction,
    ].map((weight) => weight || 0);
  };
  /** @param {string} who */
  const weightOf = (who) =>
    isSuspect(world, who, hook)
      ? near.flatMap((member) => clues(world.person(who), member)).reduce((a, b) => a + b)
      : -1;
  const weighed = names.map((who) => ({ who, weight: weightOf(who) }));
  return weighed.sort((a, b) => b.weight - a.weight).map(({ who }) => who);
}
