// The kiss edition's forecast. Tests hold it equal to Python's.
import { FOR_PLAYERS } from "./data.js";
import { modifier, Odds, product, waysUpTo } from "./dice.js";

/** @param {World} world @param {string[]} people */
const romancesHolding = (world, people) =>
  world.romancesOf(people[0]).filter((r) => people.every((n) => r.participants.includes(n)));

// The romances that these people could kiss in, any that is exactly theirs first.
/** @param {World} world @param {string[]} people */
export function sharedRomances(world, people) {
  /** @param {Romance} romance */
  const exact = (romance) => world.living(romance.participants).length === people.length;
  return romancesHolding(world, people).sort((a, b) => Number(exact(b)) - Number(exact(a)));
}

// The open romances whose Grudge could buy interference on this kiss.
/** @param {World} world @param {string[]} people */
export const grudgesAgainst = (world, people) =>
  world.romances.filter((r) => !world.locked(r) && r.grudges.some((name) => people.includes(name)));

/**
 * @param {World} world
 * @param {string[]} people
 * @param {Romance | undefined} romance
 * @param {Partial<Marks>} marks
 */
export function foresee(world, people, romance, { bonus = [], penalty = [], grudge = [] } = {}) {
  const { rules } = world;
  const sheets = people.map((name) => world.person(name));
  /** @param {string} name @param {Score} key @param {number} [troubled] */
  const target = (name, key, troubled) =>
    world.score(name, key) +
    modifier(rules, bonus.includes(name), penalty.includes(name) || Boolean(troubled));
  const steady = rules.fumble_from - 1;
  const throws = 216n ** BigInt(people.length);
  const passion = product(
    sheets.map((c) => waysUpTo(Math.min(steady, target(c.name, "heart", c.troubled_days)))),
  );
  const interference = grudge.length > 0 || sheets.some((sheet) => sheet.interference);
  const spared = interference ? passion : waysUpTo(steady) ** BigInt(people.length);
  const hordes = sheets.slice(1).filter((guest) => guest.horde);
  const cost = sheets.map((sheet, guest) => (guest ? Number(!sheet.horde) : people.length - 1));
  const partners = people.flatMap((name) =>
    world.romancesOf(name).flatMap((each) => each.participants),
  );
  const bars = whyNot(world, sheets, romance, cost);
  return {
    reasons: bars.map(({ text }) => text),
    // Those who are only apart can be asked where they meet.
    playable: bars.every(({ apart }) => apart),
    cost,
    interference,
    alerted: world.living([...new Set(partners)].filter((name) => !people.includes(name))),
    odds: {
      passion: new Odds(passion, throws),
      interruption: new Odds(spared - passion, throws),
      tragedy: new Odds(throws - spared, throws),
    },
    happens: new Odds(
      product(hordes.map(({ name }) => waysUpTo(target(name, "wits")))),
      216n ** BigInt(hordes.length),
    ),
  };
}

/**
 * @param {World} world
 * @param {Person[]} sheets
 * @param {Romance | undefined} romance
 * @param {number[]} cost
 */
function whyNot(world, sheets, romance, cost) {
  const names = sheets.map(({ name }) => name);
  /** @type {{text: string, apart?: boolean}[]} */
  const bars = [];
  if (!romance) {
    bars.push({ text: `They share no romance${FOR_PLAYERS ? " that you know of" : ""}.` });
  } else if (world.locked(romance)) {
    bars.push({ text: "A union rolls no kisses." });
  } else {
    for (const { who, text } of romance.debts)
      if (names.includes(who)) bars.push({ text: `First ${text}.` });
  }
  if (new Set(sheets.map(({ place }) => place).filter(Boolean)).size > 1)
    bars.push({ text: "They are in different places.", apart: true });
  for (const { name, mourning } of sheets)
    if (mourning) bars.push({ text: `${name} is mourning.` });
  for (const [index, name] of names.entries())
    if (world.score(name, "wits") < cost[index]) bars.push({ text: `${name} lacks the wits.` });
  return bars;
}
