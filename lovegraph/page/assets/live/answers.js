// What the co-author says: asked for when it is shown, and drawn as cards.
import { showGroup } from "../choices.js";
import { FOR_PLAYERS } from "../data.js";
import { $, el } from "../dom.js";
import { bringIntoView } from "../stage.js";
import { NOTHING_PICKED, state, update, world } from "../store.js";
import { button } from "../widgets.js";
import { Refusal, send } from "./connection.js";
import { showTab } from "./desk.js";
import { play } from "./playing.js";
import { openSecrecy } from "./secrecy.js";
import { supposeAll } from "./supposing.js";

// `edits` counts the campaign's changes when it was asked, and `heard` those of the answer in hand.
/**
 * @type {Map<
 *   string,
 *   {question: string, edits: number, heard: number, line: AbortController, answer: unknown}
 * >}
 */
const SLOTS_ASKED = new Map();
/** @type {Set<string>} */
const UNFOLDED = new Set();
let edits = 0;

// Whatever is on the screen is asked again.
export const campaignChanged = () => edits++;

// The answer to a question, or null while it is on its way. A `slot` holds one question, and a new
// one calls off the old. `then` is told of each answer that comes. A player asks by a `route`.
/**
 * @template [Reply=ReportData]
 * @param {string} slot
 * @param {string[]} words
 * @param {CommandOptions} options
 * @param {{lasting?: boolean, route?: string, then?: (answer: Reply) => Changes | Falsy}} manner
 * @returns {Asked<Reply>}
 */
export function asked(slot, words, options = {}, { lasting = false, route, then } = {}) {
  const [question, old] = [JSON.stringify([words, options]), SLOTS_ASKED.get(slot)];
  const same = old?.question === question;
  const known = /** @type {Asked<Reply>} */ (same ? old.answer : null);
  if (same && (lasting || old.edits === edits)) return known;
  old?.line.abort();
  const now = {
    question,
    edits,
    heard: old?.heard ?? edits,
    line: new AbortController(),
    answer: known,
  };
  SLOTS_ASKED.set(slot, now);
  /** @type {Promise<Asked<Reply>>} */
  const coming = ask(route ? undefined : { words, options }, now.line.signal, route);
  coming.then((answer) => {
    if (now.line.signal.aborted || !answer) return;
    Object.assign(now, { answer, heard: now.edits });
    update((answer.error === undefined && then?.(/** @type {Reply} */ (answer))) || {});
  });
  return known;
}

// Whether the answer in hand is of a campaign that has changed since.
/** @param {string} slot */
export function isStale(slot) {
  const { answer, heard } = SLOTS_ASKED.get(slot) ?? {};
  return Boolean(answer) && heard !== edits;
}

// A refusal is an answer too.
/** @type {<Reply>(body?: object, signal?: AbortSignal, route?: string) => Promise<Asked<Reply>>} */
export const ask = (body, signal, route = "ask") =>
  send(route, body, signal).catch((error) => ({
    error: error instanceof Refusal ? error.message : "No answer came.",
  }));

/** @param {string} slot */
export function callOff(slot) {
  SLOTS_ASKED.get(slot)?.line.abort();
  SLOTS_ASKED.delete(slot);
}

/** @param {Asked} answer */
export function answerPart(answer, waiting = "Thinking…") {
  if (!answer) return el("p", { class: "faint", role: "status" }, waiting);
  if (answer.error !== undefined) return el("p", { class: "barred", role: "alert" }, answer.error);
  return el(
    "div",
    { class: "answer" },
    answer.title && el("p", { class: "headline" }, answer.title),
    answer.parts.map(listPart),
  );
}

