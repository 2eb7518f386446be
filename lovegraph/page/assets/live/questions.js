// A question of a play, as the referee answers it.
import { el } from "../dom.js";
import { button } from "../widgets.js";
import { buttonRow, field, form, hint, kept, primary, submit } from "./forms.js";

/** @typedef {(text: string) => unknown} Answerer */

const EMPTY_ANSWERS = { finish: "No more: finish", skip: "Skip" };

// What is typed stays for as long as the question does, whatever else is answered meanwhile.
/** @param {OpenQuestion} question @param {Answerer} answer @param {() => boolean} onPhone */
export function questionPart(question, answer, onPhone) {
  const asked = [el("p", { id: "question" }, question.asked), question.hint && hint(question.hint)];
  return [
    asked,
    question.dice ? dicePart(question, answer, onPhone) : choicesPart(question, answer),
  ];
}

/** @param {OpenQuestion} question @param {Answerer} answer */
export const emptyAnswer = ({ empty }, answer) =>
  empty && button(EMPTY_ANSWERS[empty], () => answer(""), { class: "empty" });

/** @param {OpenQuestion} question @param {Answerer} answer */
function choicesPart({ id, choices, default: usual, closed, reasons: why }, answer) {
  const offered = [...new Set([...choices, ...(usual === "roll" ? [usual] : [])])];
  /** @param {string} text */
  const offer = (text) =>
    button(text === "roll" ? "Roll for me" : text, () => answer(text), {
      class: text === usual ? "primary" : null,
      "data-first": text === (usual ?? offered[0]),
      "data-key": `${id} ${text}`,
    });
  const reasons = new Map(Object.entries(why));
  /** @param {string} text @param {number} index */
  const reasoned = (text, index) => {
    const [choice, label] = [offer(text), `reason-${index}`];
    if (!reasons.has(text)) return choice;
    choice.setAttribute("aria-describedby", label);
    return el("div", { class: "reasoned" }, choice, el("span", { id: label }, reasons.get(text)));
  };
  const typed = () => {
    const box = field(offered.length ? "Or type it" : "Your answer", "text", {
      value: offered.length ? "" : usual,
      "data-first": !offered.includes(usual ?? offered[0]),
      "aria-describedby": "question",
    });
    return inline(box, answer, offered.length ? { class: null } : {});
  };
  const group = { class: "controls", role: "group", "aria-labelledby": "question" };
  return [el("div", group, offered.map(reasoned)), !closed && kept("typed answer", typed, id)];
}

// Dice that have fallen before are offered again. With the box empty, Enter rolls them, unless
// they are a player's who has a phone.
/** @param {OpenQuestion} question @param {Answerer} answer @param {() => boolean} onPhone */
function dicePart({ id, default: usual }, answer, onPhone) {
  const typed = () => {
    const box = field("Your dice: the total, or each die", "text", {
      value: usual === "roll" ? "" : usual,
      inputmode: "numeric",
      "data-first": true,
      "aria-describedby": "question",
    });
    return inline(box, (text) => (text || !onPhone()) && answer(text || "roll"), {
      class: null,
    });
  };
  const roll = primary("Roll for me", () => answer("roll"));
  roll.dataset.key = `${id} roll`;
  return [kept("typed answer", typed, id), buttonRow(roll)];
}

/** @param {HTMLElement} box @param {Answerer} answer @param {Properties} look */
function inline(box, answer, look) {
  const typed = form(({ text }) => answer(String(text)), box, submit("Go on", look));
  typed.className = "inline";
  return typed;
}
