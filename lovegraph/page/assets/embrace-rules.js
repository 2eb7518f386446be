// The embrace edition's verdict and safe hooks. Tests hold these equal to Python's.
import { blend } from "./blend.js";
import { modifier, Odds, product, waysUpTo } from "./dice.js";
import { pairsAcrossBoundaries } from "./remedies.js";

const HOOK_SIZE = 6;
const SEARCH_STEPS = 30000;

export const isFree = (world, name) => !world.people.get(name).destroyed && !world.unions.has(name);

export function culpritsOf(world, hook) {
  const inside = (slot) => hook.filter((name) => slot.includes(name));
  const feelings = (who) => ({
    who,
    loves: inside(world.loves(who)),
    foes: inside(world.people.get(who).foe),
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

// What the verdict cannot be sure of. Each condition reads slots that no other reads.
export function doubtsOf(world, hook) {
  const { loveless, hostile, jealous } = culpritsOf(world, hook);
  const keys = ["love", "foe"];
  const reaches = (name, key) =>
    (key === "love" ? world.loves(name) : world.people.get(name).foe).some((n) => hook.includes(n));
  const suspects = [...world.people.keys()].filter(
    (name) =>
      !hook.includes(name) &&
      isFree(world, name) &&
      keys.every((key) => world.unknown(name, key) || reaches(name, key)),
  );
  const slots = (names, slot) => names.map((who) => ({ who, slot }));
  const open = {
    love: slots(loveless, "love"),
    peace: slots(
      hook.filter((name) => world.unknown(name, "foe")),
      "foe",
    ),
    discretion: suspects.flatMap((who) =>
      keys.filter((key) => !reaches(who, key)).map((slot) => ({ who, slot })),
    ),
  };
  const broken = {
    love: loveless.some((name) => !world.unknown(name, "love")),
    peace: hostile.length > 0,
    discretion: jealous.length > 0,
  };
  const names = Object.keys(open);
  const stateOf = (name) => (broken[name] ? "broken" : open[name].length ? "unknown" : "held");
  const count = (state) => names.filter((name) => stateOf(name) === state).length;
  const [least, most] = [count("broken"), 3 - count("held")];
  const possible = [!least && "safe", least < 3 && most && "tragic", most === 3 && "failed"];
  // One condition decides only if the other two can both hold, or both break.
  const deciding = least && most < 3 ? [] : names.filter((name) => stateOf(name) === "unknown");
  return {
    possible: possible.filter(Boolean),
    unknown: deciding.flatMap((name) => open[name]),
    conditions: Object.fromEntries(names.map((name) => [name, stateOf(name)])),
  };
}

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

export const ledBy = (hook, name) => [name, ...hook.filter((member) => member !== name)];

export function bestLead(world, hook, choices) {
  const leads = hook.map((who) => ({ who, culminate: oddsOf(world, ledBy(hook, who), choices) }));
  return leads.reduce((best, lead) => (lead.culminate.beats(best.culminate) ? lead : best));
}

export function judge(world, hook, choices) {
  const culprits = culpritsOf(world, hook);
  const outcome = ["safe", "tragic", "tragic", "failed"][
    Object.values(culprits).filter((c) => c.length).length
  ];
  const light = hook.filter((name) => choices.frivolous.includes(name));
  const focusOf = (name) => {
    if (outcome === "failed") return 0;
    return !light.length || light.includes(name) ? 1 : world.people.get(name).focus ? -1 : 0;
  };
  return {
    hook,
    outcome,
    ...culprits,
    focus: hook.map(focusOf),
    bond: bondStep(world, hook, outcome, light.length),
    odds: { culminate: oddsOf(world, hook, choices) },
    best_initiator: bestLead(world, hook, choices),
    assumed: hook.filter((name) => world.people.get(name).scores.influence === undefined),
  };
}

function bondStep(world, hook, outcome, frivolous) {
  const bond = world.bondOf(hook);
  if (!bond && (outcome === "failed" || frivolous === hook.length)) return null;
  if (!bond) return { name: blend(world, hook), before: null, after: "bond" };
  const climbs =
    !frivolous && (outcome === "safe" || (outcome === "tragic" && bond.stage !== "deep"));
  const after = !climbs ? bond.stage : bond.stage === "deep" ? "union" : "deep";
  return { name: bond.name, before: bond.stage, after };
}

// The chordless cycles of love that nobody spoils, smallest first.
export function safeHooks(world) {
  const calledFor = ([a, b]) => world.loves(a).includes(b) || world.loves(b).includes(a);
  const free = [...world.people.keys()].filter((name) => isFree(world, name));
  const order = new Map(free.map((name, index) => [name, index]));
  const loves = new Map(
    free.map((name) => [name, world.loves(name).filter((love) => order.has(love))]),
  );
  const hooks = [];
  let steps = SEARCH_STEPS + 3 * HOOK_SIZE * free.length;
  const grow = (path, size) => {
    const back = loves.get(path.at(-1)).filter((love) => path.includes(love));
    if (back.length) {
      if (path.length < size || back.length > 1 || back[0] !== path[0]) return;
      const { hostile, jealous } = culpritsOf(world, path);
      steps -= size;
      const safe = !hostile.length && !jealous.length;
      if (safe && pairsAcrossBoundaries(world, path).every(calledFor)) hooks.push(path);
      return;
    }
    for (const next of path.length < size ? loves.get(path.at(-1)) : []) {
      if (--steps < 0) return;
      const shortcut = () => path.slice(0, -1).some((name) => loves.get(name).includes(next));
      if (order.get(next) > order.get(path[0]) && !shortcut()) grow([...path, next], size);
    }
  };
  for (let size = 2; size <= HOOK_SIZE; size++) free.forEach((name) => grow([name], size));
  return { hooks, partial: steps < 0 };
}
