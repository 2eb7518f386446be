// The line to the server. Every address is relative, and so begins with this page's key.
import { FOR_PLAYERS } from "../data.js";
import { $, el } from "../dom.js";
import { keepAwake } from "./awake.js";
import { takeSeat } from "./seats.js";

const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;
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

// Something answered in the table's place, such as a proxy that cannot reach it.
export class Unsent extends Error {}

/** @param {Response} response */
const isOurs = (response) => response.headers.has("x-lovegraph");

// The caller declares what the reply is. Until then it is unknown.
/** @type {<Reply>(route: string, body?: object, signal?: AbortSignal) => Promise<Reply>} */
export async function send(route, body, signal) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(route, { ...options, signal });
  if (response.ok) return response.json();
  if (!isOurs(response) || response.status === 429) throw new Unsent();
  if (response.status === 400) throw new Refusal((await response.json()).error);
  if (response.status === 404) throw new Missing({ text: CANCELLED, cure: {} });
  throw new Refusal({ text: "lovegraph failed. Its window may say why.", cure: {} });
}

let line = new AbortController();
/** @type {Promise<unknown> | null} */
let pressed = null;
let failures = 0;

// Hand each message to `take`, for as long as the page is open.
/** @param {(parts: Partial<Page>) => void} take */
export async function follow(take) {
  let wake = () => {};
  const startAfresh = () => {
    failures = 0;
    wake();
  };
  // A window that is hidden hangs up, which frees its seat.
  document.addEventListener("visibilitychange", () =>
    document.hidden ? line.abort() : startAfresh(),
  );
  addEventListener("online", startAfresh);
  addEventListener("offline", () => line.abort());
  addEventListener("pointerdown", holdDuringPress, true);
  let taken = Promise.resolve();
  // Messages wait in turn and the reader never does, since WebKit would hold back what came then.
  /** @param {Partial<Page>} parts */
  const queue = (parts) => {
    taken = taken
      .then(() => pressed)
      .then(() => take(parts))
      .catch(reportError);
  };
  for (let glanced = onlyChanges(queue); ; ) {
    while (document.hidden) await next(document, "visibilitychange");
    line = new AbortController();
    const [begun, seated] = [performance.now(), await takeSeat(line.signal)];
    if (seated) glanced = onlyChanges(queue);
    const trouble = await listenTo(seated ? queue : glanced, seated).catch(() => LOST);
    line.abort();
    if (trouble === CANCELLED) return taken.then(goBlank);
    if (document.hidden) continue;
    showTrouble(trouble);
    const rest = trouble ? backOff() : RETRY_MS;
    await new Promise((resolve) => {
      wake = () => resolve(null);
      setTimeout(resolve, begun + rest - performance.now());
    });
  }
}

// Phones that were cut off together do not all come back in the same instant.
function backOff() {
  const longest = Math.min(RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
  // A phone may sleep once the table has gone.
  if (longest === LONGEST_RETRY_MS) keepAwake(false);
  return (longest * (1 + Math.random())) / 2;
}

// A glance brings every part, and most are as they were.
/** @param {(parts: Partial<Page>) => void} take @returns {(parts: Partial<Page>) => void} */
function onlyChanges(take) {
  /** @type {Map<string, string>} */
  const had = new Map();
  return (parts) => {
    const fresh = Object.entries(parts).filter(([key, x]) => had.get(key) !== JSON.stringify(x));
    for (const [key, part] of fresh) had.set(key, JSON.stringify(part));
    if (fresh.length) take(Object.fromEntries(fresh));
  };
}

// Nothing of the view stays. The link may work again, as when the referee undoes a step.
async function goBlank() {
  keepAwake(false);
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

// Resolves to the trouble, if any. A window with no seat only glances: it gets one message.
/** @param {(parts: Partial<Page>) => void} take @param {boolean} seated */
async function listenTo(take, seated) {
  const own = line;
  let watchdog = setTimeout(() => own.abort(), SILENCE_MS);
  // Some tunnels hold back a stream that comes by GET.
  const route = seated ? "events" : "events?once";
  const response = await fetch(route, { method: "POST", signal: own.signal });
  if (response.status === 404 && isOurs(response)) return CANCELLED;
  if (!response.ok || !response.body || !isOurs(response)) return LOST;
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  for (let text = "", read; !(read = await reader.read()).done; ) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => own.abort(), SILENCE_MS);
    failures = 0;
    showTrouble("");
    // The referee's screen, with every secret on it, is left to lock itself.
    keepAwake(FOR_PLAYERS);
    const messages = (text + decoder.decode(read.value, { stream: true })).split("\n\n");
    text = messages.pop() ?? "";
    for (const message of messages.filter((each) => each.startsWith("data: ")))
      take(JSON.parse(message.slice("data: ".length)));
  }
  return seated ? LOST : "";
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
  if ($("trouble").textContent === text) return;
  $("trouble").textContent = text;
  $("trouble").hidden = !text;
}
