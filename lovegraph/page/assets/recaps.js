// The story so far, on a player's page: the last evening open, and the earlier ones folded.
import { PAGE } from "./data.js";
import { el } from "./dom.js";
import { part } from "./widgets.js";

const openRecaps = new Set([0]);

/** @param {Recap} recap */
export const recapText = ({ parts }) =>
  parts.map(({ heading, lines }) => [
    heading && el("h4", {}, heading),
    lines.map((line) => el("p", {}, line)),
  ]);

export function recapsPart() {
  /** @param {Recap} recap @param {number} index */
  const fold = (recap, index) =>
    el(
      "details",
      {
        open: openRecaps.has(index),
        ontoggle: ({ currentTarget }) => openRecaps[currentTarget.open ? "add" : "delete"](index),
      },
      el("summary", { "data-key": recap.title }, recap.title),
      recapText(recap),
    );
  return part("recaps", "The story so far", (PAGE.recaps ?? []).map(fold));
}
