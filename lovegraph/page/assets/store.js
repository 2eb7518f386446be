// What the reader has chosen, and the world and drawing that follow from it.
import { PAGE, steps } from "./data.js";
import { EDITION } from "./edition.js";
import { compared, drawingOf } from "./lines.js";
import { patched, World } from "./world.js";

export const NOTHING_PICKED = {
  // Those who were picked, even if a supposition or the past keeps them out of `picked` for now.
  chosen: [],
  frivolous: [],
  bonus: [],
  penalty: [],
  grudge: [],
  romance: null,
  viewed: null,
  // A triangle or a chain that is lit up.
  path: null,
};

export const state = {
  ...NOTHING_PICKED,
  ...PAGE.opening,
  picked: [],
  // Each supposition is {statements, forward}, where `forward` is a delta of the present scene.
  supposed: PAGE.supposed ? [PAGE.supposed] : [],
  // How many steps of the timeline have happened; null is the present, with none marked.
  step: null,
  filtered: [],
  focus: null,
  // The one faction that is shown, if any.
  only: null,
  theme: null,
  colour: "faction",
  size: null,
};
export let world;
export let drawing;
const listeners = [];

export const onUpdate = (listener) => listeners.push(listener);
export const isPast = () => (state.step ?? steps().length) < steps().length;
// Suppositions are made of the present, and wait there while the timeline is stepped.
export const suppositions = () => (isPast() ? [] : state.supposed);

export const isPresent = () => !isPast() && !state.supposed.length;

export function update(changes) {
  const reworld = !world || "supposed" in changes || "step" in changes;
  Object.assign(state, changes);
  if (reworld) setWorld();
  const able = (name) => world.people.has(name) && !EDITION.barred(world, name);
  state.picked = state.chosen.filter(able);
  if (!world.people.has(state.viewed)) state.viewed = null;
  if (!world.people.has(state.focus?.name)) state.focus = null;
  const gone = state.path?.people.some((name) => !world.people.has(name));
  if (gone || (reworld && !changes.path) || state.picked.length || state.viewed !== null)
    state.path = null;
  listeners.forEach((listener) => listener(changes));
}

function sceneAfter(step) {
  const undone = steps().slice(step ?? steps().length);
  return patched(PAGE.scene, ...undone.map(({ back }) => back).reverse());
}

function setWorld() {
  const [base, supposed] = [sceneAfter(state.step), suppositions()];
  world = new World(patched(base, ...supposed.map(({ forward }) => forward)));
  drawing = drawingOf(world);
  // A renaming changes nobody's relations, however new their lines would look.
  const marked = state.step && !steps()[state.step - 1].renames;
  const earlier = supposed.length ? base : marked && sceneAfter(state.step - 1);
  if (earlier) {
    const before = drawingOf(new World(earlier));
    for (const key of ["people", "lines", "ribbons"])
      drawing[key] = compared(drawing[key], before[key]);
  }
}
