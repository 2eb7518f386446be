// All the plays that wait: which one is open, whom each waits on, and whose phones are connected.
import { liveTable, PAGE } from "../data.js";
import { $, el, redraw } from "../dom.js";
import { onUpdate, update } from "../store.js";
import { listed } from "../text.js";
import { button } from "../widgets.js";
import { desk, showTab, tellMessage } from "./desk.js";
import { buttonRow, hint } from "./forms.js";
import { play, tellResult } from "./playing.js";

/** @type {string | null} */
let opened = null;
/** @type {Set<string>} */
let known = new Set();

// A play that the referee begins opens by itself. A player's never does.
export function openPlay() {
  const { plays } = liveTable();
  opened = plays.findLast(({ id, by }) => !by && !known.has(id))?.id ?? opened;
  known = new Set(plays.map(({ id }) => id));
  return plays.find(({ id }) => id === opened);
}

export function setAside() {
  opened = null;
  update({});
}

/** @param {string | null} name */
export const isConnected = (name) => name !== null && Boolean(PAGE.connected?.includes(name));

// The players on whom a question waits: its own, or those who have yet to vote or consent.
/** @param {Talk} talk @param {OpenQuestion} question */
export const awaited = ({ questions }, { id }) =>
  questions.filter((each) => id === each.id || id === each.part_of).flatMap(({ to }) => to ?? []);

/** @param {string} name */
const withPhone = (name) => (isConnected(name) ? name : `${name} (not connected)`);

export function listPlays() {
  const tray = el("div", { id: "plays", role: "group", "aria-label": "Plays that wait" });
  const [rows, phones] = [el("div", { tabindex: -1 }), el("p", { id: "phones", class: "faint" })];
  const asking = el("p", { class: "unseen", role: "status" });
  tray.append(rows, phones, asking);
  $("say").before(tray);
  if (liveTable().damage) tellMessage("bad", el("p", {}, liveTable().damage));
  let [drawn, told] = ["", liveTable().finished?.id];
  onUpdate(() => {
    const { plays, finished } = liveTable();
    if (finished && finished.id !== told) tellResult(finished, 0, finishedPart(finished));
    told = finished?.id;
    const shown = desk.tab === "Play" && openPlay();
    const others = plays.filter((each) => each !== shown);
    const connected = (PAGE.connected ?? []).map((name) => name || "the table's screen");
    if (drawn === (drawn = JSON.stringify([others, connected]))) return;
    // The list grows upwards, so that a new invitation moves no button from under the pointer.
    redraw(rows, others.toReversed().map(row));
    phones.textContent = connected.length ? `Connected: ${listed(connected)}.` : "";
    asking.textContent = others.findLast(isInvitation)?.title ?? "";
    tray.hidden = !others.length && !connected.length;
  });
}

/** @param {Talk} talk */
const isInvitation = ({ question }) => question?.kind === "allow";

/** @param {Talk} talk */
function row(talk) {
  const { id, title, notice } = talk;
  const open = () => {
    opened = id;
    showTab("Play", {}, "#talk [data-first]");
  };
  const named = { "aria-label": `Open: ${title}`, "data-key": id };
  return el(
    "div",
    { class: "waiting", role: "group", "aria-label": title },
    el(
      "div",
      { class: "titled" },
      el("b", {}, title),
      !isInvitation(talk) && button("Open", open, named),
    ),
    optionsPart(talk),
    talk.verdict && el("p", { class: "true-verdict" }, talk.verdict),
    notice && el("p", { class: "notice" }, notice),
    isInvitation(talk) ? allowing(talk) : hint(standing(talk)),
  );
}

/** @param {Talk} talk */
export const optionsPart = ({ options }) =>
  Object.entries(options).map(([key, text]) => hint(`${key}: ${text}`));

// None of the answers is the usual one, since what is played openly cannot be taken back.
/** @param {Talk} talk */
function allowing({ id, turn, question }) {
  /** @param {string} text */
  const answer = async (text) => {
    const result = await play(["answer", text], { turn });
    if (!result || result.events || openPlay() || desk.form) return;
    // It is opened only if there is something for the referee to do in it.
    const waiting = liveTable().plays.find((each) => each.id === id)?.questions;
    if (desk.tab !== "Play" || waiting?.every(({ to }) => isConnected(to))) return;
    opened = id;
    update({});
  };
  /** @param {string} text */
  const offer = (text) => button(text, () => answer(text), { "data-key": `${id} ${text}` });
  return buttonRow(el("span", {}, "Allow it?"), question?.choices.map(offer));
}

/** @param {Talk} talk */
function standing({ questions, suggestions, secret, by }) {
  const whom = [...new Set(questions.map(({ to }) => (to === null ? "you" : withPhone(to))))];
  return [
    by && secret && "In secret. ",
    `Waits on ${listed(whom) || "you"}.`,
    suggestions.length > 0 && ` Suggestions: ${suggestions.length}.`,
  ];
}

/** @param {Finished} finished */
const finishedPart = ({ title, dice }) => [el("p", {}, el("b", {}, title)), dicePart(dice)];

/** @param {ThrownDice[]} dice */
export function dicePart(dice) {
  /** @param {ThrownDice} each */
  const line = ({ purpose, total, rolled, by }) =>
    el("li", {}, `${purpose}: ${total}, ${rolled ? "rolled" : "typed"} by ${by ?? "you"}`);
  return dice.length > 0 && el("ul", { class: "thrown", "aria-label": "Dice" }, dice.map(line));
}
