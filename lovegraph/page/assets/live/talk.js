// The play that is open: what has happened so far, and one of the questions that wait.
import { $, el, redraw } from "../dom.js";
import { sheetOf } from "../sheet.js";
import { update, world } from "../store.js";
import { listed } from "../text.js";
import { button, choice } from "../widgets.js";
import { send } from "./connection.js";
import { desk } from "./desk.js";
import { buttonRow, kept, recordFields, valuesOf } from "./forms.js";
import { eventLine, isBusy, play, tellFailure } from "./playing.js";
import { emptyAnswer, questionPart } from "./questions.js";
import { awaited, dicePart, isConnected, openPlay, optionsPart, setAside } from "./waiting.js";

/** @type {Record<string, string | undefined>} */
const TITLES = {
  embrace: "Embrace",
  tragedy: "Tragedy",
  kiss: "Kiss",
  ceremony: "Ceremony",
  "romance start": "A new romance",
  "romance tick": "An obstacle",
  "romance obstacle": "A new obstacle",
  "romance join": "Joining",
  "romance quit": "Leaving",
};

/** @type {string | null} */
let peeked = null;
// The question on show. Once it is `held`, no answer from a phone puts another in its place.
let shown = { id: "", person: false, onPhone: false, held: false };
let drawn = "";

// A click on someone in the middle of a play shows their sheet, and may name them as the answer.
/** @param {string} name */
export function peek(name) {
  const box = document.querySelector("#talk [name=text]");
  if (box && shown.person) box.setAttribute("value", name);
  peeked = name;
  update({});
}

/** @param {Talk} talk */
export function talkScreen(talk) {
  const section = kept("talk", () => el("section", { id: "talk", tabindex: -1 }), talk.id);
  const question = questionToShow(talk);
  follow(talk, question);
  if (drawn !== (drawn = JSON.stringify([talk, shown.id, talk.questions.map(isOnPhone)])))
    redraw(section, talkParts(talk, question));
  return [section, peeked && world.people.has(peeked) && sheetOf(world.person(peeked))];
}

/** @param {OpenQuestion} question */
const isOnPhone = ({ to }) => isConnected(to);

// The next in the rules' order, and then the rest.
/** @param {Talk} talk */
function answerable({ question: next, questions }) {
  return next ? [next, ...questions.filter(({ id }) => id !== next.id)] : [];
}

/** @param {Talk} talk @returns {OpenQuestion | undefined} */
function questionToShow(talk) {
  const all = answerable(talk);
  const held = shown.held && all.find(({ id }) => id === shown.id);
  /** @param {OpenQuestion} each */
  const isLeftToMe = (each) => !each.part_of && !awaited(talk, each).some(isConnected);
  return held || (all.find(isLeftToMe) ?? all[0]);
}

// The focus goes to each new question, unless the referee is at work elsewhere on the page.
/** @param {Talk} talk @param {OpenQuestion | undefined} question */
function follow(talk, question) {
  const onPhone = Boolean(question && awaited(talk, question).some(isConnected));
  const [id, active] = [question?.id ?? talk.id, document.activeElement];
  const isNew = id !== shown.id;
  const isTyping = active instanceof HTMLInputElement && active.value !== "";
  const isInPlay = active?.matches("body, #talk, #talk :not(.record *)");
  if (isNew ? isBusy() || isInPlay : onPhone && !shown.onPhone && isInPlay && !isTyping)
    desk.focus = "#talk [data-first]";
  if (isNew) peeked = null;
  const held = !isBusy() && (!onPhone || (!isNew && (shown.held || isTyping)));
  shown = { id, person: Boolean(question?.person), onPhone, held };
}

