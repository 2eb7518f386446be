// What the page says and lights up in the kiss edition.
import { boundaryFact, minors } from "./boundaries.js";
import { showGroup } from "./choices.js";
import { choiceOptions, playBox } from "./commands.js";
import { FOR_PLAYERS, NOBODY } from "./data.js";
import { kissDeath } from "./deaths.js";
import { el } from "./dom.js";
import { HOST } from "./host.js";
import { kissDoubts } from "./kiss-doubts.js";
import { foresee, grudgesAgainst, sharedRomances } from "./kiss-rules.js";
import { toggled } from "./lists.js";
import { state, update } from "./store.js";
import { capital, listed } from "./text.js";
import { inWords } from "./unknowns.js";
import {
  asOptions,
  assumption,
  captives,
  choice,
  facts,
  memberRows,
  menu,
  outcomeBanner,
  part,
  someOf,
} from "./widgets.js";

/** @param {World} world @param {string[]} people */
const chosenRomance = (world, people) => {
  const shared = sharedRomances(world, people);
  return shared.find(({ name }) => name === state.romance) ?? shared.at(0);
};

/** @type {Edition} */
export const KISS = {
  playsSlots: false,
  invitation: "Click two or more characters for the odds of their kiss and their romance sheet.",

  barred: (world, name) =>
    Boolean(world.person(name).destroyed) && `${name} is dead, and takes part in nothing.`,

  spotlight(world, people) {
    const romance = chosenRomance(world, people);
    return {
      blamed: people.filter((name) => world.person(name).interference),
      blames: (line) =>
        ["rival", "grudge"].includes(line.kind) &&
        people.includes(line.to) &&
        (line.kind === "grudge" || line.key === romance?.key),
      lights: (link) => "romance" in link && link.members.some((name) => people.includes(name)),
    };
  },

  verdict(world, people) {
    const [shared, romance] = [sharedRomances(world, people), chosenRomance(world, people)];
    const grudges = grudgesAgainst(world, people).map(({ name }) => name);
    const grudge = grudges.filter((name) => state.grudge.includes(name));
    const forecast = foresee(world, people, romance, { ...state, grudge });
    const { reasons, playable, cost, odds, happens, alerted, interference } = forecast;
    /** @type {Score[]} */
    const scores = ["heart", "wits"];
    /** @param {Score} key */
    const unset = (key) => people.filter((name) => world.person(name).scores[key] === undefined);
    const assumed = scores
      .map((key) => assumption(world, key, unset(key)))
      .join(" ")
      .trim();
    const { unknown, barred } = kissDoubts(world, people, romance, { ...state, grudge });

    const options = asOptions(shared.map(({ name }) => name));
    const which = romance && shared.length > 1 && { romance: romance.name };
    const choices = { ...which, grudge, ...choiceOptions(people, ["bonus", "penalty"]) };
    const free = people.every((name) => !world.romancesOf(name).some((each) => world.locked(each)));
    const adults = !minors(world, people).length;
    const next = romance
      ? adults && playable && playBox(["kiss", ...people], choices)
      : adults && free && playBox(["romance start", ...people]);
    let banner = outcomeBanner("Allowed", "good", `${listed(people)} may kiss.`);
    if (unknown.length && !barred) {
      const doubts = [`${listed(people)} may kiss, for all you know.`];
      banner = outcomeBanner("Uncertain", "unsure", (reasons.length ? reasons : doubts).join("\n"));
    } else if (!adults) {
      banner = outcomeBanner("Off limits", "bad", "No kiss is suggested for anyone under 18.");
    } else if (reasons.length) {
      const advice = next && playable ? " First they must meet." : "";
      const word = FOR_PLAYERS && next && !romance ? "No kiss yet" : "Not allowed";
      banner = outcomeBanner(word, "bad", reasons.join("\n") + advice);
    }
    return [
      banner,
      next,
      memberRows(world, people, { frivolous: false }),
      oddsBar(odds),
      facts([
        ["unknown", inWords(unknown)],
        [
          "romance",
          shared.length > 1 &&
            menu("Romance", options, romance?.name, (name) => update({ romance: name })),
        ],
        ["Grudge", grudges.map(grudgeSwitch)],
        ["passion", `${odds.passion}`],
        ["interruption", `${odds.interruption}`],
        [
          "tragedy",
          `${odds.tragedy}, on ${interference ? "any failure, through interference" : "a fumble"}.`,
        ],
        ["wits", `${listed(people.map((name, index) => `${name} ${cost[index] || "a check"}`))}.`],
        ["happens", happens.ways !== happens.throws && `${happens}, by the horde's wits.`],
        ["would hear", `${listed(alerted) || capital(NOBODY)}, of a tragedy.`],
        boundaryFact(world, people),
        ["assumed", assumed],
        ["note", captives(world, people).join("\n")],
      ]),
      romance &&
        el(
          "div",
          { class: "romance" },
          romanceSheet(romance),
          HOST.romanceTools?.(romance, "verdict"),
        ),
    ];
  },

  overview(world) {
    /** @param {Romance} romance */
    const offer = (romance) => {
      const living = world.living(romance.participants);
      const note = world.locked(romance)
        ? "union"
        : `passion ${romance.passion}, dedication ${romance.dedication}`;
      return choice(romance.name, note, () => showGroup(living, { romance: romance.name }));
    };
    return part("romances", "Romances", someOf(world.romances, offer));
  },

  death: kissDeath,

  links: (world, name) => world.romancesOf(name).map((romance) => ["romance", folded(romance)]),

  sheets: (world) =>
    world.romances.map((romance) => el("section", { class: "printed" }, romanceSheet(romance))),
};

