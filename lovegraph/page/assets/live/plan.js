// The Plan tab: the co-author, one question at a time.
import { el } from "../dom.js";
import { EDITION } from "../edition.js";
import { NOTHING_PICKED, state, update, world } from "../store.js";
import { asOptions, button, menu } from "../widgets.js";
import { answerPart, asked, callOff, isStale } from "./answers.js";
import { desk, showTab } from "./desk.js";
import {
  buttonRow,
  chooser,
  everyone,
  field,
  forget,
  form,
  hint,
  kept,
  playerNames,
  primary,
  submit,
  tick,
  valuesOf,
} from "./forms.js";
import { statementsIn } from "./saying.js";
import { scenariosView } from "./scenarios.js";
import { playAs, stepFields } from "./witnesses.js";

/**
 * @type {{
 *   view: string,
 *   names: string[],
 *   deal: {words: string[], options: CommandOptions} | null,
 *   future: {rounds: number, supposing: string[]} | null,
 * }}
 */
const planning = { view: "Prep", names: [], deal: null, future: null };

/** @type {Record<string, () => Content>} */
const VIEWS = {
  Prep: () => answerPart(asked("plan", ["prep"])),
  Hooks: () => answerPart(asked("plan", ["hooks"], { near: true })),
  Tragic: () => answerPart(asked("plan", ["hooks"], { tragic: true })),
  Road: roadView,
  Levers: () => answerPart(asked("plan", ["whatif"])),
  Scenarios: scenariosView,
  Shape: () => answerPart(asked("plan", ["analyse"])),
  Tangle: tangleView,
  Simulate: futureView,
};

export function planScreen() {
  const views = Object.keys(VIEWS).filter((view) => EDITION.playsSlots || view !== "Tragic");
  const shown = views.includes(planning.view) ? planning.view : views[0];
  /** @param {string} view */
  const chip = (view) => button(view, () => showPlan(view), { "aria-pressed": view === shown });
  return el(
    "section",
    { id: "plan" },
    el("div", { class: "cast" }, views.map(chip)),
    VIEWS[shown](),
  );
}

/** @param {string} view */
export function showPlan(view, names = state.picked) {
  Object.assign(planning, { view, deal: null });
  if (names.length > 1) planning.names = names;
  showTab("Plan");
}

function roadView() {
  const names = planning.names.filter((name) => world.people.has(name));
  /** @type {Choice<string | null>[]} */
  const options = [[null, "choose"], ...asOptions(everyone())];
  /** @type {(index: number) => (name: string | null) => void} */
  const choose = (index) => (name) => {
    planning.names = Object.assign([...names], { [index]: name }).filter(Boolean);
    update({});
  };
  const places = Array.from({ length: Math.max(2, names.length) }, (_, index) => index);
  return [
    buttonRow(
      "A union of",
      places.map((i) => menu(`Lover ${i + 1}`, options, names[i], choose(i))),
    ),
    names.length > 1 && answerPart(asked("plan", ["plan", ...names])),
  ];
}

function tangleView() {
  /** @param {{difficulty: string, players: boolean, barred: string}} values */
  const dealAnew = ({ difficulty, players, barred }) => {
    const names = barred.split("\n").map((line) => line.trim());
    const seed = 1 + Math.floor(Math.random() * 9999);
    planning.deal = {
      words: ["tangle", ...(players ? playerNames() : [])],
      options: { difficulty, seed, off_limits: names.filter(Boolean) },
    };
    update({});
  };
  const wording = EDITION.playsSlots ? DEALING.slots : DEALING.romances;
  const settings = kept("tangle", () =>
    el(
      "div",
      {},
      field("Who is off limits? One name to a line", "barred", { rows: 2 }),
      hint("A child, a beast, or a player who would rather not. Kin are never paired."),
      chooser(wording.difficulty, "difficulty", wording.difficulties, "knotty"),
      tick(wording.players, "players"),
    ),
  );
  const deal = () => dealAnew(valuesOf(settings));
  const about = hint(wording.about);
  if (!planning.deal)
    return [
      about,
      settings,
      buttonRow(button("Deal", deal, { class: "primary", "data-key": "deal" })),
    ];
  const { words, options } = planning.deal;
  /** @param {PreviewReport} found @returns {Changes} */
  const preview = ({ supposed }) => ({
    ...NOTHING_PICKED,
    step: null,
    supposed: [{ ...supposed, preview: true }],
  });
  /** @type {Asked<PreviewReport>} */
  const answer = asked("plan", words, options, {
    then: (/** @type {PreviewReport} */ found) =>
      desk.tab === "Plan" && planning.deal && preview(found),
  });
  const step = kept("tangle step", stepFields);
  const keep = async () => {
    planning.deal = null;
    showTab("Play");
    if (await playAs(step, words, options)) forget("tangle step");
  };
  const dealt = Boolean(answer?.dealt);
  return [
    settings,
    dealt && step,
    buttonRow(dealt && primary("Keep", keep), button("Deal again", deal, { "data-key": "deal" })),
    answerPart(answer, "Dealing…"),
  ];
}

/**
 * @type {Record<
 *   "slots" | "romances",
 *   {about: string, players: string, difficulty: string, difficulties: Choice[]}
 * >}
 */
const DEALING = {
  slots: {
    about: "A tangle gives a love and a foe to each denizen who has none.",
    players: "Fill the player characters' own empty slots too",
    difficulty: "Outsiders who are jealous of each player's match",
    difficulties: [
      ["gentle", "gentle: none"],
      ["knotty", "knotty: one"],
      ["cruel", "cruel: two or more"],
    ],
  },
  romances: {
    about: "A tangle deals starting romances, with their obstacles and rivals.",
    players: "Player characters may be paired with each other",
    difficulty: "What each player character gets",
    difficulties: [
      ["gentle", "gentle: a romance"],
      ["knotty", "knotty: a romance and a rival"],
      ["cruel", "cruel: two romances, with rivals"],
    ],
  },
};

function futureView() {
  /** @param {{rounds: string, supposing: string}} values */
  const run = ({ rounds, supposing }) => {
    callOff("future");
    planning.future = { rounds: Number(rounds), supposing: statementsIn(supposing) };
    update({});
  };
  const stop = () => (callOff("future"), (planning.future = null), update({}));
  const settings = kept("future", () =>
    form(
      run,
      field("Rounds: turns for everyone", "rounds", {
        type: "number",
        min: 1,
        step: 1,
        value: 10,
        required: true,
      }),
      field("Compare with a future in which… (optional)", "supposing"),
      hint("For several statements, put ; between them. @NAME is a scenario."),
      buttonRow(submit("Play 1,000 futures")),
    ),
  );
  if (!planning.future)
    return [hint("What may come, if everyone follows their heart. It changes nothing."), settings];
  const answer = asked("future", ["simulate"], planning.future, { lasting: true });
  /** @param {string} kind @param {string} text */
  const key = (kind, text) =>
    el("span", { class: `chart key ${kind}` }, el("span", {}, el("i")), text);
  const stale = isStale("future");
  const again = () => (callOff("future"), update({}));
  return [
    settings,
    stale && [
      el("p", { class: "notice", role: "status" }, "Out of date: the campaign has changed since."),
      buttonRow(primary("Play them again", again)),
    ],
    answer?.parts &&
      planning.future.supposing.length > 0 &&
      buttonRow(key("", "as it is"), key("second", "as supposed")),
    el(
      "div",
      { class: stale ? "stale" : null },
      answerPart(answer, "Playing the futures. The table goes on meanwhile."),
    ),
    !answer && button("Stop", stop),
  ];
}
