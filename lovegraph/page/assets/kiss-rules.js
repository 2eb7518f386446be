// The kiss edition's forecast. Tests hold it equal to Python's.
import { FOR_PLAYERS } from "./data.js";
import { modifier, Odds, product, waysUpTo } from "./dice.js";

export const APART = "They are in different places.";

const romancesHolding = (world, people) =>
  world.romancesOf(people[0]).filter((r) => people.every((n) => r.participants.includes(n)));

// The romances that these people could kiss in, any that is exactly theirs first.
export function sharedRomances(world, people) {
  const exact = (romance) => world.living(romance.participants).length === people.length;
  return romancesHolding(world, people).sort((a, b) => Number(exact(b)) - Number(exact(a)));
}

// The open romances whose Grudge could buy interference on this kiss.
export const grudgesAgainst = (world, people) =>
  world.romances.filter((r) => !world.locked(r) && r.grudges.some((name) => people.includes(name)));

export function foresee(world, people, romance, { bonus = [], penalty = [], grudge = [] } = {}) {
  const { rules } = world;
  const sheets = people.map((name) => world.people.get(name));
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
  return {
    reasons: whyNot(world, sheets, romance, cost),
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

function whyNot(world, sheets, romance, cost) {
  const names = sheets.map(({ name }) => name);
  const locked = romance && world.locked(romance);
  const debts = romance && !locked ? romance.debts.filter(({ who }) => names.includes(who)) : [];
  return [
    !romance && `They share no romance${FOR_PLAYERS ? " that you know of" : ""}.`,
    locked && "A union rolls no kisses.",
    ...debts.map(({ text }) => `First ${text}.`),
    new Set(sheets.map(({ place }) => place).filter(Boolean)).size > 1 && APART,
    ...sheets.map(({ name, mourning }) => mourning && `${name} is mourning.`),
    ...names.map(
      (name, index) => world.score(name, "wits") < cost[index] && `${name} lacks the wits.`,
    ),
  ].filter(Boolean);
}
