// A play in progress: what has happened so far, and the one question that is waiting.
import { liveTable } from "../data.js";
import { $, el } from "../dom.js";
import { sheetOf } from "../sheet.js";
import { update, world } from "../store.js";
import { capital, listed } from "../text.js";
import { button } from "../widgets.js";
import { desk } from "./desk.js";
import {
  buttonRow,
  field,
  form,
  hint,
  kept,
  primary,
  recordFields,
  submit,
  valuesOf,
} from "./forms.js";
import { eventLine, play } from "./playing.js";

const EMPTY_ANSWERS = { finish: "No more: finish", skip: "Skip" };

/** @type {string | null} */
let peeked = null;

// A click on someone in the middle of a play shows their sheet, and may name them as the answer.
/** @param {string} name */
export function peek(name) {
  const box = document.querySelector("#talk [name=text]");
  if (box && liveTable().talk?.question?.person) box.setAttribute("value", name);
  peeked = name;
  update({});
}

/** @param {Talk} talk */
export function talkScreen(talk) {
  const section = kept("talk", () => talkPart(talk), talk.turn);
  return [section, peeked && world.people.has(peeked) && sheetOf(world.person(peeked))];
}

/** @param {Talk} talk */
function talkPart(talk) {
  const { turn, words, events, question, answered, keeps, notice } = talk;
  const typed = document.querySelector("#talk .record");
  const record = recordFields(typed && !typed.closest("[hidden]") ? valuesOf(typed) : talk);
  /** @param {string} verb @param {string[]} text */
  const move = async (verb, ...text) => {
    const result = await play([verb, ...text], { turn }, valuesOf(record));
    if (result?.events) {
      if (words[0] === "apply" && result.step) update({ supposed: [] });
      $("message").focus();
    }
  };
  const title =
    words[0] === "apply"
      ? "Before it is saved"
      : `${capital(words[0])}: ${listed(words.slice(1, 5))}`;

  peeked = null;
  desk.focus = "#talk [data-first]";
  return el(
    "section",
    { id: "talk" },
    el("h2", {}, words.length > 1 ? title : "Before it is saved"),
    el("div", { class: "events" }, events.map(eventLine)),
    notice && el("p", { class: "notice", role: "alert" }, notice),
    question && questionPart(question, (text) => move("answer", text)),
    buttonRow(
      answered > 0 && question && button("‹ Back", () => move("back")),
      button(keeps ? "Leave the tragedy open" : "Cancel", () => move("stop")),
    ),
    record,
  );
}

/** @param {Question} question @param {(text: string) => unknown} answer */
function questionPart(question, answer) {
  const { choices, default: usual, closed, empty } = question;
  const asked = [el("p", { id: "question" }, question.asked), question.hint && hint(question.hint)];
  if (question.dice) return [asked, dicePart(usual, answer)];
  const offered = [...new Set([...choices, ...(usual === "roll" ? [usual] : [])])];
  /** @param {string} text */
  const offer = (text) =>
    button(text === "roll" ? "Roll for me" : text, () => answer(text), {
      class: text === usual ? "primary" : null,
      "data-first": text === (usual ?? offered[0]),
    });
  const reasons = new Map(Object.entries(question.reasons));
  /** @param {string} text @param {number} index */
  const reasoned = (text, index) => {
    const [choice, id] = [offer(text), `reason-${index}`];
    if (!reasons.has(text)) return choice;
    choice.setAttribute("aria-describedby", id);
    return el("div", { class: "reasoned" }, choice, el("span", { id }, reasons.get(text)));
  };
  const box = field(offered.length ? "Or type it" : "Your answer", "text", {
    value: offered.length ? "" : usual,
    "data-first": !offered.includes(usual ?? offered[0]),
    "aria-describedby": "question",
  });
  const typed = form(
    ({ text }) => answer(String(text)),
    box,
    submit("Go on", offered.length ? { class: null } : {}),
  );
  typed.className = "inline";
  return [
    asked,
    el(
      "div",
      { class: "controls", role: "group", "aria-labelledby": "question" },
      offered.map(reasoned),
    ),
    !closed && typed,
    empty && buttonRow(button(EMPTY_ANSWERS[empty], () => answer(""))),
  ];
}

// Dice that have fallen before are offered again. With the box empty, Enter rolls them.
/** @param {string | null} usual @param {(text: string) => unknown} answer */
function dicePart(usual, answer) {
  const box = field("Your dice: the total, or each die", "text", {
    value: usual === "roll" ? "" : usual,
    inputmode: "numeric",
    "data-first": true,
    "aria-describedby": "question",
  });
  const typed = form(
    ({ text }) => answer(String(text) || "roll"),
    box,
    submit("Go on", { class: null }),
  );
  typed.className = "inline";
  return [typed, buttonRow(primary("Roll for me", () => answer("roll")))];
}
