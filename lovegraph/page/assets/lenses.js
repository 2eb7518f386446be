// Lenses: what a face's colour and size say.
import { PAGE, steps } from "./data.js";
import { HOST } from "./host.js";
import { keysIn, tabulated } from "./lists.js";
import { GROUP_COLORS, NO_GROUP } from "./paint.js";
import { isPast, seenByPlayers, state, suppositions, world } from "./store.js";
import { recordsOf } from "./world.js";

const MOST_GROUPS = 40;
/** @type {{lenses?: Lenses, betweenness: Map<string, number>, camps: Map<string, string>}} */
let indexed = { betweenness: new Map(), camps: new Map() };

// Python's analysis of the very world that is shown, if there is one.
export function analysis() {
  if (isPast()) {
    const { before } = steps()[state.step ?? 0];
    return PAGE.pastLenses?.[before] ?? HOST.pastLenses?.(before);
  }
  const { lenses } = seenByPlayers() ?? suppositions().at(-1) ?? PAGE;
  return lenses && !lenses.camps && needsAnalysis() ? (HOST.wholeLenses?.() ?? lenses) : lenses;
}

export const needsAnalysis = () => state.colour === "camp" || state.size === "betweenness";

function index() {
  const lenses = analysis();
  if (indexed.lenses !== lenses) {
    indexed = { lenses, betweenness: new Map(lenses?.betweenness), camps: new Map() };
    for (const camp of lenses?.camps ?? [])
      for (const name of camp) indexed.camps.set(name, `${camp[0]}'s camp`);
  }
  return indexed;
}

/** @type {Record<State["colour"], (person: PersonRecord) => string | undefined>} */
export const GROUPINGS = {
  faction: (person) => person.faction,
  camp: (person) => index().camps.get(person.name),
};

/** @param {string[]} names */
const distinctLiving = (names) => new Set(world.living(names)).size;

/** @type {Record<Measure, (name: string) => number>} */
export const MEASURES = {
  love: (name) =>
    distinctLiving([
      ...(world.lovers.get(name) ?? []),
      ...world.romancesOf(name).flatMap((each) => each.participants.filter((n) => n !== name)),
    ]),
  hatred: (name) =>
    distinctLiving([
      ...(world.haters.get(name) ?? []),
      ...world.romancesOf(name).flatMap((each) => each.rivals),
      ...(world.resenters.get(name) ?? []),
    ]),
  betweenness: (name) => index().betweenness.get(name) ?? 0,
};

/** @param {PersonRecord} person */
export const groupOf = (person) => GROUPINGS[state.colour](person);

// From 0 to 1, by name. The dead count for nothing.
/** @param {(name: string) => number} measure */
function measured(measure) {
  const names = world.living([...world.people.keys()]);
  const values = names.map(measure);
  const most = values.reduce((best, value) => Math.max(best, value), 0) || 1;
  return new Map(names.map((name, index) => [name, values[index] / most]));
}

// The largest groups get a colour each. A face has its faction written under it too.
function groupColors() {
  /** @type {Map<string, number>} */
  const sizes = new Map();
  // Those of the present come first, so that a faction keeps its colour along the timeline.
  const people = recordsOf((seenByPlayers() ?? PAGE).scene, "person");
  for (const group of people.map(groupOf).filter(Boolean))
    sizes.set(group, (sizes.get(group) ?? 0) + 1);
  for (const group of [...world.people.values()].map(groupOf).filter(Boolean))
    if (!sizes.has(group)) sizes.set(group, 0);
  const largest = [...sizes].sort(([, a], [, b]) => b - a).map(([group]) => group);
  // Past the chosen colours, each hue is a golden angle on from the last.
  /** @param {number} i */
  const color = (i) =>
    GROUP_COLORS[i] ?? `hsl(${Math.round(i * 137.5) % 360} 55% ${i % 2 ? 26 : 36}%)`;
  return new Map(largest.slice(0, MOST_GROUPS).map((name, i) => [name, color(i)]));
}

/** @returns {Lens} */
export function currentLens() {
  const colors = groupColors();
  const all = tabulated(keysIn(MEASURES), (key) => measured(MEASURES[key]));
  const sizes = state.size && all[state.size];
  /** @param {string} name */
  const weight = (name) => Object.values(all).reduce((sum, each) => sum + (each.get(name) ?? 0), 0);
  return {
    colors,
    colorOf: (person) => colors.get(groupOf(person) ?? "") ?? NO_GROUP,
    // It is a face's area that grows with the measure.
    sizeOf: (name) => (sizes ? Math.sqrt(0.45 + 2.8 * (sizes.get(name) ?? 0)) : 1),
    weightOf: (name) => weight(name) + (sizes ? 3 * (sizes.get(name) ?? 0) : 0),
  };
}
