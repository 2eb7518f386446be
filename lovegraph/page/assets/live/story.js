// The Story tab: opening an evening, telling the players a line, recaps and the latest steps.
import { liveTable } from "../data.js";
import { el } from "../dom.js";
import { update } from "../store.js";
import { download } from "../tools.js";
import { asOptions, button, menu, part } from "../widgets.js";
import { answerPart, asked } from "./answers.js";
import { buttonRow, field, form, kept, playerNames, submit } from "./forms.js";
import { play, whenSaved } from "./playing.js";
import { playerTicks, tickedIn } from "./witnesses.js";

const RECENT_STEPS = 30;
/** @type {{evening: number | null, viewer: string | null}} */
const telling = { evening: null, viewer: null };

export function storyScreen() {
  const heading = el("h2", {}, liveTable().evening?.heading ?? "No evening is open yet");
  return [
    el("section", {}, heading, kept("title", eveningForm), kept("tell", wordForm)),
    recapPart(),
    stepsPart(),
  ];
}

/** @param {string} label @param {string} name @param {HTMLElement} action */
const inline = (label, name, action) =>
  el("div", { class: "inline" }, field(label, name, { required: name === "tell" }), action);

function eveningForm() {
  /** @param {{title: string}} fields */
  const begin = async ({ title }) => {
    telling.evening = null;
    whenSaved(await play(["evening", title]), () => node.reset());
  };
  const action = submit("Open it", { class: null });
  const node = form(begin, inline("The next evening's title, which players see", "title", action));
  return node;
}

function wordForm() {
  /** @param {{tell: string}} fields */
  const send = async ({ tell }) => {
    const result = await play(["apply"], { statements: [], seen_by: tickedIn(node) }, { tell });
    whenSaved(result, () => (node.reset(), nameHearers()));
  };
  const action = submit("Tell everyone", { class: null });
  const nameHearers = () => {
    const hearers = tickedIn(node);
    action.textContent = `Tell ${hearers.length > 1 ? `these ${hearers.length}` : (hearers[0] ?? "everyone")}`;
  };
  const node = form(
    send,
    inline("A line for the players", "tell", action),
    playerTicks("Only for"),
  );
  node.onchange = nameHearers;
  return node;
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
