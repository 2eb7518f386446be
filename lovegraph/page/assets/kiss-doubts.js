// What a forecast cannot be sure of, where some keys are unknown. Tests hold it equal to Python's.
import { foresee } from "./kiss-rules.js";
import { hidden } from "./unknowns.js";
import { World } from "./world.js";

const HIGHEST = 1_000_000;
const ENDINGS = /** @type {const} */ (["passion", "interruption", "tragedy"]);

/** @typedef {Partial<Record<Unknowable, number | boolean>>} Filling */

// Whatever some filling of the unknown keys allows, one of these does.
/** @type {Filling[]} */
const EXTREMES = [
  { heart: HIGHEST, wits: HIGHEST, horde: true },
  { heart: 0, troubled_days: 1 },
  { heart: 0, troubled_days: 1, interference: true },
];

/**
 * @param {World} world
 * @param {string[]} people
 * @param {Romance | undefined} romance
 * @param {Partial<Marks>} marks
 */
export function kissDoubts(world, people, romance, marks = {}) {
  const absent = romance?.participants.filter((name) => !people.includes(name)) ?? [];
  const forecasts = EXTREMES.map((filling) => {
    // A death would unlock a union.
    const records = [
      ...people.map((name) => filled(world, name, filling)),
      ...absent.map((name) => filled(world, name, { destroyed: true })),
    ];
    const scene = { rules: world.rules, ...Object.fromEntries(records) };
    return foresee(new World(scene), people, romance, marks);
  });
  const barred = forecasts[0].reasons.length > 0;
  const untroubled = people.filter((name) => !marks.penalty?.includes(name));
  const { interference } = foresee(world, people, romance, marks);
  const unknown = [
    ...hidden(world, "heart", people),
    ...hidden(world, "wits", people),
    ...hidden(world, "horde", people.slice(1)),
    ...hidden(world, "troubled_days", untroubled),
    ...hidden(world, "interference", interference ? [] : people),
    ...(barred ? [] : deciding(world, people, romance && world.locked(romance) ? absent : [])),
  ];
  const possible = ENDINGS.filter((ending) => forecasts.some(({ odds }) => odds[ending].ways));
  return { unknown, possible, barred };
}

// Someone's key and record, with their unknown keys filled in, and with no feelings for others.
/** @param {World} world @param {string} name @param {Filling} filling */
function filled(world, name, filling) {
  const person = world.person(name);
  const values = Object.entries(filling).filter(([key]) => person.unknown.includes(key));
  const { heart, wits, ...rest } = Object.fromEntries(values);
  const scores = { heart, wits, ...person.scores };
  return [person.key, { ...person, ...rest, scores, love: [], foe: [] }];
}

// The unknown keys that could allow it or forbid it.
/** @param {World} world @param {string[]} people @param {string[]} united */
function deciding(world, people, united) {
  const unplaced = hidden(world, "location", people);
  // Someone with no location written down is with everyone.
  const apart = unplaced.length > 1 || people.some((name) => world.person(name).place);
  return [
    ...hidden(world, "destroyed", [...people, ...united]),
    ...(apart ? unplaced : []),
    ...hidden(world, "mourning", people),
  ];
}
