// What a supposed death does to the scene. Tests hold the verdicts that follow equal to Python's.
import { EDITION } from "./edition.js";
import { isFree } from "./embrace-rules.js";

/** @param {World} world @param {string} name @returns {Edit[]} */
export function deathOf(world, name) {
  const person = world.person(name);
  const sheet = { ...person.sheet, state: "destroyed" };
  delete sheet.attempt;
  return [[person, { destroyed: true, sheet }], ...EDITION.death(world, name)];
}

// A death dissolves a union, whose name stays in its members' slots, and may close a tragedy.
/** @param {World} world @param {string} name */
export function embraceDeath(world, name) {
  const union = world.unions.get(name);
  const freed = union?.members ?? [];
  /** @param {string} other */
  const movable = (other) => other !== name && (isFree(world, other) || freed.includes(other));
  /** @type {Edit[]} */
  const edits = [];
  if (union) {
    edits.push([union, { stage: "dissolved" }]);
    for (const member of freed) edits.push([world.person(member), { love: [union.name] }]);
  }
  for (const tragedy of world.tragedies)
    if (!tragedy.members.some(movable)) edits.push([tragedy, null]);
  return edits;
}

// The dead leave their romances, and are nobody's rival or Grudge.
/** @param {World} world @param {string} name */
export function kissDeath(world, name) {
  /** @param {string[]} names */
  const without = (names) => names.filter((other) => other !== name);
  /** @type {Edit[]} */
  const edits = [];
  for (const holder of new Set(world.resenters.get(name))) {
    const person = world.person(holder);
    const assets = (person.assets ?? []).filter(({ against }) => against !== name);
    const sheet = { ...person.sheet, assets: assets.map(({ text }) => text).join(", ") };
    edits.push([person, { assets, sheet }]);
  }
  for (const romance of world.romances.filter(({ named }) => named.includes(name))) {
    const participants = without(romance.participants);
    /** @type {Partial<RomanceRecord>} */
    const changes = {
      participants,
      union: romance.union && !romance.participants.includes(name),
      rivals: without(romance.rivals),
      grudges: without(romance.grudges),
      debts: romance.debts.filter(({ who }) => who !== name),
      sheet: {},
    };
    edits.push([romance, world.living(participants).length ? changes : null]);
  }
  return edits;
}
