// The side of the page: its tabs, the last message, and a screen that may stand in for the panel.
import { $, el, redraw } from "../dom.js";
import { state, update } from "../store.js";
import { button, cross } from "../widgets.js";

/** @type {{tab: string, form: (() => Content) | null, focus: string | null}} */
export const desk = {
  tab: "",
  // A function that draws a form over the first tab, if one is open.
  form: null,
  // What is to get the keyboard's focus after the next redraw, as a selector.
  focus: null,
};

/** @param {Role} role */
export function layOut({ tabs }) {
  desk.tab = Object.keys(tabs)[0];
  $("panel").before(
    el("div", { id: "tabs", role: "group", "aria-label": "Parts of the table" }),
    el("div", { id: "message", role: "status", tabindex: -1 }),
    el("div", { id: "screen", tabindex: -1 }),
  );
  $("web").before(el("div", { id: "trouble", role: "alert", hidden: true }));
}

/** @param {Role} role */
export function renderDesk({ tabs, instead = () => null }) {
  const only = instead();
  const screen = only ?? tabs[desk.tab]();
  /** @param {string} name */
  const tab = (name) =>
    button(name, () => (name === desk.tab ? showTab(name) : turnTo(name)), {
      "aria-pressed": name === desk.tab,
    });
  redraw($("tabs"), only ? [] : Object.keys(tabs).map(tab));
  redraw($("screen"), [screen]);
  const hadFocus = $(screen ? "panel" : "screen").contains(document.activeElement);
  $("screen").hidden = !screen;
  $("panel").hidden = Boolean(screen);
  if (hadFocus) $(screen ? "screen" : "panel").focus();
  document.body.classList.toggle("starting", Boolean(only));
  const wanted = desk.focus && document.querySelector(desk.focus);
  if (!(wanted instanceof HTMLElement)) return;
  desk.focus = null;
  wanted.focus();
  if (wanted instanceof HTMLInputElement || wanted instanceof HTMLTextAreaElement) wanted.select();
  // On a phone, the focus alone can scroll the question out of sight.
  if (wanted.closest("#talk")) $("question")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} tab @param {Changes} changes @param {string | null} focus */
export function showTab(tab, changes = {}, focus = null) {
  desk.form = null;
  turnTo(tab, changes, focus);
}

// A form that is open stays, with what was typed in it.
/** @param {string} tab @param {Changes} changes @param {string | null} focus */
export function turnTo(tab, changes = {}, focus = null) {
  Object.assign(desk, { tab, focus });
  $("screen").scrollTop = 0;
  tellMessage();
  // A preview belongs to the screen that made it.
  const previewed = state.supposed.some((each) => each.preview);
  update({ path: null, ...(previewed && { supposed: [] }), ...changes });
}

// With nothing to tell, the last message goes.
/** @param {Mood} [mood] @param {Content[]} children */
export function tellMessage(mood, ...children) {
  const close = cross("Dismiss", () => tellMessage());
  const box = mood && el("div", { class: mood }, el("div", { tabindex: 0 }, children), close);
  redraw($("message"), [box]);
}
