// A question as a player answers it, and their box for suggestions.
import { PAGE } from "../data.js";
import { el } from "../dom.js";
import { capital } from "../text.js";
import { button } from "../widgets.js";
import { recordsOf } from "../world.js";
import { chooser, field, form, hint, kept, submit } from "./forms.js";
import { answer, DOUBLE_TAP_MS, suggest } from "./sending.js";

/** @type {Record<string, string | undefined>} */
const WORDING = { roll: "Leave it to the dice", nobody: "Love nobody" };

/** @param {OwnQuestion} question */
export function questionBox(question) {
  const names = question.person ? otherLiving() : [];
  const make = () => {
    const box = el(
      "fieldset",
      { class: "asked", "data-kind": question.kind, disabled: true },
      el("legend", {}, question.asked),
      question.hint && hint(question.hint),
      question.dice ? dicePart(question) : [choicesPart(question), openPart(question, names)],
    );
    // A tap that was meant for whatever was here before must not answer it.
    setTimeout(() => (box.disabled = false), DOUBLE_TAP_MS);
    return box;
  };
  return kept(`question ${question.play}`, make, JSON.stringify([question, names]));
}

// As things stand, whatever is being supposed.
const otherLiving = () =>
  recordsOf(PAGE.scene, "person")
    .filter(({ name, destroyed }) => !destroyed && name !== PAGE.viewer)
    .map(({ name }) => name)
    .sort((a, b) => a.localeCompare(b));

/** @param {OwnQuestion} question */
function choicesPart(question) {
  const reasons = new Map(Object.entries(question.reasons));
  /** @param {string} text */
  const offer = (text) => {
    const isName = `person ${text}` in PAGE.scene;
    const label = isName ? text : (WORDING[text] ?? capital(text));
    const choice = button(label, () => answer(question, text));
    if (reasons.has(text)) choice.append(el("small", {}, reasons.get(text)));
    return choice;
  };
  return el("div", { class: "answers" }, question.choices.map(offer));
}

/** @param {OwnQuestion} question @param {string[]} names */
function openPart(question, names) {
  if (question.closed) return null;
  if (!question.person)
    return typed(question, field("Your answer", "text", { value: question.default }), "Send");
  /** @type {Choice[]} */
  const options = names.map((name) => [name, name]);
  const picker = chooser("Or anyone you know", "text", [["", "Pick a name"], ...options]);
  picker.querySelector("select")?.setAttribute("required", "");
  return typed(question, picker, "Choose");
}

// Dice that have fallen stay fallen, if the referee goes back.
/** @param {OwnQuestion} question */
function dicePart(question) {
  const label = question.default === "roll" ? "Roll" : `Keep the ${question.default} that fell`;
  const roll = button(label, () => answer(question, "roll"), { class: "primary" });
  const box = field("Or the total of your own dice", "text", {
    inputmode: "numeric",
    required: true,
  });
  return [el("div", { class: "answers" }, roll), typed(question, box, "Send")];
}

/** @param {OwnQuestion} question @param {HTMLElement} box @param {string} label */
const typed = (question, box, label) => oneLine(box, label, (text) => answer(question, text));

/** @param {HTMLElement} box @param {string} label @param {(text: string) => unknown} take */
function oneLine(box, label, take) {
  const line = form(({ text }) => take(String(text)), box, submit(label, { class: null }));
  line.className = "inline";
  return line;
}

/** @param {PlayCard} card */
export function suggestionBox(card) {
  return kept(`suggestion ${card.id}`, () => {
    const sent = el("p", { class: "faint", role: "status" });
    const box = field("Suggest to the referee what happens", "text", { required: true });
    const line = oneLine(box, "Suggest", async (text) => {
      if (!(await suggest(card, text))) return;
      line.reset();
      sent.textContent = `Sent: ${text}`;
    });
    return el("div", {}, line, sent);
  });
}
