// What a picture must say of itself, once it has left the screen that it was made on.
import { steps } from "./data.js";
import { isPast, state, suppositions } from "./store.js";
import { counted, listed } from "./text.js";

/** @type {[keyof Marks, string][]} */
const MARKS = [
  ["frivolous", "Frivolous"],
  ["bonus", "With a bonus"],
  ["penalty", "With a penalty"],
];

export function captionLines() {
  const { picked, focus, only, grudge } = state;
  const supposed = suppositions().flatMap(({ statements }) => statements);
  const marks = MARKS.map(([key, label]) => {
    const names = picked.filter((name) => state[key].includes(name));
    return names.length > 0 && `${label}: ${listed(names)}.`;
  });
  const spent = grudge.length > 0 && `With the Grudge of ${listed(grudge)}.`;
  const hook = [`If ${listed(picked)} came together.`, ...marks, spent].filter(Boolean).join(" ");
  return [
    isPast() && pastLine(),
    supposed.length > 0 && `Only supposed: ${supposed.join("; ")}.`,
    picked.length > 1 && hook,
    only && `Only ${only} is shown.`,
    focus && `Within ${counted(focus.depth, "step")} of ${focus.name}.`,
  ].filter(Boolean);
}

function pastLine() {
  const { number, day, told } = steps()[(state.step ?? 0) - 1] ?? {};
  if (told) return `In the past, after step ${number} on ${day}: ${told}`;
  return `In the past, before step ${steps()[0].number}.`;
}
