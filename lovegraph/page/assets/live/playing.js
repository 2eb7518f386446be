// Changing the campaign: one command at a time, with its result told.
import { PAGE } from "../data.js";
import { $, el } from "../dom.js";
import { listed } from "../text.js";
import { button } from "../widgets.js";
import { Refusal, send } from "./connection.js";
import { desk, showTab, tellMessage } from "./desk.js";

const PATIENCE_MS = 3000;
// The library's messages name commands. Here there are buttons for them.
const PLAINER = [
  [/`lovegraph undo`/g, "Undo"],
  [/ ?`lovegraph (romance )?show`[^.]*\./g, ""],
  [/; the help of `lovegraph apply` lists the forms/g, "; Examples shows the forms"],
  [/; `lovegraph apply` records it/g, "; say what it is, below"],
  [/`lovegraph log`/g, "Story"],
  [/`lovegraph secrets`/g, "Players"],
  [/`lovegraph plan`/g, "Plan"],
  [/`lovegraph romance start` begins one/g, "Pick two people to begin one"],
  [/`lovegraph romance join` rejoins it/g, "They can rejoin under its sheet"],
  [/; (run `tragedy`|`lovegraph tragedy` resolves it)/g, ""],
  [/: see `show` and `secrets`/g, ""],
];
const OFFERS = {
  embrace: "Play the embrace",
  tragedy: "Resolve the tragedy",
  kiss: "Play the kiss",
  ceremony: "Hold the ceremony",
  "romance start": "Start a romance",
  apply: "Make it so",
  reveal: "Reveal it",
  hide: "Hide",
  merge: "Merge them",
};

export const plainer = (text) =>
  PLAINER.reduce((said, [pattern, words]) => said.replace(pattern, String(words)), text);
export const offerText = ([verb]) => OFFERS[verb];
export const eventLine = ({ text, minor, kind }) =>
  el("p", minor ? { class: "event faint" } : { class: "event", "data-kind": kind }, plainer(text));

const DOUBLE_PRESS_MS = 400;

let busy = false;
let begun = -Infinity;
let hearing = () => {};

// Resolves to the result, or to null if the command was refused. `more` may hold `note`, `tell`
// and `files`.
export function play(words, options = {}, more = {}) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return carryOut({ words, options, id, ...more });
}

// The second of a double press would land on whatever has taken the button's place.
export function ignoreDoublePresses() {
  const ignore = (event) => (event.preventDefault(), event.stopPropagation());
  const onclick = (event) =>
    event.detail > 1 && event.target.closest("aside button, #undo") && ignore(event);
  const onkeydown = (event) => {
    const presses = event.key === "Enter" || (event.key === " " && event.target.matches("button"));
    if (!presses) begun = -Infinity;
    else if (event.repeat || event.timeStamp - begun < DOUBLE_PRESS_MS) ignore(event);
  };
  addEventListener("click", onclick, true);
  addEventListener("keydown", onkeydown, true);
  addEventListener("input", () => (begun = -Infinity), true);
}

// The page has a new `table` from the server.
export const heard = () => hearing();

export function tellFailure(error, again) {
  if (error.name === "AbortError") return;
  const text =
    error instanceof Refusal
      ? plainer(error.message)
      : "lovegraph did not answer. See that it is still running, and whether this was saved.";
  tellMessage("bad", el("p", { role: "alert" }, text), again);
}

async function carryOut(command) {
  if (busy) return null;
  setBusy(true);
  begun = performance.now();
  try {
    const seen = "turn" in command.options ? (PAGE.table.talk?.events.length ?? 0) : 0;
    const result = await send("play", command);
    await caughtUp(result.serial);
    tellResult(result, seen);
    if (!result.events && (desk.tab !== "Play" || desk.form))
      showTab("Play", {}, "#talk [data-first]");
    return result;
  } catch (error) {
    const forced = () =>
      play(command.words, { ...command.options, force: true }, { files: command.files });
    // The same id makes sure that what may have been saved is not saved twice.
    const again =
      error instanceof Refusal
        ? error.cure.force && button("Do it anyway", forced)
        : button("Try again", () => carryOut(command));
    tellFailure(error, again);
    return null;
  } finally {
    setBusy(false);
  }
}

function setBusy(now) {
  busy = now;
  document.body.setAttribute("aria-busy", now);
}

// The result comes by one line and the new web by another.
function caughtUp(serial) {
  return new Promise((resolve) => {
    hearing = () => PAGE.table.serial >= serial && resolve();
    hearing();
    setTimeout(resolve, PATIENCE_MS);
  });
}

// Of the first events, which were `seen` during the play, only the main ones are told again.
function tellResult({ events, warnings = [], undone }, seen) {
  if (!events) return tellMessage();
  const warning = ({ text, cure: { command, to, ...rest } }) => [
    el("p", { class: "warning" }, plainer(text)),
    command &&
      button(to ? `Tell ${to}` : offerText(command), () =>
        play(command, { ...rest, ...(to && { to: [to] }) }),
      ),
  ];
  const arrived = events.filter(({ kind }) => kind === "arrival").map(({ who }) => who[0]);
  const wholesale = arrived.length > 1 || events[0]?.kind === "tangle";
  const told = events.filter(({ minor, kind }, index) =>
    wholesale ? !minor && kind !== "arrival" : !minor || index >= seen,
  );
  if (arrived.length > 1) told.unshift({ text: `${listed(arrived)} arrive.` });
  const redo = () => play(["undo"], { step: undone.number, redo: true });
  tellMessage(
    warnings.length ? "unsure" : "plain",
    told.length ? told.map(eventLine) : el("p", {}, "Nothing changed."),
    warnings.map(warning),
    undone && button("Bring it back", redo),
  );
  // The end of a play is what is new.
  if (seen || warnings.length) $("message").querySelector("[tabindex]").scrollTop = 1e6;
}
