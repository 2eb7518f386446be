// Who sees a step, and what they are told with it. Whatever changes the story has these fields.
import { el } from "../dom.js";
import { playerNames, recordFields, tick, valuesOf } from "./forms.js";
import { play } from "./playing.js";

/** @param {Partial<Witnesses>} usual Who sees it, unless the referee says otherwise. */
export function stepFields({ secret = false, seen_by = [] } = {}) {
  const others = playerTicks("Also seen by");
  others.querySelectorAll("input").forEach((box) => (box.checked = seen_by.includes(box.value)));
  const onchange = () => others.querySelectorAll("input").forEach((box) => (box.checked = false));
  return el(
    "div",
    { class: "witnesses" },
    tick("Secretly: only those who act in it see it", "secret", { checked: secret, onchange }),
    others,
    recordFields(),
  );
}

// The arguments that the `stepFields` within a node stand for.
/** @param {Element} node */
export function stepIn(node) {
  /** @type {{secret: boolean, note: string, tell: string}} */
  const { secret, note, tell } = valuesOf(node);
  return { witnesses: { secret, seen_by: tickedIn(node) }, lines: { note, tell } };
}

// Plays a step as the `stepFields` within `node` say.
/** @param {Element} node @param {string[]} words @param {PlayOptions} options */
export function playAs(node, words, options = {}) {
  const { witnesses, lines } = stepIn(node);
  return play(words, { ...options, ...witnesses }, lines);
}

/** @param {string} label */
export function playerTicks(label) {
  const ticks = el("div", { class: "players", role: "group", "aria-label": label });
  fill(ticks);
  return ticks;
}

/** @param {Element} node */
export const tickedIn = (node) =>
  [...node.querySelectorAll(".players :checked")].map((box) => box.getAttribute("value") ?? "");

// A form outlasts a redraw, and meanwhile player characters may come and go.
export const renderPlayerTicks = () => document.querySelectorAll(".players").forEach(fill);

/** @param {Element} ticks */
function fill(ticks) {
  const ticked = tickedIn(ticks);
  // A tick for someone who has gone stays, or a word for them alone would go to everyone.
  const names = [...new Set([...playerNames(), ...ticked])];
  if (ticks.getAttribute("data-names") === JSON.stringify(names)) return;
  ticks.setAttribute("data-names", JSON.stringify(names));
  /** @param {string} name */
  const one = (name) => {
    const box = el("input", { type: "checkbox", value: name });
    box.checked = ticked.includes(name);
    return el("label", { class: "tick" }, box, name);
  };
  ticks.replaceChildren(...names.map(one));
  if (names.length) ticks.prepend(el("span", {}, ticks.ariaLabel));
}
