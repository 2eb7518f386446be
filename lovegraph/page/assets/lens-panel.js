// The panel's lenses, and the triangles and chains that it lights up.
import { PAGE } from "./data.js";
import { el } from "./dom.js";
import { GROUPINGS, MEASURES } from "./lenses.js";
import { endsOf } from "./lines.js";
import { file } from "./lists.js";
import { bringIntoView, web } from "./stage.js";
import { drawing, isPast, NOTHING_PICKED, state, update, world } from "./store.js";
import { counted, listed } from "./text.js";
import { button, choice, menu, part, someOf } from "./widgets.js";

function lightUp(people, closed, story) {
  update({ ...NOTHING_PICKED, path: { people, closed, story } });
  bringIntoView();
}

function shortestChain(from, to) {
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
  const choose = (label, key, options) =>
    el(
      "label",
      {},
      `${label} `,
      menu(label, options, state[key], (value) => {
        update({ [key]: value });
        if (key === "only") web.fit();
      }),
    );
  const named = (keys) => Object.keys(keys).map((key) => [key, key]);
  const names = new Set([...world.people.values()].map(({ faction }) => faction).filter(Boolean));
  const factions = [...names].sort().map((name) => [name, name]);
  const dated = state.supposed.length > 0 || isPast();
  const caveat = dated && (state.colour === "camp" || state.size === "betweenness");
  return part("lenses", "Lenses", [
    el(
      "div",
      { class: "controls" },
      choose("Colour by", "colour", named(GROUPINGS)),
      choose("Size by", "size", [[null, "nothing"], ...named(MEASURES)]),
      factions.length > 1 && choose("Show", "only", [[null, "every faction"], ...factions]),
    ),
    caveat && el("p", { class: "faint" }, "Camps and betweenness are those of the present."),
    state.colour === "camp" &&
      !PAGE.lenses.exact &&
      el("p", { class: "faint" }, "A better split into camps may exist."),
    !dated && trianglesPart(),
  ]);
}

function trianglesPart() {
  const offer = ({ people, story, settle }) =>
    choice(listed(people), null, () => lightUp(people, true, `${story}\nTo settle it: ${settle}.`));
  const { triangles } = PAGE.lenses;
  return (
    triangles.length > 0 &&
    state.picked.length === 0 && [el("h3", {}, "Unstable triangles"), someOf(triangles, offer, 4)]
  );
}
