// The pieces that panels are made of. A `data-key` lets the keyboard's focus survive a redraw.
import { look, pick } from "./choices.js";
import { FOR_PLAYERS } from "./data.js";
import { el } from "./dom.js";
import { toggled } from "./lists.js";
import { paintFace } from "./paint.js";
import { web } from "./stage.js";
import { NOTHING_PICKED, state, update } from "./store.js";
import { capital, listed } from "./text.js";

const MOST_LISTED = 40;

export const button = (text, onclick, more = {}) =>
  el("button", { type: "button", onclick, "data-key": more["aria-label"] ?? text, ...more }, text);
export const cross = (label, onclick) =>
  button("×", onclick, { class: "drop", "aria-label": label, title: label });
export const nameButton = (name) => button(name, () => look(name), { class: "name" });
export const spaced = (nodes, gap) =>
  nodes.filter(Boolean).flatMap((node, index) => [index && gap, node]);
export const nameButtons = (names) =>
  names.map((name, i) => [i > 0 && (i === names.length - 1 ? " and " : ", "), nameButton(name)]);

export function choice(text, note, onclick) {
  return el(
    "button",
    { class: "choice", onclick, "data-key": text },
    el("span", {}, text),
    note && el("small", {}, note),
  );
}

export function part(id, title, children) {
  const content = children.flat(Infinity).filter(Boolean);
  return content.length > 0 && el("section", { id }, el("h3", {}, title), content);
}

export function someOf(items, render, most = MOST_LISTED) {
  const more =
    items.length > most &&
    el("p", { class: "faint" }, `And ${(items.length - most).toLocaleString("en")} more.`);
  return [...items.slice(0, most).map(render), more];
}

export function facts(pairs) {
  const filled = pairs.filter(([, value]) => [value].flat(Infinity).some(Boolean));
  return el(
    "dl",
    {},
    filled.map(([label, value]) => [el("dt", {}, label), el("dd", { "data-fact": label }, value)]),
  );
}

export function menu(label, options, chosen, onpick) {
  const select = el("select", { "aria-label": label, "data-key": label });
  select.append(
    ...options.map(([value, text], index) =>
      el("option", { value: index, selected: value === chosen }, text),
    ),
  );
  if (onpick) select.onchange = () => onpick(options[select.selectedIndex][0]);
  return select;
}

export function face(person) {
  const canvas = el("canvas", { class: "face", width: 120, height: 120, "aria-hidden": "true" });
  const ctx = canvas.getContext("2d");
  ctx.scale(2, 2);
  paintFace(ctx, person, { x: 30, y: 30 }, web.look(person));
  return canvas;
}

// A `mood` is good, bad or unsure.
export function outcomeBanner(word, mood, summary) {
  const clear = button("Clear", () => update(NOTHING_PICKED), { class: "drop" });
  return el(
    "div",
    { class: `outcome ${mood}`, role: "status" },
    el("h2", {}, el("span", { id: "outcome" }, word), clear),
    el("p", {}, summary),
    FOR_PLAYERS && el("p", { class: "faint" }, "This rests on what you know."),
  );
}

export function memberRows(world, names, { frivolous }) {
  return names.map((name, guest) => {
    const without = (key) => state[key].filter((other) => other !== name);
    const given = ["bonus", "penalty"].filter((key) => state[key].includes(name));
    const grant = (key) =>
      update({
        bonus: without("bonus"),
        penalty: without("penalty"),
        ...(key && { [key]: [...without(key), name] }),
      });
    const mood = {
      type: "checkbox",
      role: "switch",
      "aria-label": `${name} is frivolous`,
      "data-key": `frivolous ${name}`,
    };
    const lighten = () => update({ frivolous: toggled(state.frivolous, name) });
    const lead = () => update({ chosen: [name, ...without("picked")] });
    return el(
      "div",
      { class: "member" },
      face(world.people.get(name)),
      el(
        "span",
        { class: "who" },
        nameButton(name),
        " ",
        guest
          ? button("↑", lead, {
              class: "drop",
              "aria-label": `${name} initiates`,
              title: "Let them initiate",
            })
          : el("small", {}, "initiates"),
      ),
      frivolous &&
        el(
          "label",
          {},
          el("input", { ...mood, checked: state.frivolous.includes(name), onchange: lighten }),
          "frivolous",
        ),
      menu(
        `${name}'s modifier`,
        [
          ["", "±0"],
          ["bonus", "bonus"],
          ["penalty", "penalty"],
        ],
        given.length === 1 ? given[0] : "",
        grant,
      ),
      cross(`Leave out ${name}`, () => pick(name)),
    );
  });
}

export function assumption(world, key, names) {
  const unknown = names.filter((name) => world.unknown(name, key));
  const doubt = unknown.length
    ? ` You do not know the true score of ${listed(unknown, "or")}.`
    : "";
  return names.length
    ? `${capital(key)} ${world.rules.default_score} for ${listed(names)}.${doubt}`
    : "";
}
