// The story so far, on a player's page: the last evening open, and the earlier ones folded.
import { PAGE } from "./data.js";
import { el } from "./dom.js";
import { part } from "./widgets.js";

const openRecaps = new Set([0]);

export const recapText = ({ parts }) =>
  parts.map(({ heading, lines }) => [
    heading && el("h4", {}, heading),
    lines.map((line) => el("p", {}, line)),
  ]);

export function recapsPart() {
  const fold = (recap, index) =>
    el(
      "details",
      {
        open: openRecaps.has(index),
        ontoggle: ({ target }) => openRecaps[target.open ? "add" : "delete"](index),
      },
      el("summary", { "data-key": recap.title }, recap.title),
      recapText(recap),
    );
  return part("recaps", "The story so far", (PAGE.recaps ?? []).map(fold));
}
