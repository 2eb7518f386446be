// What a player has just seen or been told. It stays in sight until they dismiss it.
import { PAGE } from "../data.js";
import { $, el, redraw } from "../dom.js";
import { cross } from "../widgets.js";
import { recall, remember } from "./memory.js";

/** @typedef {{since: number, dismissed: string[]}} Heard */

// To a page that is opened for the first time, all that has happened is old.
/** @type {Heard} */
let heard = { since: PAGE.news?.at(-1)?.number ?? 0, dismissed: [] };
/** @type {Passage[]} */
let announced = [];

/** @param {Passage} passage */
const keyOf = ({ number, kind }) => `${number} ${kind}`;

export function startAnnouncing() {
  $("message").before(el("div", { id: "news", role: "log", "aria-label": "News", tabindex: -1 }));
  remember("heard", recall("heard", heard));
  addEventListener("storage", () => announce());
  announce();
}

export function announce(news = PAGE.news ?? []) {
  // Another tab may have dismissed something.
  heard = recall("heard", heard);
  const [before, dismissed] = [announced, new Set(heard.dismissed)];
  announced = news.filter((each) => each.number > heard.since && !dismissed.has(keyOf(each)));
  if (JSON.stringify(announced) === JSON.stringify(before)) return;
  const lines = announced.map(({ text, kind }) => el("p", { "data-kind": kind }, text));
  const list = el("div", { tabindex: 0 }, lines);
  const box = el("div", { class: "unsure" }, list, cross("Dismiss", dismiss));
  redraw($("news"), [lines.length > 0 && box]);
  const fresh = announced.findIndex((each) => !before.map(keyOf).includes(keyOf(each)));
  if (fresh > 0) list.scrollTop = lines[fresh].offsetTop - lines[0].offsetTop;
}

function dismiss() {
  heard.dismissed.push(...announced.map(keyOf));
  remember("heard", heard);
  announce();
}
