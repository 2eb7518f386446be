// Fields and forms.
import { el, redraw } from "../dom.js";
import { update, world } from "../store.js";
import { button } from "../widgets.js";
import { desk, showTab } from "./desk.js";

/** @type {Map<string, {version: unknown, node: HTMLElement}>} */
const KEPT = new Map();

// The same element at every redraw, so that what is typed in it stays. It is made anew once
// `version` differs.
/** @param {string} name @param {() => HTMLElement} make @param {unknown} version */
export function kept(name, make, version = null) {
  const old = KEPT.get(name);
  if (old && old.version === version) return old.node;
  const node = make();
  KEPT.set(name, { version, node });
  return node;
}

/** @param {string} name */
export const forget = (name) => KEPT.delete(name);

/** @param {string} label @param {string} name @param {Properties} more */
export function field(label, name, more = {}) {
  const { rows, value, ...rest } = more;
  const input = rows
    ? el("textarea", { name, rows, ...rest })
    : el("input", { name, type: "text", autocomplete: "off", ...rest });
  input.defaultValue = String(value ?? "");
  return el("label", { class: "field" }, el("span", {}, label), input);
}

/** @param {string} label @param {string} name @param {Properties} more */
export const tick = (label, name, more = {}) =>
  el("label", { class: "tick" }, el("input", { type: "checkbox", name, ...more }), label);

/** @param {string} label @param {string} name @param {Choice[]} options @param {string} [chosen] */
export function chooser(label, name, options, chosen) {
  /** @param {Choice} choice */
  const option = ([value, text]) => el("option", { value, selected: value === chosen }, text);
  const select = el("select", { name }, options.map(option));
  return el("label", { class: "field" }, el("span", {}, label), select);
}

// `onsubmit` gets the fields by name, and the value of the button that was pressed.
/**
 * @template [Values=FormValues]
 * @param {(values: Values, pressed?: string | null) => unknown} onsubmit
 * @param {Content[]} children
 */
export function form(onsubmit, ...children) {
  const node = el("form", {}, children);
  node.onsubmit = (event) => {
    event.preventDefault();
    onsubmit(valuesOf(node), event.submitter?.getAttribute("value"));
  };
  return node;
}

// The checker takes the caller's word for which fields there are.
/** @type {<Values = FormValues>(node: Element) => Values} */
export function valuesOf(node) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const inputs = node.querySelectorAll(":is(input, select, textarea)[name]");
  const pairs = [...inputs].map(({ name, type, checked, value }) => [
    name,
    type === "checkbox" ? checked : value.trim(),
  ]);
  return Object.fromEntries(pairs);
}

/** @param {HTMLFormElement} node @param {string} name */
export function inputOf(node, name) {
  return /** @type {HTMLInputElement | HTMLSelectElement} */ (node.elements.namedItem(name));
}

/** @param {string} text @param {Properties} more */
export const submit = (text, more = {}) =>
  el("button", { type: "submit", class: "primary", "data-key": text, ...more }, text);
/** @param {string} text @param {() => unknown} onclick */
export const primary = (text, onclick) => button(text, onclick, { class: "primary" });
/** @param {Content[]} children */
export const buttonRow = (...children) => el("div", { class: "controls" }, children);
/** @param {Content[]} children */
export const hint = (...children) => el("p", { class: "faint" }, children);

export const recordFields = ({ note = "", tell = "" } = {}) =>
  el(
    "details",
    { class: "record", open: Boolean(note || tell) },
    el("summary", {}, "Add a line"),
    field("For your own history", "note", { value: note }),
    field("To tell those who see it", "tell", { value: tell }),
  );

export const everyone = () => [...world.people.keys()].sort((a, b) => a.localeCompare(b));
export const playerNames = () => everyone().filter((name) => world.person(name).player);

// A form in place of the first tab. `draw` is called at every redraw. Whatever is `kept`
// under its title goes when it is closed, and not when something else takes its place.
/** @param {string} title @param {() => Content} draw */
export function openForm(title, draw) {
  showTab("Play");
  const close = button("Close", () => finishForm(title), { class: "drop" });
  const heading = el("div", { class: "titled" }, el("h2", {}, title), close);
  const body = el("div", { tabindex: -1 });
  const section = el("section", {}, heading, body);
  desk.form = () => {
    redraw(body, draw());
    return section;
  };
  desk.focus = "#screen :is(input, select, textarea)";
  update({});
}

export function closeForm() {
  desk.form = null;
  update({});
}

/** @param {string} title */
export function finishForm(title) {
  forget(title);
  closeForm();
}