/** @param {Talk} talk @param {OpenQuestion | undefined} question @returns {Content} */
function talkParts(talk, question) {
  const { events, answered, keeps, notice } = talk;
  const record = kept("talk lines", () => linesPart(talk), talk.id);
  /** @param {string[]} words @param {PlayOptions} options */
  const move = async (words, options = {}) => {
    shown.held = false;
    const result = await play(words, { turn: openPlay()?.turn, ...options }, valuesOf(record));
    shown.held = !result || !shown.onPhone;
    if (!result?.events) return;
    if (talk.words[0] === "apply" && result.step) update({ supposed: [] });
    $("message").focus();
  };
  /** @param {string} text */
  const answer = (text) => move(["answer", text], { question: question?.id });
  return [
    el("div", { class: "titled" }, el("h2", {}, titleOf(talk)), asideButton()),
    optionsPart(talk),
    el("div", { class: "events" }, events.map(eventLine)),
    dicePart(talk.dice),
    suggestionsPart(talk),
    notice && el("p", { class: "notice", role: "alert" }, notice),
    question && [waitingLine(talk, question), questionPart(question, answer, () => shown.onPhone)],
    el(
      "div",
      { class: "moves" },
      buttonRow(
        question && emptyAnswer(question, answer),
        talk.unsaved && button("Try to save it again", () => answer(""), { class: "primary" }),
        answered > 0 && button("‹ Back", () => move(["back"])),
        button(keeps ? "Leave the tragedy open" : "Cancel", () => move(["stop"])),
      ),
    ),
    record,
    othersPart(talk, question),
  ];
}

/** @param {Talk} talk */
function titleOf({ words: [verb, ...names], by, title }) {
  if (by) return title;
  const known = [...world.people.keys(), ...world.romances.map(({ name }) => name)];
  const about = listed(names.filter((name) => known.includes(name)).slice(0, 4));
  return TITLES[verb] && about ? `${TITLES[verb]}: ${about}` : "Before it is saved";
}

const asideButton = () => button("Set aside", setAside, { class: "drop" });

// They are sent as soon as they are written, since a player's answer may finish the play.
/** @param {Talk} talk */
function linesPart(talk) {
  const record = recordFields(talk);
  const command = { words: ["annotate"], options: { play: talk.id } };
  record.onchange = () => send("play", { ...command, ...valuesOf(record) }).catch(tellFailure);
  return record;
}

// While a phone has the question this line has the focus, so that a stray Enter chooses nothing.
/** @param {Talk} talk @param {OpenQuestion} question */
function waitingLine(talk, question) {
  const names = awaited(talk, question);
  const focused = { id: "awaited", tabindex: -1, "data-first": true, "data-key": "awaited" };
  const phones = listed(names.filter(isConnected).map((name) => `${name}'s phone`));
  const otherwise = question.kind === "obstacle" ? "Your choice closes the vote" : "Or answer here";
  if (phones) return el("p", focused, `Waiting on ${phones}. ${otherwise}:`);
  const isOutOfTurn = question.id !== talk.question?.id;
  return isOutOfTurn && question.to && el("p", { id: "awaited" }, `For ${question.to}:`);
}

/** @param {Talk} talk */
function suggestionsPart({ suggestions }) {
  const lines = suggestions.map(({ who, text }) => el("li", {}, el("b", {}, `${who}: `), text));
  return (
    lines.length > 0 &&
    el("div", { id: "suggested" }, el("h3", {}, "Suggested"), el("ul", {}, lines))
  );
}

/** @param {Talk} talk @param {OpenQuestion | undefined} question */
function othersPart(talk, question) {
  /** @param {OpenQuestion} other */
  const offer = (other) => {
    const names = awaited(talk, other);
    const whose = listed(names) || "you";
    const open = choice(
      `For ${whose}: ${other.asked}`,
      names.some(isConnected) && "on the phone",
      () => {
        shown = { id: other.id, person: other.person, onPhone: false, held: true };
        desk.focus = "#talk [data-first]";
        update({});
      },
    );
    open.dataset.key = other.id;
    return open;
  };
  const others = answerable(talk).filter((each) => each.id !== question?.id);
  return (
    others.length > 0 &&
    el("div", { id: "others" }, el("h3", {}, "Also waiting"), others.map(offer))
  );
}