// Whether each romance's sheet is open, once the reader has opened or shut it.
/** @type {Map<string, boolean>} */
const OPENED = new Map();

/** @param {Romance} romance */
function folded(romance) {
  const { name } = romance;
  const onclick = () => OPENED.set(name, !details.open);
  /** @type {HTMLDetailsElement} */
  const details = el(
    "details",
    { open: OPENED.get(name) ?? name === state.romance },
    el("summary", { onclick, "data-key": `romance ${name}` }, name),
    romanceSheet(romance),
    HOST.romanceTools?.(romance, "sheet"),
  );
  return details;
}

/** @param {string} name */
function grudgeSwitch(name) {
  const onchange = () => update({ grudge: toggled(state.grudge, name) });
  const box = {
    type: "checkbox",
    checked: state.grudge.includes(name),
    "data-key": name,
    onchange,
  };
  return el("label", {}, el("input", box), ` ${name} buys interference\n`);
}

/** @param {Romance} romance */
function romanceSheet(romance) {
  /** @type {Fact[]} */
  const lines = Object.entries(romance.sheet);
  const afterUnion = lines.findIndex(([label]) => label === "union") + 1;
  if (afterUnion) lines.splice(afterUnion, 0, ["obstacles", obstacleList(romance)]);
  else lines.push(["sheet", "The supposed death changes it. Make it so to see how."]);
  return [
    el("h2", {}, romance.name),
    el("small", {}, listed(romance.participants), romance.secret && " (secret)"),
    romance.notes && el("p", {}, romance.notes),
    facts([...lines, ["referee", romance.referee_notes]]),
  ];
}

/** @param {Romance} romance */
function obstacleList({ obstacles, conditions }) {
  /** @param {ConditionRecord} condition */
  const line = ({ text, met, times }) => {
    const [mark, label] = met === times ? ["✓", "Met:"] : ["○", "Not yet:"];
    return el(
      "li",
      {},
      el("span", { role: "img", "aria-label": label }, mark),
      ` ${text}`,
      met > 0 && met < times && ` (${met} of ${times})`,
    );
  };
  return obstacles.map((name, index) => [
    el("div", {}, `${index + 1}. ${name}`),
    el("ul", { class: "conditions" }, conditions[index].map(line)),
  ]);
}

/** @param {Record<string, Odds>} odds */
function oddsBar(odds) {
  /** @param {Odds} odds */
  const share = ({ ways, throws }) => Number((ways * 1000n) / throws);
  /** @param {[string, Odds]} entry */
  const piece = ([kind, each]) => el("i", { class: kind, style: `flex: ${share(each)}` });
  return el("div", { class: "bar", "aria-hidden": "true" }, Object.entries(odds).map(piece));
}
