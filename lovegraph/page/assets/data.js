// What Python put in the page. `PAGE` is filled anew when the page takes a new scene.
import { $ } from "./dom.js";

/** @type {{page: Page, options: vis.Options}} */
const DATA = JSON.parse($("data").textContent);
export const { page: PAGE, options: OPTIONS } = DATA;

export const FOR_PLAYERS = PAGE.viewer !== null;
export const NOBODY = FOR_PLAYERS ? "nobody you know of" : "nobody";
export const steps = () => PAGE.timeline ?? [];

export function liveTable() {
  if (!PAGE.table) throw new Error("Only the referee's live page has a table.");
  return PAGE.table;
}
