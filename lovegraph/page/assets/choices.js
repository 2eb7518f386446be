// What the reader can do to the web: pick people, look at one, and suppose a change.
import { $ } from "./dom.js";
import { EDITION } from "./edition.js";
import { HOST } from "./host.js";
import { tabulated, toggled } from "./lists.js";
import { bringIntoView } from "./stage.js";
import { NOTHING_PICKED, state, update, world } from "./store.js";
import { deltaOf } from "./world.js";

const MOST_PICKED = 40;

// Put someone in the hook or take them out. Whoever can be in none is only looked at.
/** @param {string} name */
export function pick(name) {
  if (HOST.takes?.(name)) return;
  if (EDITION.barred(world, name)) return look(name);
  const chosen = toggled(state.picked, name).slice(0, MOST_PICKED);
  const kept = tabulated(["frivolous", "bonus", "penalty"], (key) =>
    state[key].filter((each) => chosen.includes(each)),
  );
  const viewed = chosen.includes(name) ? name : (chosen.at(-1) ?? null);
  update({ chosen, ...kept, viewed });
}

/** @param {string} name */
export function look(name) {
  if (HOST.takes?.(name)) return;
  update({ viewed: name });
  $("sheet")?.scrollIntoView({ block: "start" });
}

/** @param {string[]} names @param {Changes} more */
export function showGroup(names, more = {}) {
  const able = names.filter((name) => !EDITION.barred(world, name));
  update({ ...NOTHING_PICKED, chosen: able, viewed: able.length ? null : names[0], ...more });
  bringIntoView();
}

/** @param {string} statement @param {Edit[]} edits */
export function suppose(statement, edits) {
  const forward = deltaOf(world, edits);
  update({ supposed: [...state.supposed, { statements: [statement], forward, applicable: true }] });
}
