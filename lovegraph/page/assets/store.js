// What the reader has chosen, and the world and drawing that follow from it.
import { PAGE, steps } from "./data.js";
import { EDITION } from "./edition.js";
import { compared, drawingOf } from "./lines.js";
import { patched, World } from "./world.js";

/** @satisfies {Changes} */
export const NOTHING_PICKED = {
  chosen: [],
  frivolous: [],
  bonus: [],
  penalty: [],
  grudge: [],
  romance: null,
  viewed: null,
  path: null,
};

/** @type {State} */
export const state = {
  ...NOTHING_PICKED,
  ...PAGE.opening,
  picked: [],
  supposed: PAGE.supposed ? [PAGE.supposed] : [],
  step: null,
  filtered: [],
  focus: null,
  only: null,
  theme: null,
  colour: "faction",
  size: null,
};
/** @type {World} */
export let world;
/** @type {Drawing} */
export let drawing;
/** @type {((changes: Changes) => void)[]} */
const listeners = [];

/** @param {(changes: Changes) => void} listener */
export const onUpdate = (listener) => listeners.push(listener);
// With secrets filtered out, the referee's page draws the players' view and nothing else.
export const seenByPlayers = () => (state.filtered.includes("secret") ? PAGE.seen : undefined);
export const isPlayersView = () => Boolean(seenByPlayers());
export const isPast = () => !isPlayersView() && (state.step ?? steps().length) < steps().length;
// Nothing can be played or supposed from either.
export const isAway = () => isPast() || isPlayersView();
// Suppositions are made of the present, and wait there meanwhile.
export const suppositions = () => (isAway() ? [] : state.supposed);

export const isPresent = () => !isAway() && !state.supposed.length;

/** @param {Changes} changes */
export function update(changes) {
  const seen = isPlayersView();
  Object.assign(state, changes);
  // To turn to the players' view, or from it, changes the world as a step does.
  if (seen !== isPlayersView()) changes = { ...changes, step: (state.step = null), path: null };
  const reworld = !world || "supposed" in changes || "step" in changes;
  if (reworld) setWorld();
  if (![...world.people.values()].some(({ faction }) => faction === state.only)) state.only = null;
  state.picked = state.chosen.filter(
    (name) => world.people.has(name) && !EDITION.barred(world, name),
  );
  if (state.viewed !== null && !world.people.has(state.viewed)) state.viewed = null;
  if (state.focus && !world.people.has(state.focus.name)) state.focus = null;
  const gone = state.path?.people.some((name) => !world.people.has(name));
  if (gone || (reworld && !changes.path) || state.picked.length || state.viewed !== null)
    state.path = null;
  listeners.forEach((listener) => listener(changes));
}

/** @param {number | null} step */
function sceneAfter(step) {
  const undone = steps().slice(step ?? steps().length);
  return patched(PAGE.scene, ...undone.map(({ back }) => back).reverse());
}

function setWorld() {
  const [base, supposed] = [seenByPlayers()?.scene ?? sceneAfter(state.step), suppositions()];
  world = new World(patched(base, ...supposed.map(({ forward }) => forward)));
  drawing = drawingOf(world);
  const earlier = supposed.length ? base : sceneBeforeStep();
  if (earlier) drawing = compared(drawing, drawingOf(new World(earlier)));
}

function sceneBeforeStep() {
  // A renaming changes nobody's relations, however new their lines would look.
  if (!state.step || isPlayersView() || steps()[state.step - 1].renames) return null;
  return sceneAfter(state.step - 1);
}
