// What a supposed death does to the scene. Tests hold the verdicts that follow equal to Python's.
import { EDITION } from "./edition.js";
import { isFree } from "./embrace-rules.js";

const STALE = [["sheet", "The supposed death changes it. `lovegraph whatif` tells how."]];

// Pairs of a record and its changes, with null for one that goes.
export function deathOf(world, name) {
  const person = world.people.get(name);
  const lines = person.sheet.filter(([label]) => !["attempt", "state"].includes(label));
  const own = [person, { destroyed: true, sheet: [...lines, ["state", "destroyed"]] }];
  return [own, ...EDITION.death(world, name)];
}

// A death dissolves a union, whose name stays in its members' slots, and may close a tragedy.
export function embraceDeath(world, name) {
  const union = world.unions.get(name);
  const freed = union?.members ?? [];
  const movable = (other) => other !== name && (isFree(world, other) || freed.includes(other));
  const lapsed = world.tragedies.filter(({ members }) => !members.some(movable));
  return [
    ...(union ? [[union, { stage: "dissolved" }]] : []),
    ...freed.map((member) => [world.people.get(member), { love: [union.name] }]),
    ...lapsed.map((tragedy) => [tragedy, null]),
  ];
}

// The dead leave their romances, and are nobody's rival or Grudge.
export function kissDeath(world, name) {
  const without = (names) => names.filter((other) => other !== name);
  const holders = new Set(world.resenters.get(name));
  const unburdened = [...holders].map((holder) => {
    const person = world.people.get(holder);
    const others = (text) =>
      text.split(", ").filter((x) => !x.startsWith(`Grudge against ${name} (`));
    const line = ([label, text]) => [label, label === "assets" ? others(text).join(", ") : text];
    return [person, { sheet: person.sheet.map(line) }];
  });
  const touched = world.romances.filter(({ named }) => named.includes(name));
  const changed = touched.map((romance) => {
    const participants = without(romance.participants);
    const changes = {
      participants,
      union: romance.union && !romance.participants.includes(name),
      rivals: without(romance.rivals),
      grudges: without(romance.grudges),
      debts: romance.debts.filter(({ who }) => who !== name),
      sheet: STALE,
    };
    return [romance, world.living(participants).length ? changes : null];
  });
  return [...unburdened, ...changed];
}
