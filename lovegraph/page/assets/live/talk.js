// A play in progress: what has happened so far, and the one question that is waiting.
import { PAGE } from "../data.js";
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
import { eventLine, plainer, play } from "./playing.js";

const PEOPLE = ["new love", "rival", "victim"];
// The choices are all that these can be answered with.
const CLOSED =
  /^(attitude|harm|seen|go on|accept|grudge|combat|fault|consent|remove|leak|confirm)$/;
const EMPTY = { consequence: "No more: finish", circumstances: "Skip", met: "Skip", about: "Skip" };

let peeked = null;

// A click on someone in the middle of a play shows their sheet, and may name them as the answer.
export function peek(name) {
  const box = document.querySelector("#talk [name=text]");
  if (box && PEOPLE.includes(PAGE.table.talk.question?.kind)) box.setAttribute("value", name);
  peeked = name;
  update({});
}

export function talkScreen(talk) {
  const section = kept("talk", () => talkPart(talk), talk.turn);
  return [section, world.people.has(peeked) && sheetOf(world.people.get(peeked))];
}

function talkPart(talk) {
  const { turn, words, events, question, answered, keeps, notice } = talk;
  const typed = document.querySelector("#talk .record");
  const record = recordFields(typed && !typed.closest("[hidden]") ? valuesOf(typed) : talk);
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
    notice && el("p", { class: "notice", role: "alert" }, plainer(notice)),
    question && questionPart(question, (text) => move("answer", text)),
    buttonRow(
      answered > 0 && question && button("‹ Back", () => move("back")),
      button(keeps ? "Leave the tragedy open" : "Cancel", () => move("stop")),
    ),
    record,
  );
}

function questionPart({ kind, about, prompt, choices, default: usual }, answer) {
  const [, sought, how] = plainer(prompt.replace(/ Enter finishes\.$|:$/, "")).match(
    /^([^?]*\??)(.*)/s,
  );
  const asked = [el("p", { id: "question" }, sought), how && hint(how.trim())];
  if (kind === "dice") return [asked, dicePart(usual, answer)];
  const offered = [...new Set([...choices, ...(usual === "roll" ? [usual] : [])])];
  const offer = (text) =>
    button(text === "roll" ? "Roll for me" : text, () => answer(text), {
      class: text === usual ? "primary" : null,
      "data-first": text === (usual ?? offered[0]),
    });
  const closed = CLOSED.test(kind) || (offered.length > 0 && `${offered}` === `${about}`);
  const box = field(offered.length ? "Or type it" : "Your answer", "text", {
    value: offered.length ? "" : usual,
    "data-first": !offered.includes(usual ?? offered[0]),
    "aria-describedby": "question",
  });
  const typed = form(
    ({ text }) => answer(text),
    box,
    submit("Go on", offered.length ? { class: null } : {}),
  );
  typed.className = "inline";
  return [
    asked,
    el(
      "div",
      { class: "controls", role: "group", "aria-labelledby": "question" },
      offered.map(offer),
    ),
    !closed && typed,
    usual === "" && kind in EMPTY && buttonRow(button(EMPTY[kind], () => answer(""))),
  ];
}

// Dice that have fallen before are offered again. With the box empty, Enter rolls them.
function dicePart(usual, answer) {
  const box = field("Your dice: the total, or each die", "text", {
    value: usual === "roll" ? "" : usual,
    inputmode: "numeric",
    "data-first": true,
    "aria-describedby": "question",
  });
  const typed = form(({ text }) => answer(text || "roll"), box, submit("Go on", { class: null }));
  typed.className = "inline";
  return [typed, buttonRow(primary("Roll for me", () => answer("roll")))];
}
