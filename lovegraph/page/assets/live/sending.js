// What a player sends. All of it can be sent twice, so a lost reply is simply asked for again.
import { PAGE } from "../data.js";
import { $, el, redraw } from "../dom.js";
import { cross } from "../widgets.js";
import { Missing, pause, Refusal, send, SILENCE_MS, Unsent } from "./connection.js";

export const DOUBLE_TAP_MS = 400;
const TRIES = 3;
const RETRY_MS = 700;

let busy = false;
// Each invitation that was sent, by what it says, with its play once the server has named it.
/** @type {Map<string, {id: string, play?: string}>} */
const INVITATIONS = new Map();

/** @param {OwnQuestion} question @param {string} text */
export const answer = ({ id }, text) => deliver("answer", { id, answer: text });

/** @param {PlayCard} card @param {string} text */
export const suggest = ({ id }, text) =>
  deliver("play", { words: ["suggest", text], options: { play: id } });

// An invitation keeps its id for as long as it may be waiting, and so is never made twice.
/** @param {string[]} words @param {PlayOptions} options */
export async function invite(words, options = {}) {
  if (busy) return null;
  const said = JSON.stringify(words);
  let sent = INVITATIONS.get(said);
  if (!sent || (sent.play && !isWaiting(sent.play))) {
    sent = { id: crypto.getRandomValues(new Uint32Array(2)).join("-") };
    INVITATIONS.set(said, sent);
  }
  const reply = await deliver("play", { words, options, id: sent.id });
  sent.play = reply?.play ?? sent.play;
  return reply;
}

/** @param {string} play */
const isWaiting = (play) => PAGE.plays?.some(({ id, ending }) => id === play && ending === null);

// Resolves to the reply, or to null if there was none and the player has been told why.
/** @param {string} route @param {object} body */
async function deliver(route, body) {
  if (busy) return null;
  setBusy(true);
  tellMishap("");
  const secondTap = pause(DOUBLE_TAP_MS);
  try {
    return await persist(route, body);
  } catch (error) {
    tellMishap(explained(error));
    return null;
  } finally {
    await secondTap;
    setBusy(false);
  }
}

/** @param {string} route @param {object} body @returns {Promise<{play?: string}>} */
async function persist(route, body) {
  for (let tried = 1; ; tried++) {
    try {
      return await send(route, body, AbortSignal.timeout(SILENCE_MS));
    } catch (error) {
      if (error instanceof Refusal || tried === TRIES) throw error;
      await pause(RETRY_MS);
    }
  }
}

/** @param {unknown} error */
function explained(error) {
  if (error instanceof Missing) return "That is no longer waiting for you.";
  if (error instanceof Refusal) return error.message;
  if (error instanceof Unsent) return "That was not sent. Try again: nothing counts twice.";
  return "The table did not answer. Try again: nothing counts twice.";
}

/** @param {boolean} now */
function setBusy(now) {
  busy = now;
  document.body.setAttribute("aria-busy", String(now));
}

/** @param {string} text */
function tellMishap(text) {
  const close = cross("Dismiss this", () => tellMishap(""));
  redraw($("mishap"), [text && el("div", { class: "bad strip" }, el("p", {}, text), close)]);
  if (text) $("mishap").scrollIntoView({ block: "nearest" });
}
