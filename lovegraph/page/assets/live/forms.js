// Fields and forms.
import { el, redraw } from "../dom.js";
import { update, world } from "../store.js";
import { button } from "../widgets.js";
import { desk, showTab } from "./desk.js";

const KEPT = new Map();

// The same element at every redraw, so that what is typed in it stays. It is made anew once
// `version` differs.
export function kept(name, make, version = null) {
  if (KEPT.get(name)?.version !== version) KEPT.set(name, { version, node: make() });
  return KEPT.get(name).node;
}

export const forget = (name) => KEPT.delete(name);

export function field(label, name, more = {}) {
  const { rows, value, ...rest } = more;
  const input = rows
    ? el("textarea", { name, rows, ...rest })
    : el("input", { name, type: "text", autocomplete: "off", ...rest });
  input.defaultValue = value ?? "";
  return el("label", { class: "field" }, el("span", {}, label), input);
}

export const tick = (label, name, more = {}) =>
  el("label", { class: "tick" }, el("input", { type: "checkbox", name, ...more }), label);

export function chooser(label, name, options, chosen) {
  const option = ([value, text]) => el("option", { value, selected: value === chosen }, text);
  const select = el("select", { name }, options.map(option));
  return el("label", { class: "field" }, el("span", {}, label), select);
}

// `onsubmit` gets the fields by name, and the value of the button that was pressed.
export function form(onsubmit, ...children) {
  const node = el("form", {}, children);
  node.onsubmit = (event) => {
    event.preventDefault();
    onsubmit(valuesOf(node), event.submitter?.value);
  };
  return node;
}

export function valuesOf(node) {
  const value = (input) => (input.type === "checkbox" ? input.checked : input.value.trim());
  const inputs = [...node.querySelectorAll(":is(input, select, textarea)[name]")];
  return Object.fromEntries(inputs.map((input) => [input.name, value(input)]));
}

export const submit = (text, more = {}) =>
  el("button", { type: "submit", class: "primary", "data-key": text, ...more }, text);
export const primary = (text, onclick) => button(text, onclick, { class: "primary" });
export const buttonRow = (...children) => el("div", { class: "controls" }, children);
export const hint = (...children) => el("p", { class: "faint" }, children);
export const SECRETLY = "Keep it from the players";

export const recordFields = ({ note = "", tell = "" } = {}) =>
  el(
    "details",
    { class: "record", open: Boolean(note || tell) },
    el("summary", {}, "Add a line"),
    field("For your own history", "note", { value: note }),
    field("To tell the players", "tell", { value: tell }),
  );

export const everyone = () => [...world.people.keys()].sort((a, b) => a.localeCompare(b));
export const playerNames = () => everyone().filter((name) => world.people.get(name).player);
export const asOptions = (names) => names.map((name) => [name, name]);

// A form in place of the first tab. `draw` is called at every redraw.
export function openForm(title, draw) {
  showTab("Play");
  const close = button("Close", closeForm, { class: "drop" });
  const heading = el("div", { class: "titled" }, el("h2", {}, title), close);
  const section = el("section", {}, heading, el("div", { tabindex: -1 }));
  desk.form = () => (redraw(section.lastChild, [draw()]), section);
  desk.focus = "#screen :is(input, select, textarea)";
  update({});
}

export function closeForm() {
  desk.form = null;
  update({});
}
