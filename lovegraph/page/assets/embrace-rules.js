// The embrace edition's verdict and safe hooks. Tests hold these equal to Python's.
import { blend } from "./blend.js";
import { mayEmbrace } from "./boundaries.js";
import { modifier, Odds, product, waysUpTo } from "./dice.js";
import { lookUp, tabulated } from "./lists.js";
import { ranked } from "./suspects.js";
import { hidden } from "./unknowns.js";

const HOOK_SIZE = 6;
const SEARCH_STEPS = 30000;
/** @type {Condition[]} */
const CONDITIONS = ["love", "peace", "discretion"];
// By how many conditions are broken.
/** @type {Outcome[]} */
const OUTCOMES = ["safe", "tragic", "tragic", "failed"];

/** @param {World} world @param {string} name */
export const isFree = (world, name) => !world.person(name).destroyed && !world.unions.has(name);

/** @param {World} world @param {string[]} hook */
export function culpritsOf(world, hook) {
  /** @param {string[]} slot */
  const inside = (slot) => hook.filter((name) => slot.includes(name));
  /** @param {string} who */
  const feelings = (who) => ({
    who,
    loves: inside(world.loves(who)),
    foes: inside(world.person(who).foe),
  });
  const admirers = new Set(hook.flatMap((name) => world.lovers.get(name) ?? []));
  const outsiders = [...admirers].filter((name) => !hook.includes(name) && isFree(world, name));
  return {
    loveless: hook.filter((name) => !feelings(name).loves.length),
    hostile: hook
      .map(feelings)
      .filter(({ foes }) => foes.length)
      .map(({ who, foes }) => ({ who, foes })),
    jealous: outsiders
      .sort()
      .map(feelings)
      .filter(({ foes }) => foes.length),
  };
}

// What the verdict cannot be sure of. Each condition reads keys that no other reads.
/** @param {World} world @param {string[]} hook */
export function doubtsOf(world, hook) {
  const { loveless, hostile, jealous } = culpritsOf(world, hook);
  /** @type {Slot[]} */
  const keys = ["love", "foe"];
  /** @param {string} name @param {Slot} key */
  const reaches = (name, key) =>
    (key === "love" ? world.loves(name) : world.person(name).foe).some((n) => hook.includes(n));
  const able = [...world.people.keys()].filter(
    (name) =>
      !hook.includes(name) &&
      isFree(world, name) &&
      keys.every((key) => world.unknown(name, key) || reaches(name, key)),
  );
  const suspects = ranked(world, able, hook);
  /** @param {string[]} names @param {Slot} slot */
  const slots = (names, slot) => names.map((who) => ({ who, slot }));
  const open = {
    love: slots(loveless, "love"),
    peace: slots(
      hook.filter((name) => world.unknown(name, "foe")),
      "foe",
    ),
    discretion: [
      ...suspects.flatMap((who) =>
        keys.filter((key) => !reaches(who, key)).map((slot) => ({ who, slot })),
      ),
      ...hidden(world, "destroyed", suspects),
    ],
  };
  const broken = {
    love: loveless.some((name) => !world.unknown(name, "love")),
    peace: hostile.length > 0,
    discretion: jealous.some(({ who }) => !world.unknown(who, "destroyed")),
  };
  const conditions = tabulated(CONDITIONS, (name) => {
    if (broken[name]) return "broken";
    return open[name].length ? "unknown" : "held";
  });
  const unsettled = CONDITIONS.filter((name) => conditions[name] === "unknown");
  const least = CONDITIONS.filter((name) => broken[name]).length;
  const most = least + unsettled.length;
  // One condition decides only if the other two can both hold, or both break.
  const deciding = least && most < 3 ? [] : unsettled;
  const hindrances = [
    ...hidden(world, "destroyed", hook),
    ...hidden(world, "initiated", hook.slice(0, 1)),
  ];
  return {
    possible: [...new Set(OUTCOMES.slice(least, most + 1))],
    unknown: [
      ...deciding.flatMap((name) => open[name]),
      ...hindrances,
      ...hidden(world, "influence", hook),
    ],
    // Whether an unknown key could keep it from taking place at all.
    hindered: hindrances.length > 0,
    conditions,
  };
}

