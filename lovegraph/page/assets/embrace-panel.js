// What the page says and lights up in the embrace edition.
import { boundaryFact, minors } from "./boundaries.js";
import { showGroup } from "./choices.js";
import { choiceOptions, playBox } from "./commands.js";
import { FOR_PLAYERS } from "./data.js";
import { embraceDeath } from "./deaths.js";
import { el } from "./dom.js";
import {
  bestLead,
  culpritsOf,
  doubtsOf,
  isFree,
  judge,
  ledBy,
  safeHooks,
} from "./embrace-rules.js";
import { curesOf } from "./remedies.js";
import { state } from "./store.js";
import { isSuspect } from "./suspects.js";
import { capital, listed } from "./text.js";
import { inWords } from "./unknowns.js";
import {
  assumption,
  captives,
  choice,
  facts,
  memberRows,
  nameButton,
  nameButtons,
  outcomeBanner,
  part,
  someOf,
  spaced,
} from "./widgets.js";
import { written } from "./world.js";

const SUMMARIES = {
  safe: "rewards, and no tragedy.",
  tragic: "rewards, and then a tragedy.",
  failed: "no rewards, only a tragedy.",
};

// The search is slow, and a world never changes.
/** @type {WeakMap<World, ReturnType<typeof safeHooks>>} */
const SAFE_HOOKS = new WeakMap();

/** @type {Edition} */
export const EMBRACE = {
  playsSlots: true,
  invitation: "Click two or more characters to see how their embrace would end.",

  barred(world, name) {
    if (world.person(name).destroyed) return `${name} is dead, and takes part in nothing.`;
    return world.unions.has(name) && `${name} is in a union, and can be in no embrace.`;
  },

  spotlight(world, hook) {
    const { hostile, jealous } = culpritsOf(world, hook);
    const loveless = surelyLoveless(world, hook);
    const [outsiders, haters] = [jealous, [...hostile, ...jealous]].map((all) =>
      all.map(({ who }) => who),
    );
    /** @param {string} name */
    const within = (name) => hook.includes(name);
    /** @param {Line} line */
    const blames = ({ kind, from, to }) => {
      /** @param {string} who @param {string} whom */
      const one = (who, whom) =>
        within(whom) && (kind === "foe" ? haters : outsiders).includes(who);
      return kind !== "tie" && (one(from, to) || (kind === "mutual" && one(to, from)));
    };
    /** @param {Line} line */
    const astray = ({ kind, from, to }) =>
      (kind === "love" && loveless.includes(from)) ||
      (kind === "mutual" && (loveless.includes(from) || loveless.includes(to)));
    return { blamed: [...loveless, ...haters], blames: (line) => blames(line) || astray(line) };
  },

  verdict(world, hook) {
    if (minors(world, hook).length) {
      const banner = outcomeBanner(
        "Off limits",
        "bad",
        "No embrace is suggested for anyone under 18.",
      );
      return [
        banner,
        facts([boundaryFact(world, hook)]),
        memberRows(world, hook, { frivolous: false }),
      ];
    }
    const verdict = judge(world, hook, state);
    const { outcome, odds, best_initiator: best } = verdict;
    const doubts = doubtsOf(world, hook);
    const sure = doubts.possible.length === 1;
    const better =
      best.culminate.beats(odds.culminate) && `\nWith ${best.who} initiating: ${best.culminate}.`;
    const blamed = [...new Set(EMBRACE.spotlight(world, hook).blamed)];
    const cause = blamed.length > 0 && [" Because of ", nameButtons(blamed.slice(0, 6)), "."];
    const doubt = sure
      ? `it is ${outcome}, if it can take place`
      : `it could be ${listed(doubts.possible, "or")}`;
    return [
      sure && !doubts.hindered
        ? outcomeBanner(capital(outcome), outcome === "safe" ? "good" : "bad", [
            `${listed(hook)}: ${SUMMARIES[outcome]}`,
            cause,
          ])
        : outcomeBanner("Uncertain", "unsure", `${listed(hook)}: ${doubt}.`),
      nextCommand(world, hook),
      facts([
        ...conditionFacts(world, verdict, doubts),
        ["safe if", sure && curesOf(world, verdict).join("\n")],
        ["focus", sure && focusText(verdict)],
        ["bond", sure && bondText(verdict.bond)],
        ["odds", [`${odds.culminate} that the dice get that far.`, better]],
        ["unknown", inWords(doubts.unknown)],
        ["assumed", assumption(world, "influence", verdict.assumed)],
        boundaryFact(world, hook),
        ["note", [...hindrances(world, hook), ...captives(world, hook)].join("\n")],
      ]),
      memberRows(world, hook, { frivolous: true }),
    ];
  },

  overview(world) {
    const { hooks, partial } = SAFE_HOOKS.get(world) ?? safeHooks(world);
    SAFE_HOOKS.set(world, { hooks, partial });
    /** @param {string[]} hook @param {string} [note] */
    const offer = (hook, note) => choice(listed(hook), note, () => showGroup(hook));
    /** @param {string[]} hook */
    const safe = (hook) => {
      const { who, culminate } = bestLead(world, hook);
      const assumed = hook.some((name) => world.person(name).scores.influence === undefined);
      const unsure = FOR_PLAYERS && doubtsOf(world, hook).possible.length > 1;
      const note = unsure ? "uncertain" : `${culminate.percent}${assumed ? ", assumed" : ""}`;
      return offer(ledBy(hook, who), note);
    };
    const bonds = world.bonds.filter(({ members }) => members.every((name) => isFree(world, name)));
    /** @param {Bond} bond */
    const outlook = (bond) => {
      const { possible } = FOR_PLAYERS
        ? doubtsOf(world, bond.members)
        : { possible: [judge(world, bond.members).outcome] };
      return `${written(bond)} · ${possible.length > 1 ? "uncertain" : possible[0]}`;
    };
    return [
      part(
        "open",
        "Open tragedies",
        world.tragedies.map(({ members }) => offer(members)),
      ),
      part("safe", FOR_PLAYERS ? "Safe, for all you know" : "Safe hooks", [
        hooks.length
          ? someOf(hooks, safe)
          : el(
              "p",
              { class: "faint" },
              partial || FOR_PLAYERS ? "None was found." : "There is none just now.",
            ),
        partial && el("p", { class: "faint" }, "The search stopped early, so there may be more."),
      ]),
      part(
        "bonds",
        "Bonds",
        someOf(bonds, (bond) => offer(bond.members, outlook(bond))),
      ),
    ];
  },

  death: embraceDeath,
  links: () => [],
  sheets: () => [],
};

