// The line to the server. Every address is relative, and so begins with this page's key.
import { FOR_PLAYERS } from "../data.js";
import { $, el } from "../dom.js";

const RETRY_MS = 1000;
// The server sends a beat every 4 seconds.
export const SILENCE_MS = 10_000;

const LOST = "The connection is lost. Trying again…";
const CANCELLED = FOR_PLAYERS
  ? "This link does not work any more. Ask the referee for a new one."
  : "This link does not work any more. Start lovegraph again, and it prints the new one.";

// What the server would not do, with the arguments that would mend it.
export class Refusal extends Error {
  /** @param {Remark} remark */
  constructor({ text, cure }) {
    super(text);
    this.cure = cure;
  }
}

// The server has no such thing for this key, or no such key.
export class Missing extends Refusal {}

// The caller declares what the reply is. Until then it is unknown.
/** @type {<Reply>(route: string, body?: object, signal?: AbortSignal) => Promise<Reply>} */
export async function send(route, body, signal) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(route, { ...options, signal });
  if (response.ok) return response.json();
  if (response.status === 400) throw new Refusal((await response.json()).error);
  if (response.status === 404) throw new Missing({ text: CANCELLED, cure: {} });
  throw new Refusal({ text: "lovegraph failed. Its window may say why.", cure: {} });
}

let line = new AbortController();
/** @type {Promise<unknown> | null} */
let pressed = null;

// Hand each message to `take`, for as long as the page is open.
/** @param {(parts: Partial<Page>) => void} take */
export async function follow(take) {
  // A browser has six lines to one server for all its tabs, so a tab that is hidden hangs up.
  document.addEventListener("visibilitychange", () => document.hidden && line.abort());
  addEventListener("offline", () => line.abort());
  addEventListener("pointerdown", holdDuringPress, true);
  for (;;) {
    while (document.hidden) await next(document, "visibilitychange");
    line = new AbortController();
    const rested = pause(RETRY_MS);
    const trouble = await listenTo(take).catch(() => LOST);
    if (trouble === CANCELLED) return goBlank();
    if (document.hidden) continue;
    showTrouble(trouble);
    await rested;
  }
}

// Nothing of the view stays. The link may work again, as when the referee undoes a step.
async function goBlank() {
  const words = [el("h1", {}, "lovegraph"), el("p", { role: "alert" }, CANCELLED)];
  document.body = el("body", { class: "cancelled" }, el("main", {}, words));
  document.title = "lovegraph";
  document.querySelector("meta[name=generator]")?.remove();
  for (;;) {
    await pause(2 * RETRY_MS);
    while (document.hidden) await next(document, "visibilitychange");
    const reply = await send("questions", undefined, AbortSignal.timeout(SILENCE_MS)).catch(
      () => null,
    );
    if (reply) return location.reload();
  }
}

/** @param {(parts: Partial<Page>) => void} take */
async function listenTo(take) {
  const own = line;
  let watchdog = setTimeout(() => own.abort(), SILENCE_MS);
  const response = await fetch("events", { signal: own.signal });
  if (!response.ok || !response.body) return response.status === 404 ? CANCELLED : LOST;
  showTrouble("");
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = "", read; !(read = await reader.read()).done; ) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => own.abort(), SILENCE_MS);
    const messages = (text + read.value).split("\n\n");
    text = messages.pop() ?? "";
    for (const message of messages.filter((each) => each.startsWith("data: "))) {
      await pressed;
      take(JSON.parse(message.slice("data: ".length)));
    }
  }
  return LOST;
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
/** @param {EventTarget} target @param {string} event */
const next = (target, event) =>
  new Promise((resolve) => target.addEventListener(event, resolve, { once: true, capture: true }));

// A button that is redrawn between the press and the release would lose its click.
function holdDuringPress() {
  pressed = Promise.race([next(window, "pointerup").then(() => pause(30)), pause(600)]);
}

/** @param {string} text */
function showTrouble(text) {
  $("trouble").textContent = text;
  $("trouble").hidden = !text;
}
