// With no campaign yet: an example, a list of names, or a file.
import { liveTable } from "../data.js";
import { el } from "../dom.js";
import { capital } from "../text.js";
import { button, part } from "../widgets.js";
import { castFields } from "./cast.js";
import { buttonRow, chooser, field, form, hint, kept, submit } from "./forms.js";
import { EDITIONS, pickers } from "./importing.js";
import { play } from "./playing.js";

export const startScreen = () => kept("start", startParts);

function startParts() {
  /** @param {string} name */
  const example = (name) => button(capital(name), () => play(["init"], { example: name }));
  const named = form(
    (values) => play(["init"], values),
    field("The campaign's title", "title"),
    chooser("Edition", "edition", EDITIONS),
    castFields(),
    buttonRow(submit("Start with these")),
  );
  return el(
    "div",
    { id: "start" },
    el(
      "section",
      {},
      el("h2", {}, "Start a campaign"),
      hint(`It is kept on this computer, as ${liveTable().file}.`),
    ),
    part("from-names", "From a list of names", [named]),
    part("from-file", "From your notes", [
      hint("Drop a spreadsheet, a chart or an Obsidian vault anywhere on this page."),
      buttonRow(pickers()),
    ]),
    part("from-example", "From an example", [buttonRow(liveTable().examples.map(example))]),
  );
}