// A long list is cut, and says so.
/** @param {ReportPart} part */
function listPart({ heading, columns, cards, shown, count }) {
  const key = JSON.stringify([heading, columns, cards[0].lead, cards[0].text]);
  const open = UNFOLDED.has(key);
  const visible = open
    ? cards.map((card) => ({ ...card, text: card.whole || card.text }))
    : cards.slice(0, shown);
  const folded = cards.length - shown;
  const toggle = () => {
    if (!UNFOLDED.delete(key)) UNFOLDED.add(key);
    update({});
  };
  const wider = folded > 0 ? `Show ${folded.toLocaleString("en")} more` : "Show it in full";
  const unsent = count - cards.length;
  const tabled = columns.length > 0 && !cards[0].bars.length;
  return [
    heading ? el("h3", {}, heading) : el("div", { class: "gap" }),
    tabled ? tablePart(columns, visible) : visible.map(cardPart),
    (folded > 0 || cards.some((card) => card.whole)) &&
      button(open ? "Show less" : wider, toggle, {
        class: "more",
        "aria-expanded": open,
        "data-key": key,
      }),
    unsent > 0 &&
      (open || folded <= 0) &&
      el("p", { class: "faint" }, `And ${unsent.toLocaleString("en")} more.`),
  ];
}

/** @param {string[]} columns @param {Card[]} cards */
function tablePart(columns, cards) {
  /** @param {Card} card */
  const row = ({ text, cells }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, text),
      cells.map((cell) => el("td", {}, cell)),
    );
  const titles = columns.map((title) => el("th", { scope: "col" }, title));
  return cards.length > 0 && el("table", {}, el("tr", {}, titles), cards.map(row));
}

/** @param {Card} card */
function cardPart({ lead, text, detail, who, hook, command, label, options, suppose, bars }) {
  const said = lead ? `${lead}: ${text}` : text;
  const people = who.filter((name) => world.people.has(name));
  const lit = state.path?.card === said + detail;
  const light = () => {
    update({ ...NOTHING_PICKED, path: lit ? null : { people, group: true, card: said + detail } });
    bringIntoView();
  };
  const open = () => (
    showTab(FOR_PLAYERS ? "The web" : "Play"),
    showGroup(people),
    $("panel").focus()
  );
  // A button saves nothing that its card does not say.
  const statements = command[0] === "apply" ? command.slice(1) : [];
  const unsaid = statements.every((each) => (said + detail).includes(each)) ? [] : statements;
  const body = [
    el("span", {}, lead && [el("strong", {}, lead), ": "], text),
    detail && el("small", {}, detail),
    unsaid.length > 0 && el("small", {}, `It saves: ${unsaid.join("; ")}.`),
    bars.map(barPart),
  ];
  /** @param {string} name @param {() => unknown} onclick */
  const act = (name, onclick) => button(name, onclick, { "aria-label": `${name}: ${said}` });
  // Whom a secret is told to is too weighty for one press.
  const offered =
    command[0] === "reveal"
      ? act("Reveal…", () => openSecrecy(world.people.has(command[1]) ? command[1] : people[0]))
      : act(label, () => play(command, options));
  const actions = [
    hook && act("Verdict", open),
    suppose && act("Suppose", () => supposeAll([suppose])),
    command.length > 0 && offered,
  ].filter(Boolean);
  const properties = { onclick: light, "aria-pressed": lit, "data-key": `card ${said}` };
  return el(
    "div",
    { class: "card" },
    people.length
      ? el("button", { class: "lights", ...properties }, body)
      : el("div", { class: "lights" }, body),
    actions.length > 0 && el("div", { class: "actions" }, actions),
  );
}

// A second bar is the same figure as it was supposed. The thin line is the margin of chance.
/** @param {Bar} bar @param {number} index */
function barPart({ share, margin, label }, index) {
  const [low, high] = [Math.max(0, share - margin), Math.min(1, share + margin)];
  /** @param {number} from @param {number} to */
  const span = (from, to) => `left: ${100 * from}%; width: ${100 * (to - from)}%`;
  return el(
    "span",
    { class: `chart ${index ? "second" : ""}` },
    el(
      "span",
      {},
      el("i", { style: span(0, share) }),
      margin > 0 && el("b", { style: span(low, high) }),
    ),
    label,
  );
}

// Lenses from the server, once they have come. The web is then drawn again.
/** @param {string[]} words @param {{lasting?: boolean, route?: string}} manner */
export function askedLenses(words, manner) {
  const then = () => ({ size: state.size });
  /** @type {Asked<Lenses>} */
  const answer = asked("lenses", words, {}, { ...manner, then });
  return answer && answer.error === undefined ? answer : undefined;
}
