// Changing the campaign: one command at a time, with its result told.
import { liveTable } from "../data.js";
import { $, el } from "../dom.js";
import { isPast, update } from "../store.js";
import { listed } from "../text.js";
import { button } from "../widgets.js";
import { Refusal, send } from "./connection.js";
import { desk, showTab, tellMessage, turnTo } from "./desk.js";

const PATIENCE_MS = 3000;
// The tab that answers what a message says to look up.
/** @type {Record<string, string | undefined>} */
const TABS = { log: "Story", secrets: "Players", plan: "Plan" };

/** @param {string[]} words */
export const offerText = ([verb]) => liveTable().labels[verb];
/** @param {Pick<PlayEvent, "text"> & Partial<PlayEvent>} event */
export const eventLine = ({ text, minor, kind }) =>
  el("p", minor ? { class: "event faint" } : { class: "event", "data-kind": kind }, text);

const DOUBLE_PRESS_MS = 400;

let busy = false;
let begun = -Infinity;
let hearing = () => {};

// Resolves to the result, or to null if the command was refused.
/** @param {string[]} words @param {PlayOptions} options @param {PlayExtras} more */
export function play(words, options = {}, more = {}) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  if (!isPast() || options.turn) return carryOut({ words, options, id, ...more });
  const text = "The timeline shows the past, and only the present can change. Nothing was saved.";
  const back = () => (tellMessage(), update({ step: null }));
  tellMessage("bad", el("p", { role: "alert" }, text), button("Back to now", back));
  return Promise.resolve(null);
}

/** @type {Map<string, () => unknown>} */
const ONCE_SAVED = new Map();

// A play may stop at a question, and be cancelled there. Until it is saved, what was typed stays.
/** @param {PlayResult | null} result @param {() => unknown} then */
export function whenSaved(result, then) {
  if (result?.events) then();
  else if (result?.play) ONCE_SAVED.set(result.play, then);
}

// The second of a double press would land on whatever has taken the button's place.
export function ignoreDoublePresses() {
  /** @param {Event} event */
  const ignore = (event) => (event.preventDefault(), event.stopPropagation());
  /** @param {Event} event @param {string} selector */
  const within = ({ target }, selector) => target instanceof Element && target.closest(selector);
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.detail > 1 && within(event, "aside button, #undo")) ignore(event);
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const presses = event.key === "Enter" || (event.key === " " && within(event, "button"));
    if (!presses) begun = -Infinity;
    else if (event.repeat || event.timeStamp - begun < DOUBLE_PRESS_MS) ignore(event);
  };
  addEventListener("click", onclick, true);
  addEventListener("keydown", onkeydown, true);
  addEventListener("input", () => (begun = -Infinity), true);
}

export const isBusy = () => busy;

// The page has a new `table` from the server.
export const heard = () => hearing();

/** @param {unknown} error @param {Content} [again] */
export function tellFailure(error, again) {
  if (error instanceof Error && error.name === "AbortError") return;
  const refused = error instanceof Refusal;
  const text = refused
    ? error.message
    : "lovegraph did not answer. See that it is still running, and whether this was saved.";
  tellMessage("bad", el("p", { role: "alert" }, text), refused && cureButton(error.cure), again);
}

// The other action that a message offers, if the page has it and no word of it is left to choose.
// A warning comes with its `step`, which is the one to take back whatever has followed.
/** @param {Cure} cure @param {number | null} [step] */
function cureButton({ command, to, ...options }, step) {
  if (!command) return null;
  const tab = TABS[command[0]];
  if (tab) return button(`Open ${tab}`, () => showTab(tab));
  const words = command.filter((word) => word !== null);
  if (words.length < command.length || !offerText(words)) return null;
  if (to)
    return button(`Tell ${listed([to].flat())}`, () =>
      play(words, { ...options, to: [to].flat() }),
    );
  if (words[0] === "undo" && step && !options.force)
    return button(offerText(words), () => play(words, { step }));
  return button(words[0] === "apply" ? words[1] : offerText(words), () => play(words, options));
}

/** @param {PlayCommand} command @returns {Promise<PlayResult | null>} */
async function carryOut(command) {
  if (busy) return null;
  setBusy(true);
  begun = performance.now();
  try {
    const moved = liveTable().plays.find(({ turn }) => turn === command.options.turn);
    /** @type {PlayResult} */
    const result = await send("play", command);
    await caughtUp(result.serial);
    tellResult(result, moved?.events.length ?? 0);
    if (moved && result.events) {
      if (result.step) ONCE_SAVED.get(moved.id)?.();
      ONCE_SAVED.delete(moved.id);
    }
    if (!result.events && !moved && (desk.tab !== "Play" || desk.form))
      turnTo("Play", {}, "#talk [data-first]");
    return result;
  } catch (error) {
    const { words, options, note, tell, files } = command;
    const forced = () => play(words, { ...options, force: true }, { note, tell, files });
    // The same id makes sure that what may have been saved is not saved twice.
    const again =
      error instanceof Refusal
        ? !error.cure.command && error.cure.force && button("Do it anyway", forced)
        : button("Try again", () => carryOut(command));
    tellFailure(error, again);
    return null;
  } finally {
    setBusy(false);
  }
}

/** @param {boolean} now */
function setBusy(now) {
  busy = now;
  document.body.setAttribute("aria-busy", String(now));
}

// The result comes by one line and the new web by another.
/** @param {number} serial @returns {Promise<void>} */
function caughtUp(serial) {
  return new Promise((resolve) => {
    hearing = () => liveTable().serial >= serial && resolve();
    hearing();
    setTimeout(resolve, PATIENCE_MS);
  });
}

// Of the first events, which were `seen` during the play, only the main ones are told again.
/** @param {Told} result @param {number} seen @param {Content} [heading] */
export function tellResult({ events, warnings = [], step, undone, witnessed }, seen, heading) {
  if (!events) return tellMessage();
  /** @param {Remark} remark */
  const warning = ({ text, cure }) => [el("p", { class: "warning" }, text), cureButton(cure, step)];
  const arrived = events.filter(({ kind }) => kind === "arrival").map(({ who }) => who[0]);
  const wholesale = arrived.length > 1 || events[0]?.kind === "tangle";
  const told = events.filter(({ minor, kind }, index) =>
    wholesale ? !minor && kind !== "arrival" : !minor || index >= seen,
  );
  const lines = told.map(eventLine);
  if (arrived.length > 1) lines.unshift(eventLine({ text: `${listed(arrived)} arrive.` }));
  tellMessage(
    warnings.length ? "unsure" : "plain",
    heading,
    lines.length ? lines : el("p", {}, "Nothing changed."),
    witnessed && el("p", { class: "witnessed" }, witnessed),
    warnings.map(warning),
    undone && button("Bring it back", () => play(["undo"], { step: undone.number, redo: true })),
  );
  // The end of a play is what is new.
  if (!heading && (seen || warnings.length || witnessed))
    $("message").querySelector("[tabindex]")?.scrollTo({ top: 1e6 });
}
