// The referee's suppositions. The server works them out, and again whenever the campaign changes.
import { PAGE } from "../data.js";
import { $, el } from "../dom.js";
import { onUpdate, state, update } from "../store.js";
import { stored } from "../tools.js";
import { pause, Refusal, send } from "./connection.js";
import { showTab, tellMessage } from "./desk.js";
import { isBusy, tellFailure } from "./playing.js";

// They are secrets, so they last only as long as this tab.
const STORED = `lovegraph supposing ${location.pathname.slice(1, 7)}`;
const BUSY_MS = 50;

// What the referee has asked for, of which `state.supposed` is the latest working out.
/** @type {Pick<Supposed, "statements" | "witnesses">[]} */
let wanted = [];
let isSceneChanging = false;
let rounds = 0;

export function keepSuppositions() {
  wanted = JSON.parse(inStorage((storage) => storage.getItem(STORED)) ?? "[]");
  onUpdate(({ supposed }) => {
    if (!supposed || isSceneChanging || supposed.some((each) => each.preview)) return;
    wanted = supposed.map(({ statements, witnesses }) => ({ statements, witnesses }));
    rounds++;
    inStorage((storage) => storage.setItem(STORED, JSON.stringify(wanted)));
  });
}

// Called just before the page takes a new scene, which puts away what may no longer hold.
export function supposeAfresh() {
  isSceneChanging = true;
  queueMicrotask(() => {
    isSceneChanging = false;
    if (wanted.length && !state.supposed.some((each) => each.preview)) workOutAgain(++rounds);
  });
}

/** @param {string[]} statements @param {Witnesses} [witnesses] */
export async function supposeAll(statements, witnesses, { anew = false } = {}) {
  const earlier = anew ? [] : state.supposed.filter((each) => !each.preview);
  try {
    const filtered = state.filtered.filter((key) => key !== "secret");
    showTab("Play", {
      step: null,
      filtered,
      supposed: await onTopOf(earlier, { statements, witnesses }),
    });
    $("supposed")?.scrollIntoView({ block: "nearest" });
    return true;
  } catch (error) {
    tellFailure(error);
    return false;
  }
}

/** @param {number} round */
async function workOutAgain(round) {
  // The step may be the one that makes them so, which then clears them.
  while (isBusy()) await pause(BUSY_MS);
  /** @type {Supposed[]} */
  let supposed = [];
  const dropped = [];
  for (const each of wanted) {
    try {
      supposed = await onTopOf(supposed, each);
    } catch (error) {
      // Without an answer they wait for the next scene.
      if (!(error instanceof Refusal)) return;
      dropped.push(el("p", {}, `This no longer fits, so it is not supposed: ${error.message}`));
    }
  }
  if (round !== rounds) return;
  update({ supposed });
  if (dropped.length) tellMessage("plain", dropped);
}

/** @param {Supposed[]} earlier @param {(typeof wanted)[number]} fresh */
async function onTopOf(earlier, fresh) {
  const statements = [...earlier, fresh].flatMap((each) => each.statements);
  /** @type {PreviewReport} */
  const { supposed } = await send("ask", { words: ["whatif", ...statements] });
  // Its delta is from the present, so what the earlier ones changed is put back first.
  const touched = earlier.flatMap((each) => Object.keys(each.forward));
  const present = new Map(Object.entries(PAGE.scene));
  const back = Object.fromEntries(touched.map((key) => [key, present.get(key) ?? null]));
  return [...earlier, { ...supposed, ...fresh, forward: { ...back, ...supposed.forward } }];
}

/** @type {<T>(act: (storage: Storage) => T) => T | null} */
const inStorage = (act) => stored(act, "sessionStorage");
