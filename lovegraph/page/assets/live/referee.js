// The referee's table: its tabs, and the buttons that it adds to the page's own panel.
import { minors } from "../boundaries.js";
import { liveTable, PAGE } from "../data.js";
import { $, disable, el } from "../dom.js";
import { EDITION } from "../edition.js";
import { changesTheDrawing } from "../main.js";
import { web } from "../stage.js";
import { isPlayersView, isPresent, onUpdate, state, update, world } from "../store.js";
import { listed } from "../text.js";
import { button } from "../widgets.js";
import { answerPart, asked, askedLenses, campaignChanged } from "./answers.js";
import { openAdding, openEditing, openSettings } from "./cast.js";
import { send } from "./connection.js";
import { desk, showTab, tellMessage } from "./desk.js";
import { drawsTo, openDrawing, takeShiftDrags } from "./drawing.js";
import { buttonRow, forget, hint, kept, primary, tick, valuesOf } from "./forms.js";
import { askAboutEdits } from "./held-edit.js";
import { pickers, takeDrops } from "./importing.js";
import { playersScreen } from "./links.js";
import { planScreen, showPlan } from "./plan.js";
import { heard, ignoreDoublePresses, offerText, play, tellFailure } from "./playing.js";
import { romanceTools } from "./romances.js";
import { sayingBox } from "./saying.js";
import { keepingForm } from "./scenarios.js";
import { openSecrecy } from "./secrecy.js";
import { startScreen } from "./starting.js";
import { storyScreen } from "./story.js";
import { keepSuppositions, supposeAfresh } from "./supposing.js";
import { peek, talkScreen } from "./talk.js";
import { listPlays, openPlay } from "./waiting.js";
import { playAs, renderPlayerTicks, stepFields } from "./witnesses.js";

const HOURS_IN_AN_EVENING = 16;
// What the rules do not ask once a play has begun.
/** @type {Record<string, Record<string, string>>} */
const SWITCHES = {
  embrace: { passed: "The dice were settled aloud, and passed" },
  "romance start": { starting: "It predates play, and is free" },
};

/** @type {Role} */
export const REFEREE = {
  tabs: {
    Play() {
      const talk = openPlay();
      return talk ? talkScreen(talk) : desk.form?.();
    },
    Plan: planScreen,
    Story: storyScreen,
    Players: playersScreen,
  },

  instead() {
    const { problems, absent } = liveTable();
    if (problems.length) return kept("broken", brokenScreen, `${problems}`);
    return absent ? (desk.form?.() ?? startScreen()) : null;
  },

  host: {
    offer,
    opening: nextAction,
    story: () => null,
    pastLenses: (before) => askedLenses(["lenses", before], { lasting: true }),
    romanceTools,
    sheetTools: ({ name }) =>
      isPresent() &&
      buttonRow(
        button("Edit", () => openEditing(name)),
        button("Draw a line", () => openDrawing(name)),
        button("Hide or reveal", () => openSecrecy(name)),
      ),
    verdictTools: (hook) =>
      isPresent() &&
      !minors(world, hook).length &&
      buttonRow(button("The road to a union", () => showPlan("Road", hook))),
    castTools: () =>
      buttonRow(
        button("Add characters", openAdding),
        pickers(),
        button("Title and house rules", openSettings),
      ),
    consequences: (statements) => [
      answerPart(asked("whatif", ["whatif", ...statements])),
      keepingForm(statements),
    ],
    takes(name) {
      if (drawsTo(name)) return true;
      if (desk.tab !== "Play" || desk.form) showTab("Play");
      const talk = openPlay();
      if (talk) peek(name);
      else tellMessage();
      return Boolean(talk);
    },
  },

  start() {
    const undo = () => play(["undo"], { step: liveTable().undo?.step });
    $("finder").before(button("Undo", undo, { id: "undo" }));
    $("panel").after(sayingBox());
    $("places").textContent = "Lay out anew";
    $("places").onclick = () => send("places", { places: null }).catch(tellFailure);
    web.network.on("dragEnd", ({ nodes }) => {
      const dragged = nodes.length > 0 && web.nodes.get(nodes[0]);
      if (dragged && !isPlayersView()) savePlace(dragged.name);
    });
    listPlays();
    keepSuppositions();
    ignoreDoublePresses();
    takeDrops();
    takeShiftDrags();
    askAboutEdits();
    onUpdate(renderUndo);
    onUpdate(renderPlayerTicks);
    onUpdate(heard);
  },

  hears(parts) {
    if (parts.scene || parts.timeline) campaignChanged();
    // Any part that is drawn can put them away, so they are worked out again after each.
    if (changesTheDrawing(parts)) supposeAfresh();
  },
};

