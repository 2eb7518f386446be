// The plays that a player or the shared screen sees, above everything else on the page.
import { showGroup } from "../choices.js";
import { PAGE } from "../data.js";
import { $, el, redraw } from "../dom.js";
import { NOTHING_PICKED, state, update, world } from "../store.js";
import { capital } from "../text.js";
import { button, cross } from "../widgets.js";
import { setKey } from "../world.js";
import { showTab } from "./desk.js";
import { forget, hint, kept } from "./forms.js";
import { recall, remember } from "./memory.js";
import { questionBox, suggestionBox } from "./own-question.js";

const BUZZ_MS = [150, 80, 150];
const MOST_REMEMBERED = 100;
// The answers that are given with an eye on the verdict.
const RISKS = ["attitude", "accept"];
const STATES = { asking: "Your move", waiting: "Waiting for the table", over: "How it ended" };
// What each card last told, since a screen reader says again whatever is drawn again.
/** @type {WeakMap<HTMLElement, string>} */
const TOLD = new WeakMap();

/** @param {PlayCard} card */
const isOver = (card) => card.ending !== null;
/** @param {PlayCard} card @param {string[]} people */
const isAbout = (card, people) => setKey(card.who) === setKey(people);

/** @param {string[]} people */
export const isBeingPlayed = (people) =>
  (PAGE.plays ?? []).some((card) => !isOver(card) && isAbout(card, people));

// Told of the cards before the page takes them.
/** @param {PlayCard[]} cards @param {PlayCard[]} before */
export function noticePlays(cards, before) {
  const buzzed = recall("buzzed", /** @type {string[]} */ ([]));
  const asked = cards.flatMap(({ questions }) => questions.slice(0, 1).map(({ id }) => id));
  const fresh = asked.filter((id) => !buzzed.includes(id));
  if (fresh.length) {
    remember("buzzed", [...buzzed, ...fresh].slice(-MOST_REMEMBERED));
    navigator.vibrate?.(BUZZ_MS);
  }
  const ended = cards.find((x) => isOver(x) && !before.some((y) => isOver(y) && y.id === x.id));
  // A forecast that was left beside the ending would be taken for it.
  if (ended && isAbout(ended, state.picked)) update(NOTHING_PICKED);
  if (fresh.length || ended) showTop();
  for (const { id } of before.filter((old) => !cards.some((card) => card.id === old.id)))
    for (const part of ["card", "story", "question", "suggestion"]) forget(`${part} ${id}`);
}

export function showTop() {
  scrollTo(0, 0);
  $("top").scrollTop = 0;
}

export function renderPlays() {
  const dismissed = recall("dismissed", "");
  /** @param {PlayCard} card */
  const urgency = (card) => (card.questions.length ? 2 : Number(!isOver(card)));
  const cards = (PAGE.plays ?? []).filter(({ id }) => id !== dismissed);
  redraw($("cards"), cards.toSorted((a, b) => urgency(b) - urgency(a)).map(cardOf));
}

// Its parts stay the same elements, so that another's move does not disturb what is being typed.
/** @param {PlayCard} card */
function cardOf(card) {
  const [question] = card.questions;
  const section = kept(`card ${card.id}`, () => el("section", { class: "play", tabindex: -1 }));
  const story = kept(`story ${card.id}`, () => el("div", { tabindex: -1 }));
  section.dataset.state = stateOf(card);
  const told = JSON.stringify(card);
  if (TOLD.get(story) !== told) redraw(story, storyOf(card));
  TOLD.set(story, told);
  redraw(section, [story, question && questionBox(question), card.suggests && suggestionBox(card)]);
  return section;
}

/** @param {PlayCard} card */
function stateOf(card) {
  if (isOver(card)) return "over";
  return card.questions.length ? "asking" : "waiting";
}

/** @param {PlayCard} card */
function storyOf(card) {
  const { title, secret, lines, dice, problem, ending, questions } = card;
  const dismiss = () => {
    remember("dismissed", card.id);
    renderPlays();
  };
  const risk = () => {
    showTab("The web", { supposed: [] });
    showGroup(card.who.filter((name) => world.people.has(name)));
    $("panel").scrollIntoView({ block: "nearest" });
  };
  const heading = el(
    "div",
    {},
    el("p", { class: "eyebrow" }, STATES[stateOf(card)], secret && " · in secret"),
    el("h2", {}, title),
  );
  const isSilent = ending === "" && !lines.length;
  return [
    el(
      "div",
      { class: "titled" },
      heading,
      PAGE.viewer && isOver(card) && cross("Put this away", dismiss),
      RISKS.includes(questions[0]?.kind) && button("See the risk", risk),
    ),
    dice.length > 0 && el("ul", { class: "dice" }, dice.map(throwOf)),
    lines.map((line) => el("p", {}, line)),
    problem && el("p", { class: "notice" }, problem),
    ending && el("p", { class: "notice" }, ending),
    isSilent && hint("It is done."),
  ];
}

/** @param {PlayCard["dice"][number]} thrown */
function throwOf({ purpose, total, passed }) {
  const mood = passed ? "good" : "bad";
  return el(
    "li",
    { class: passed === null ? "plain" : mood },
    el("b", {}, `${total}`),
    el("span", {}, capital(purpose), passed !== null && (passed ? ": passes" : ": fails")),
  );
}
