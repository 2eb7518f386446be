// The Story tab: opening an evening, telling the players a line, recaps and the latest steps.
import { PAGE } from "../data.js";
import { el } from "../dom.js";
import { update } from "../store.js";
import { download } from "../tools.js";
import { button, menu, part } from "../widgets.js";
import { answerPart, asked } from "./answers.js";
import { asOptions, buttonRow, field, form, kept, playerNames, submit } from "./forms.js";
import { play } from "./playing.js";

const telling = { evening: null, viewer: null };

export function storyScreen() {
  const { evening } = PAGE.table;
  const sending = (make) => async (values) => {
    const node = document.activeElement?.closest("form");
    // Words that are asked about stay in their box, to be put another way.
    if ((await make(values))?.events) node?.reset();
  };
  const begin = ({ title }) => ((telling.evening = null), play(["evening", title]));
  const inline = (name, onsubmit, label, action) =>
    kept(name, () =>
      Object.assign(
        form(
          sending(onsubmit),
          field(label, name, { required: name === "tell" }),
          submit(action, { class: null }),
        ),
        { className: "inline" },
      ),
    );
  return [
    el(
      "section",
      {},
      el("h2", {}, evening?.heading ?? "No evening is open yet"),
      inline("title", begin, "The next evening's title, which players see", "Open it"),
      inline(
        "tell",
        ({ tell }) => play(["apply"], { statements: [] }, { tell }),
        "A line for the players",
        "Tell them",
      ),
    ),
    recapPart(),
    el("section", {}, answerPart(asked("log", ["log"]))),
  ];
}

function recapPart() {
  if (!playerNames().includes(telling.viewer) && telling.viewer) telling.viewer = null;
  const answer = asked("recap", ["recap"], telling);
  const choose = (key) => (value) => ((telling[key] = value), update({}));
  const readers = [[null, "you"], ["", "all the players"], ...asOptions(playerNames())];
  const evenings = [[null, "the last evening"], ...(answer?.evenings ?? []).slice(0, -1).reverse()];
  const reader = telling.viewer === null ? "referee" : telling.viewer || "players";
  const save = () =>
    download(new Blob([answer.markdown], { type: "text/markdown" }), `-recap-${reader}.md`);
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(answer.markdown);
    target.textContent = "Copied";
  };
  return part("recap", "Recap", [
    buttonRow(
      "Of",
      menu("Recap of", evenings, telling.evening, choose("evening")),
      "for",
      menu("Recap for", readers, telling.viewer, choose("viewer")),
    ),
    answer?.warnings?.map((text) => el("p", { class: "warning" }, text)),
    answerPart(answer),
    answer?.markdown &&
      buttonRow(
        navigator.clipboard && button("Copy", copy),
        button("Save as a file", save),
        telling.viewer === null && el("small", {}, "It holds secrets."),
      ),
  ]);
}
