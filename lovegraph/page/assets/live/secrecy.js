// Who knows what of a character, and the ways to change that. The server works out which apply.
import { el } from "../dom.js";
import { asOptions, button } from "../widgets.js";
import { answerPart, asked } from "./answers.js";
import {
  buttonRow,
  chooser,
  closeForm,
  form,
  hint,
  openForm,
  playerNames,
  submit,
} from "./forms.js";
import { play, whenSaved } from "./playing.js";

/** @param {string} name */
export function openSecrecy(name) {
  openForm(`What is known of ${name}`, () => {
    /** @type {Asked<Knowing>} */
    const answer = asked("knowing", ["knowing", name]);
    if (!answer?.topics) return answerPart(answer?.error ? { error: answer.error } : null);
    return [
      answer.topics.map(topicPart),
      hint(`To plant a rumour, say: the players believe ${name}…`),
      buttonRow(button("Reveal everything…", openRevealing)),
    ];
  });
}

/** @param {Topic} topic */
function topicPart({ title, truth, hidden, offers, groups }) {
  /** @param {Offer} offer */
  const act = ({ label, words, options }) =>
    button(label, () => play(words, options), { "aria-label": `${label}: ${title}` });
  /** @param {Topic["groups"][number]} group */
  const groupPart = ({ state, text, offers }) =>
    el("div", { class: "controls", "data-state": state }, el("span", {}, text), offers.map(act));
  return el(
    "div",
    { class: "topic", role: "group", "aria-label": title },
    buttonRow(
      el(
        "span",
        { class: "grows" },
        el("strong", {}, title),
        truth && `: ${truth}`,
        hidden && el("small", {}, " (hidden)"),
      ),
      offers.map(act),
    ),
    groups.map(groupPart),
  );
}

export function openRevealing() {
  /** @type {Choice[]} */
  const readers = [["", "all the players"], ...asOptions(playerNames())];
  /** @param {{whom: string}} fields */
  const reveal = async ({ whom }) =>
    whenSaved(await play(["reveal"], { everything: true, to: whom ? [whom] : [] }), closeForm);
  const node = form(
    reveal,
    el(
      "p",
      { class: "warning" },
      "They learn every secret of the whole campaign, at once. Only your own notes stay yours. ",
      "Undo cannot make them forget what they have read.",
    ),
    chooser("To", "whom", readers),
    buttonRow(submit("Yes, reveal everything")),
  );
  openForm("Reveal everything?", () => node);
}
