// A player's own road to a union, which the server works out from their view alone.
import { PAGE } from "../data.js";
import { el } from "../dom.js";
import { update } from "../store.js";
import { asOptions, menu } from "../widgets.js";
import { answerPart, asked } from "./answers.js";
import { buttonRow, everyone, hint } from "./forms.js";
import { isEligible } from "./inviting.js";

/** @type {string | null} */
let chosen = null;

export function adviceScreen() {
  const others = everyone().filter((name) => name !== PAGE.viewer && isEligible(name));
  const names = others.filter((name) => name === chosen);
  /** @type {Choice<string | null>[]} */
  const options = [[null, "your own match"], ...asOptions(others)];
  /** @param {string | null} name */
  const choose = (name) => {
    chosen = name;
    update({});
  };
  const route = `advice?${new URLSearchParams(names.map((name) => ["with", name]))}`;
  return el(
    "section",
    { id: "advice" },
    buttonRow("A union with", menu("With whom", options, names[0] ?? null, choose)),
    answerPart(asked("advice", names, {}, { route })),
    hint("This rests on what you know. Nobody is told that you asked."),
  );
}
