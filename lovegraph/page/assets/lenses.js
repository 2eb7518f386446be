// Lenses: what a face's colour and size say.
// Camps and betweenness come from Python, and are those of the present.
import { PAGE } from "./data.js";
import { file } from "./lists.js";
import { GROUP_COLORS, NO_GROUP } from "./paint.js";
import { state, world } from "./store.js";

const MOST_GROUPS = 40;
let present = { lenses: null, betweenness: new Map(), camps: new Map() };

function ofThePresent() {
  const { lenses } = PAGE;
  if (present.lenses !== lenses) {
    const camps = lenses.camps.flatMap((camp) => camp.map((name) => [name, `${camp[0]}'s camp`]));
    present = { lenses, betweenness: new Map(lenses.betweenness), camps: new Map(camps) };
  }
  return present;
}

export const GROUPINGS = {
  faction: (person) => person.faction,
  camp: (person) => ofThePresent().camps.get(person.name),
};

const distinctLiving = (names) => new Set(world.living(names)).size;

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
  betweenness: (name) => ofThePresent().betweenness.get(name) ?? 0,
};

export const groupOf = (person) => GROUPINGS[state.colour](person);

// From 0 to 1, by name. The dead count for nothing.
function measured(measure) {
  const values = world.living([...world.people.keys()]).map((name) => [name, measure(name)]);
  const most = values.reduce((best, [, value]) => Math.max(best, value), 0) || 1;
  return new Map(values.map(([name, value]) => [name, value / most]));
}

// The largest groups get a colour each. A face has its faction written under it too.
function groupColors() {
  const members = new Map();
  for (const [key, record] of Object.entries(PAGE.scene)) {
    const group = key.startsWith("person ") && groupOf(record);
    if (group) file(members, group, record.name);
  }
  const largest = [...members.keys()].sort((a, b) => members.get(b).length - members.get(a).length);
  // Past the chosen colours, each hue is a golden angle on from the last.
  const color = (i) =>
    GROUP_COLORS[i] ?? `hsl(${Math.round(i * 137.5) % 360} 55% ${i % 2 ? 26 : 36}%)`;
  return new Map(largest.slice(0, MOST_GROUPS).map((name, i) => [name, color(i)]));
}

export function currentLens() {
  const [colors, all] = [groupColors(), Object.values(MEASURES).map(measured)];
  const sizes = state.size && all[Object.keys(MEASURES).indexOf(state.size)];
  const weight = (name) => all.reduce((sum, each) => sum + (each.get(name) ?? 0), 0);
  return {
    colors,
    colorOf: (person) => colors.get(groupOf(person)) ?? NO_GROUP,
    // It is a face's area that grows with the measure.
    sizeOf: (name) => (sizes ? Math.sqrt(0.45 + 2.8 * (sizes.get(name) ?? 0)) : 1),
    weightOf: (name) => weight(name) + (sizes ? 3 * (sizes.get(name) ?? 0) : 0),
  };
}
