// What the co-author says: asked for when it is shown, and drawn as cards.
import { showGroup } from "../choices.js";
import { PAGE } from "../data.js";
import { $, el } from "../dom.js";
import { bringIntoView } from "../stage.js";
import { NOTHING_PICKED, state, update, world } from "../store.js";
import { button } from "../widgets.js";
import { Refusal, send } from "./connection.js";
import { showTab } from "./desk.js";
import { offerText, play, tellFailure } from "./playing.js";
import { openSecrecy } from "./secrecy.js";

const SLOTS_ASKED = new Map();
let edits = 0;

// Whatever is on the screen is asked again.
export const campaignChanged = () => edits++;

// The answer to a question, or null while it is on its way. A `slot` holds one question, and a new
// one calls off the old. `then` is told of each answer that comes.
export function asked(slot, words, options = {}, { lasting = false, then = null } = {}) {
  const [question, old] = [JSON.stringify([words, options]), SLOTS_ASKED.get(slot)];
  const same = old?.question === question;
  if (same && (lasting || old.edits === edits)) return old.answer;
  old?.line.abort();
  const now = { question, edits, line: new AbortController(), answer: same ? old.answer : null };
  SLOTS_ASKED.set(slot, now);
  send("ask", { words, options }, now.line.signal)
    .catch((error) => ({ error: error instanceof Refusal ? error.message : "No answer came." }))
    .then((answer) => {
      if (now.line.signal.aborted) return;
      now.answer = answer;
      update((!answer.error && then?.(answer)) || {});
    });
  return now.answer;
}

export function callOff(slot) {
  SLOTS_ASKED.get(slot)?.line.abort();
  SLOTS_ASKED.delete(slot);
}

export function answerPart(answer, waiting = "Thinking…") {
  if (!answer) return el("p", { class: "faint", role: "status" }, waiting);
  if (answer.error) return el("p", { class: "barred", role: "alert" }, answer.error);
  return el(
    "div",
    { class: "answer" },
    answer.title && el("p", { class: "headline" }, answer.title),
    answer.parts.map(({ heading, cards }) => [
      heading ? el("h3", {}, heading) : el("div", { class: "gap" }),
      cards.map(cardPart),
    ]),
  );
}

// The server works a supposition out, so any statement will do.
export async function supposeAll(fresh, secret = false) {
  const earlier = state.supposed.filter((each) => !each.preview);
  const statements = [...earlier.flatMap((each) => each.statements), ...fresh];
  try {
    const { supposed } = await send("ask", { words: ["whatif", ...statements] });
    // Its delta is from the present, so what the earlier ones changed is put back first.
    const touched = earlier.flatMap((each) => Object.keys(each.forward));
    const back = Object.fromEntries(touched.map((key) => [key, PAGE.scene[key] ?? null]));
    const forward = { ...back, ...supposed.forward };
    showTab("Play", {
      step: null,
      supposed: [...earlier, { ...supposed, forward, statements: fresh, secret }],
    });
    $("supposed")?.scrollIntoView({ block: "nearest" });
    return true;
  } catch (error) {
    tellFailure(error);
    return false;
  }
}

function cardPart({ text, detail, who, hook, command, label, options, suppose: statement, bars }) {
  const people = who.filter((name) => world.people.has(name));
  const lit = state.path?.card === text + detail;
  const light = () => {
    update({ ...NOTHING_PICKED, path: lit ? null : { people, group: true, card: text + detail } });
    bringIntoView();
  };
  const open = () => (showTab("Play"), showGroup(people), $("panel").focus());
  const body = [el("span", {}, text), detail && el("small", {}, detail), bars.map(barPart)];
  const act = (name, onclick) => button(name, onclick, { "aria-label": `${name}: ${text}` });
  // Whom a secret is told to is too weighty for one press.
  const offered =
    command[0] === "reveal"
      ? act("Reveal…", () => openSecrecy(world.people.has(command[1]) ? command[1] : people[0]))
      : act(label || offerText(command), () => play(command, options));
  const actions = [
    hook && act("Verdict", open),
    statement && act("Suppose", () => supposeAll([statement])),
    command.length > 0 && offered,
  ].filter(Boolean);
  const properties = { onclick: light, "aria-pressed": lit, "data-key": `card ${text}` };
  return el(
    "div",
    { class: "card" },
    people.length
      ? el("button", { class: "lights", ...properties }, body)
      : el("div", { class: "lights" }, body),
    actions.length > 0 && el("div", { class: "actions" }, actions),
  );
}

// A second bar is the same figure as it was supposed. The thin line is the margin of chance.
function barPart({ share, margin, label }, index) {
  const [low, high] = [Math.max(0, share - margin), Math.min(1, share + margin)];
  const span = (from, to) => `left: ${100 * from}%; width: ${100 * (to - from)}%`;
  return el(
    "span",
    { class: `chart ${index ? "second" : ""}` },
    el(
      "span",
      {},
      el("i", { style: span(0, share) }),
      margin > 0 && el("b", { style: span(low, high) }),
    ),
    label,
  );
}