/** @param {World} world @param {string[]} hook @param {Partial<Marks>} marks */
function oddsOf(world, hook, { frivolous = [], bonus = [], penalty = [] } = {}) {
  const { rules } = world;
  const targets = hook.map((name, guest) => {
    const up = bonus.includes(name) || (guest > 0 && frivolous.includes(name));
    const down = penalty.includes(name) || (!guest && hook.length > 2);
    const tone = guest && frivolous.includes(hook[0]) ? rules.frivolous_invitation : 0;
    return world.score(name, "influence") + tone + modifier(rules, up, down);
  });
  const checks = BigInt(hook.length - 1);
  return new Odds(product(targets.map(waysUpTo)) ** checks, 216n ** (BigInt(hook.length) * checks));
}

/** @param {string[]} hook @param {string} name */
export const ledBy = (hook, name) => [name, ...hook.filter((member) => member !== name)];

/** @param {World} world @param {string[]} hook @param {Partial<Marks>} [choices] */
export function bestLead(world, hook, choices) {
  const leads = hook.map((who) => ({ who, culminate: oddsOf(world, ledBy(hook, who), choices) }));
  return leads.reduce((best, lead) => (lead.culminate.beats(best.culminate) ? lead : best));
}

/** @param {World} world @param {string[]} hook @param {Partial<Marks>} choices */
export function judge(world, hook, choices = {}) {
  const culprits = culpritsOf(world, hook);
  const outcome = OUTCOMES[Object.values(culprits).filter((c) => c.length).length];
  const light = hook.filter((name) => choices.frivolous?.includes(name));
  /** @param {string} name */
  const focusOf = (name) => {
    if (outcome === "failed") return 0;
    if (!light.length || light.includes(name)) return 1;
    const { focus, unknown } = world.person(name);
    return focus || unknown.includes("focus") ? -1 : 0;
  };
  return {
    hook,
    outcome,
    ...culprits,
    focus: hook.map(focusOf),
    bond: bondStep(world, hook, outcome, light.length),
    odds: { culminate: oddsOf(world, hook, choices) },
    best_initiator: bestLead(world, hook, choices),
    assumed: hook.filter((name) => world.person(name).scores.influence === undefined),
  };
}

/**
 * @param {World} world
 * @param {string[]} hook
 * @param {Outcome} outcome
 * @param {number} frivolous
 * @returns {{name: string, before: Stage | null, after: Stage} | null}
 */
function bondStep(world, hook, outcome, frivolous) {
  const bond = world.bondOf(hook);
  if (!bond && (outcome === "failed" || frivolous === hook.length)) return null;
  if (!bond) return { name: blend(world, hook), before: null, after: "bond" };
  const climbs =
    !frivolous && (outcome === "safe" || (outcome === "tragic" && bond.stage !== "deep"));
  const next = bond.stage === "deep" ? "union" : "deep";
  return { name: bond.name, before: bond.stage, after: climbs ? next : bond.stage };
}

// The chordless cycles of love that nobody spoils, smallest first.
/** @param {World} world */
export function safeHooks(world) {
  const free = [...world.people.keys()].filter((name) => isFree(world, name));
  const order = new Map(free.map((name, index) => [name, index]));
  const loves = new Map(
    free.map((name) => [name, world.loves(name).filter((love) => order.has(love))]),
  );
  /** @type {string[][]} */
  const hooks = [];
  let steps = SEARCH_STEPS + 3 * HOOK_SIZE * free.length;
  /** @param {string[]} path @param {number} size */
  const grow = (path, size) => {
    const loved = lookUp(loves, path[path.length - 1]);
    const back = loved.filter((love) => path.includes(love));
    if (back.length) {
      if (path.length < size || back.length > 1 || back[0] !== path[0]) return;
      const { hostile, jealous } = culpritsOf(world, path);
      steps -= size;
      const safe = !hostile.length && !jealous.length;
      if (safe && mayEmbrace(world, path)) hooks.push(path);
      return;
    }
    for (const next of path.length < size ? loved : []) {
      if (--steps < 0) return;
      const shortcut = () => path.slice(0, -1).some((name) => lookUp(loves, name).includes(next));
      if (lookUp(order, next) > lookUp(order, path[0]) && !shortcut()) grow([...path, next], size);
    }
  };
  for (let size = 2; size <= HOOK_SIZE; size++) free.forEach((name) => grow([name], size));
  return { hooks, partial: steps < 0 };
}
