// The Story tab: opening an evening, telling the players a line, recaps and the latest steps.
import { liveTable } from "../data.js";
import { el } from "../dom.js";
import { update } from "../store.js";
import { download } from "../tools.js";
import { asOptions, button, menu, part } from "../widgets.js";
import { answerPart, asked } from "./answers.js";
import { buttonRow, field, form, kept, playerNames, submit } from "./forms.js";
import { play } from "./playing.js";

const RECENT_STEPS = 30;
/** @type {{evening: number | null, viewer: string | null}} */
const telling = { evening: null, viewer: null };

export function storyScreen() {
  const { evening } = liveTable();
  /** @typedef {(values: Record<string, string>) => ReturnType<typeof play>} Sending */
  /** @type {(make: Sending) => (values: Record<string, string>) => Promise<void>} */
  const sending = (make) => async (values) => {
    const node = document.activeElement?.closest("form");
    // Words that are asked about stay in their box, to be put another way.
    if ((await make(values))?.events) node?.reset();
  };
  /** @type {Sending} */
  const begin = ({ title }) => ((telling.evening = null), play(["evening", title]));
  /** @param {string} name @param {Sending} onsubmit @param {string} label @param {string} action */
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
    stepsPart(),
  ];
}

// The latest comes first, since it is the likeliest to be taken back.
function stepsPart() {
  const answer = asked("log", ["log"], { last: RECENT_STEPS, undos: false });
  const parts = answer?.parts?.map((each) => ({ ...each, cards: each.cards.toReversed() }));
  const latest = parts ? { title: "", parts: parts.toReversed() } : answer;
  return part("steps", `The latest steps, up to ${RECENT_STEPS}`, [answerPart(latest)]);
}

function recapPart() {
  if (telling.viewer && !playerNames().includes(telling.viewer)) telling.viewer = null;
  /** @type {Asked<RecapReport>} */
  const answer = asked("recap", ["recap"], telling);
  const markdown = answer?.markdown ?? "";
  /** @param {Partial<typeof telling>} choice */
  const choose = (choice) => (Object.assign(telling, choice), update({}));
  /** @type {Choice<string | null>[]} */
  const readers = [[null, "you"], ["", "all the players"], ...asOptions(playerNames())];
  /** @type {Choice<number | null>[]} */
  const evenings = [[null, "the last evening"], ...(answer?.evenings ?? []).slice(0, -1).reverse()];
  const reader = telling.viewer === null ? "referee" : telling.viewer || "players";
  const save = () =>
    download(new Blob([markdown], { type: "text/markdown" }), `-recap-${reader}.md`);
  /** @param {{currentTarget: HTMLElement}} event */
  const copy = async ({ currentTarget: target }) => {
    await navigator.clipboard.writeText(markdown);
    target.textContent = "Copied";
  };
  return part("recap", "Recap", [
    buttonRow(
      "Of",
      menu("Recap of", evenings, telling.evening, (evening) => choose({ evening })),
      "for",
      menu("Recap for", readers, telling.viewer, (viewer) => choose({ viewer })),
    ),
    answer?.warnings?.map((text) => el("p", { class: "warning" }, text)),
    answerPart(answer),
    markdown &&
      buttonRow(
        navigator.clipboard && button("Copy", copy),
        button("Save as a file", save),
        telling.viewer === null && el("small", {}, "It holds secrets."),
      ),
  ]);
}