function renderUndo() {
  const { undo } = liveTable();
  disable($("undo"), !undo, $("fit"));
  $("undo").title = undo ? `Take back: ${undo.told}` : "";
  $("tabs").classList.toggle("asking", Boolean(openPlay()));
}

/** @param {string} name */
const savePlace = (name) =>
  send("places", { places: { [name]: web.placeOf(name) } }).catch(tellFailure);

/** @param {string[]} words @param {Flags} options */
function offer(words, options = {}) {
  const [verb] = words;
  if (verb === "whatif")
    return hint("What is only supposed of an embrace or a union must be played.");
  const supposed = verb === "apply" && state.supposed.length > 0;
  const usual = usualWitnesses(words, supposed);
  const fields = () => {
    const switches = Object.entries(SWITCHES[verb] ?? {}).map(([key, label]) => tick(label, key));
    return el("div", {}, el("div", { class: "switches" }, switches), stepFields(usual));
  };
  // A further supposition does not clear the tick that keeps them all secret.
  const key = supposed ? "offer supposed" : `offer ${verb}`;
  const box = kept(key, fields, JSON.stringify([usual, supposed || words.toSorted()]));
  const act = async () => {
    const result = await playAs(box, words, { ...options, ...valuesOf(box.children[0]) });
    if (!result) return;
    forget(key);
    update(supposed && result.events ? { supposed: [] } : {});
  };
  const text = verb === "apply" && !supposed ? words[1] : offerText(words);
  return el("div", { class: "offer" }, buttonRow(primary(text, act)), box);
}

// What follows from a secret is secret too, unless the referee says otherwise.
/** @param {string[]} words @param {boolean} supposed @returns {Partial<Witnesses>} */
function usualWitnesses([verb, ...names], supposed) {
  if (supposed) return state.supposed.findLast((each) => each.witnesses?.secret)?.witnesses ?? {};
  if (verb === "embrace") return { secret: world.bondOf(names)?.secret };
  const open = world.tragedies.find(({ members }) => members.includes(names[0]));
  return { secret: verb === "tragedy" && open?.secret };
}

function nextAction() {
  if (!isPresent()) return null;
  const { evening } = liveTable();
  const people = [...world.people.values()];
  /** @param {string} text @param {string} label @param {() => unknown} onclick */
  const step = (text, label, onclick) => [el("p", {}, text), buttonRow(primary(label, onclick))];
  const troubles = (PAGE.troubles ?? []).slice(0, 3).map((text) => hint(text));
  if (people.length < 2) return step("First the story needs a cast.", "Add characters", openAdding);
  /** @param {string} text @param {string} what */
  const dealing = (text, what) => step(text, `Deal out ${what}`, () => showPlan("Tangle"));
  const feeling = people.filter(({ love, foe }) => love.length || foe.length).length;
  if (EDITION.playsSlots && !feeling)
    return dealing("Nobody loves or hates anyone yet.", "loves and foes");
  if (world.tragedies.length) {
    const [{ members }] = world.tragedies;
    return [
      el("p", {}, `The tragedy of ${listed(members)} is open.`),
      offer(["tragedy", ...members]),
    ];
  }
  // These may also begin in play, so the lack of them holds no evening up.
  const deal = EDITION.playsSlots
    ? !evening &&
      2 * feeling < people.length &&
      dealing("Most of the cast has no love or foe yet.", "loves and foes")
    : !world.romances.length && dealing("Nobody has a romance yet.", "romances");
  if (evening && Date.now() - Date.parse(evening.opened) < HOURS_IN_AN_EVENING * 3600_000)
    return [el("h2", {}, evening.heading), deal, troubles];
  const text = "When the players sit down, open the evening. Their recap starts there.";
  return [deal, step(text, "Open the evening", () => play(["evening"])), troubles];
}

function brokenScreen() {
  const { file, problems, undo } = liveTable();
  return el(
    "section",
    { id: "broken", role: "alert" },
    el("h2", {}, `${file} cannot be read`),
    el(
      "ul",
      {},
      problems.map((problem) => el("li", {}, el("p", {}, problem))),
    ),
    hint(
      "Mend the file and save it, and play goes on. Meanwhile the players keep what they saw.",
      undo && " Undo puts it back as it was after the last step.",
    ),
  );
}
