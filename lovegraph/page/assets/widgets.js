// The pieces that panels are made of. A `data-key` lets the keyboard's focus survive a redraw.
import { look, pick } from "./choices.js";
import { FOR_PLAYERS } from "./data.js";
import { brushOf, el, flattened } from "./dom.js";
import { toggled } from "./lists.js";
import { paintFace } from "./paint.js";
import { web } from "./stage.js";
import { NOTHING_PICKED, state, suppositions, update } from "./store.js";
import { capital, listed } from "./text.js";

const MOST_LISTED = 40;
const MODIFIERS = /** @type {const} */ (["bonus", "penalty"]);

/**
 * @param {string} text
 * @param {Handler<HTMLButtonElement, MouseEvent>} onclick
 * @param {Properties<HTMLButtonElement>} more
 */
export const button = (text, onclick, more = {}) =>
  el("button", { type: "button", onclick, "data-key": more["aria-label"] ?? text, ...more }, text);
/** @param {string} label @param {() => unknown} onclick */
export const cross = (label, onclick) =>
  button("×", onclick, { class: "drop", "aria-label": label, title: label });
/** @param {string} name */
export const nameButton = (name) => button(name, () => look(name), { class: "name" });
/** @param {Content[]} nodes @param {string} gap @returns {Content[]} */
export const spaced = (nodes, gap) =>
  nodes.filter(Boolean).flatMap((node, index) => [index > 0 && gap, node]);
/** @param {string[]} names */
export const nameButtons = (names) =>
  names.map((name, i) => [i > 0 && (i === names.length - 1 ? " and " : ", "), nameButton(name)]);

/** @param {string} text @param {Content} note @param {() => unknown} onclick */
export function choice(text, note, onclick) {
  return el(
    "button",
    { class: "choice", onclick, "data-key": text },
    el("span", {}, text),
    note && el("small", {}, note),
  );
}

/** @param {string} id @param {string} title @param {Content} children */
export function part(id, title, children) {
  const content = flattened(children);
  return content.length > 0 && el("section", { id }, el("h3", {}, title), content);
}

/** @type {<T>(items: T[], render: (item: T) => Content, most?: number) => Content[]} */
export function someOf(items, render, most = MOST_LISTED) {
  const more =
    items.length > most &&
    el("p", { class: "faint" }, `And ${(items.length - most).toLocaleString("en")} more.`);
  return [...items.slice(0, most).map(render), more];
}

/** @param {Fact[]} pairs */
export function facts(pairs) {
  const filled = pairs.filter(([, value]) => flattened(value).length > 0);
  return el(
    "dl",
    {},
    filled.map(([label, value]) => [el("dt", {}, label), el("dd", { "data-fact": label }, value)]),
  );
}

/**
 * @template T
 * @param {string} label
 * @param {Choice<T>[]} options
 * @param {NoInfer<T> | null | undefined} chosen
 * @param {(value: T) => unknown} [onpick]
 */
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

/** @type {<Name extends string>(names: Name[]) => Choice<Name>[]} */
export const asOptions = (names) => names.map((name) => [name, name]);

/** @param {Person} person */
export function face(person) {
  const canvas = el("canvas", { class: "face", width: 120, height: 120, "aria-hidden": "true" });
  const ctx = brushOf(canvas);
  ctx.scale(2, 2);
  paintFace(ctx, person, { x: 30, y: 30 }, web.look(person));
  return canvas;
}

/** @param {string} word @param {Mood} mood @param {Content} summary */
export function outcomeBanner(word, mood, summary) {
  const clear = button("Clear", () => update(NOTHING_PICKED), { class: "drop" });
  const supposed = suppositions().length > 0;
  const [kind, ground] = supposed
    ? ["Only supposed", "This rests on what you supposed, and is not how things stand."]
    : ["A forecast, not a result", "This rests on what you know."];
  return el(
    "div",
    { class: `outcome ${mood}`, role: "status" },
    FOR_PLAYERS && el("p", { class: "eyebrow" }, kind),
    el("h2", {}, el("span", { id: "outcome" }, word), clear),
    el("p", {}, summary),
    FOR_PLAYERS && el("p", { class: "faint" }, ground),
  );
}

/** @param {World} world @param {string[]} names @param {{frivolous: boolean}} switches */
export function memberRows(world, names, { frivolous }) {
  return names.map((name, guest) => {
    /** @param {string[]} all */
    const without = (all) => all.filter((other) => other !== name);
    const given = MODIFIERS.filter((key) => state[key].includes(name));
    /** @param {"" | "bonus" | "penalty"} key */
    const grant = (key) => {
      const marks = { bonus: without(state.bonus), penalty: without(state.penalty) };
      if (key) marks[key].push(name);
      update(marks);
    };
    const mood = {
      type: "checkbox",
      role: "switch",
      "aria-label": `${name} is frivolous`,
      "data-key": `frivolous ${name}`,
    };
    const lighten = () => update({ frivolous: toggled(state.frivolous, name) });
    const lead = () => update({ chosen: [name, ...without(state.picked)] });
    return el(
      "div",
      { class: "member" },
      face(world.person(name)),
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

/** @param {World} world @param {Score} key @param {string[]} names */
export function assumption(world, key, names) {
  const unknown = names.filter((name) => world.unknown(name, key));
  const doubt = unknown.length
    ? ` You do not know the true score of ${listed(unknown, "or")}.`
    : "";
  return names.length
    ? `${capital(key)} ${world.rules.default_score} for ${listed(names)}.${doubt}`
    : "";
}

/** @param {World} world @param {string[]} names */
export const captives = (world, names) =>
  names
    .filter((name) => world.person(name).kidnapped)
    .map((name) => `${name} is kidnapped, and must first be reached or freed.`);
