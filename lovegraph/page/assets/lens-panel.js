// The panel's lenses, and the triangles and chains that it lights up.
import { el } from "./dom.js";
import { analysis, GROUPINGS, MEASURES, needsAnalysis } from "./lenses.js";
import { endsOf } from "./lines.js";
import { file, keysIn } from "./lists.js";
import { bringIntoView, web } from "./stage.js";
import { drawing, NOTHING_PICKED, state, update, world } from "./store.js";
import { counted, listed } from "./text.js";
import { asOptions, button, choice, menu, part } from "./widgets.js";

const FIRST_TRIANGLES = 4;
let unfolded = false;

/** @param {string[]} people @param {boolean} closed @param {string} story */
function lightUp(people, closed, story) {
  update({ ...NOTHING_PICKED, path: { people, closed, story } });
  bringIntoView();
}

/** @param {string} from @param {string} to */
function shortestChain(from, to) {
  /** @type {Map<string, string[]>} */
  const near = new Map();
  for (const link of [...drawing.lines, ...drawing.ribbons].filter((x) => x.change !== "removed")) {
    const ends = world.living(endsOf(link));
    for (const name of ends) ends.forEach((other) => file(near, name, other));
  }
  const chains = new Map([[from, [from]]]);
  for (const [name, chain] of chains) {
    if (name === to) return chain;
    for (const other of near.get(name) ?? [])
      if (!chains.has(other)) chains.set(other, [...chain, other]);
  }
  return null;
}

/** @param {string} from @param {string} to */
export function showChain(from, to) {
  const chain = shortestChain(from, to);
  if (!chain) return lightUp([from, to], false, `No chain of the living joins ${from} and ${to}.`);
  lightUp(chain, false, `${counted(chain.length - 1, "step")} apart: ${chain.join(" – ")}.`);
}

export function pathPart() {
  if (!state.path?.story) return null;
  const clear = button("Clear", () => update(NOTHING_PICKED));
  const title = state.path.closed ? "An unstable triangle" : "The shortest chain";
  return part("path", title, [el("p", { role: "status" }, state.path.story), clear]);
}

export function lensPart() {
  /** @type {<T>(label: string, all: Choice<T>[], chosen: T, pick: (value: T) => void) => Node} */
  const choose = (label, options, chosen, onpick) =>
    el("label", {}, `${label} `, menu(label, options, chosen, onpick));
  /** @param {string | null} only */
  const showOnly = (only) => {
    update({ only });
    web.fit();
  };
  const names = new Set([...world.people.values()].map(({ faction }) => faction).filter(Boolean));
  const factions = asOptions([...names].sort());
  const lenses = analysis();
  const missing = !lenses && needsAnalysis();
  return part("lenses", "Lenses", [
    el(
      "div",
      { class: "controls" },
      choose("Colour by", asOptions(keysIn(GROUPINGS)), state.colour, (colour) =>
        update({ colour }),
      ),
      choose("Size by", [[null, "nothing"], ...asOptions(keysIn(MEASURES))], state.size, (size) =>
        update({ size }),
      ),
      factions.length > 1 &&
        choose("Show", [[null, "every faction"], ...factions], state.only, showOnly),
    ),
    missing && el("p", { class: "faint" }, "Camps and betweenness are not worked out for this."),
    state.colour === "camp" &&
      lenses?.exact === false &&
      el("p", { class: "faint" }, "A better split into camps may exist."),
  ]);
}

export function trianglesPart() {
  const { triangles = [], unstable = 0 } = analysis() ?? {};
  /** @param {Triangle} triangle */
  const offer = ({ people, story, settle }) =>
    choice(listed(people), null, () => lightUp(people, true, `${story}\nTo settle it: ${settle}.`));
  const toggle = () => ((unfolded = !unfolded), update({}));
  const [folded, unsent] = [triangles.length - FIRST_TRIANGLES, unstable - triangles.length];
  const wider = unsent ? `Show ${folded} more, of ${unstable} in all` : `Show ${folded} more`;
  return part("triangles", "Unstable triangles", [
    triangles.slice(0, unfolded ? undefined : FIRST_TRIANGLES).map(offer),
    folded > 0 &&
      button(unfolded ? "Show less" : wider, toggle, { class: "more", "data-key": "triangles" }),
    unfolded && unsent > 0 && el("p", { class: "faint" }, `And ${unsent} more.`),
  ]);
}