// What must be done first, if the embrace cannot be played just now.
/** @param {World} world @param {string[]} hook */
function nextCommand(world, hook) {
  const open = world.tragedies.find(({ members }) => members.some((name) => hook.includes(name)));
  if (open) return playBox(["tragedy", ...open.members]);
  if (world.person(hook[0]).initiated)
    return playBox(["apply", `${world.quoted(hook[0])} regains the attempt`]);
  return playBox(["embrace", ...hook], choiceOptions(hook, ["frivolous", "bonus", "penalty"]));
}

/** @param {World} world @param {string[]} hook */
const surelyLoveless = (world, hook) =>
  culpritsOf(world, hook).loveless.filter((name) => !world.unknown(name, "love"));

const MARKS = {
  held: ["good", "✓ Held. "],
  broken: ["bad", "✗ Broken. "],
  unknown: ["unsure", "? Unknown. "],
};

/** @param {World} world @param {Verdict} verdict @param {Doubts} doubts */
function conditionFacts(world, { hook, hostile, jealous }, doubts) {
  const loveless = surelyLoveless(world, hook);
  /** @param {Slot} key @param {string} one @param {string} many */
  const whom = (key, one, many) => {
    const names = hook.filter((name) => world.unknown(name, key));
    return `You do not know whom ${listed(names)} ${names.length > 1 ? many : one}.`;
  };
  const unread = [...new Set(doubts.unknown.map(({ who }) => who))].filter(
    (n) => !hook.includes(n),
  );
  const suspects = unread.filter((name) => isSuspect(world, name, hook));
  const few =
    suspects.length > 4 ? [...suspects.slice(0, 3), `${suspects.length - 3} more`] : suspects;
  const others = unread.length ? ", and only kin or those off limits could be" : "";
  const unsure = {
    love: whom("love", "loves", "love"),
    peace: whom("foe", "hates", "hate"),
    discretion: jealous.length
      ? `${listed(jealous.map(({ who }) => who))} would be jealous, if alive.`
      : `Nobody you know of is jealous${few.length ? `, but ${listed(few, "or")} could be` : others}.`,
  };
  /** @param {Condition} name @param {string} held @param {Content[]} lines @returns {Fact} */
  const fact = (name, held, lines) => {
    const state = doubts.conditions[name];
    const [mood, mark] = MARKS[state];
    const known = lines.length ? spaced(lines, "\n") : held;
    const text = state === "unknown" ? unsure[name] : known;
    return [name, el("span", { class: mood }, el("b", {}, mark), text)];
  };
  /** @param {Verdict["jealous"][number]} outsider */
  const resents = ({ who, loves, foes }) => [
    nameButton(who),
    ` loves ${listed(loves)} and hates ${listed(foes)}.`,
  ];
  return [
    fact(
      "love",
      "All love someone here.",
      loveless.map((name) => [nameButton(name), " loves nobody in the hook."]),
    ),
    fact(
      "peace",
      "Nobody has a foe here.",
      hostile.map(({ who, foes }) => [nameButton(who), ` hates ${listed(foes)}.`]),
    ),
    fact(
      "discretion",
      `${FOR_PLAYERS ? "Nobody you know of" : "No outsider"} is jealous.`,
      jealous.map(resents),
    ),
  ];
}

/** @param {Verdict} verdict */
function focusText({ hook, focus, outcome }) {
  if (outcome === "failed") return "No change.";
  const told = [
    [1, "+1"],
    [-1, "−1"],
    [0, "None left to lose"],
  ].map(([change, words]) => {
    const names = hook.filter((_, index) => focus[index] === change);
    return names.length ? `${words} for ${listed(names)}.` : "";
  });
  return told.filter(Boolean).join(" ");
}

/** @param {Verdict["bond"]} step */
function bondText(step) {
  if (!step) return "None starts.";
  if (!step.before) return `A new bond starts, called ${step.name}.`;
  if (step.after === "union") return `${step.name}* becomes a union.`;
  if (step.after !== step.before) return `${step.name} deepens to ${step.name}*.`;
  return step.after === "deep"
    ? `${step.name}* stays deep; a union needs a safe embrace, all intimate.`
    : `${step.name} stays as it is.`;
}

/** @param {World} world @param {string[]} hook */
function hindrances(world, hook) {
  const open = world.tragedies.filter(({ members }) => members.some((name) => hook.includes(name)));
  const spent = world.person(hook[0]).initiated ? [`${hook[0]} has spent their attempt.`] : [];
  return [...open.map(({ members }) => `The tragedy of ${listed(members)} is open.`), ...spent];
}
