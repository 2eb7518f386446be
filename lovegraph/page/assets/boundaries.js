// Where no romance is suggested, as in model/boundaries.py.

const NEAR = 4;

/** @type {WeakMap<Pedigree, Map<string, PedigreeStep[]>>} */
const STEPS = new WeakMap();

// The generations up to all that is above someone: without a guess, and with one.
/** @param {Pedigree} pedigree @param {string} name */
function ancestry(pedigree, name) {
  const steps = STEPS.get(pedigree) ?? new Map(pedigree.steps);
  STEPS.set(pedigree, steps);
  /** @type {Map<string, number>[]} */
  const [sure, guessed] = [new Map(), new Map()];
  /** @type {PedigreeStep[]} */
  const waiting = [[name, 0, false]];
  for (const [node, generations, unsure] of waiting) {
    const found = unsure ? guessed : sure;
    if ((found.get(node) ?? Infinity) <= generations) continue;
    found.set(node, generations);
    for (const [to, more, guess] of steps.get(node) ?? [])
      if (!(unsure && guess))
        waiting.push([to, Math.min(generations + more, NEAR + 1), unsure || guess]);
  }
  return { sure, guessed };
}

/** @param {Pedigree} pedigree @param {string} one @param {string} other */
function ofOneBlood(pedigree, one, other) {
  const [a, b] = [one, other].map((name) => ancestry(pedigree, name));
  /** @param {Map<string, number>} mine @param {Map<string, number>} theirs */
  const near = (mine, theirs) =>
    [...mine].some(([node, up]) => up + (theirs.get(node) ?? Infinity) <= NEAR);
  if (a.sure.has(other) || b.sure.has(one) || near(a.sure, b.sure)) return true;
  if (pedigree.couples.some((all) => all.includes(one) && all.includes(other))) return false;
  const inLine = a.guessed.has(other) || b.guessed.has(one);
  return inLine || near(a.sure, b.guessed) || near(a.guessed, b.sure);
}

// No advice puts them in a love, an embrace or a kiss, whatever is written.
/** @param {World} world @param {string[]} people */
export const minors = (world, people) => people.filter((name) => world.person(name).minor);

/** @param {World} world @param {string} one @param {string} other */
export function boundaryBetween(world, one, other) {
  const [a, b] = [one, other].map((name) => world.person(name));
  if (a.minor || b.minor || a.offLimits || b.offLimits) return true;
  if (a.never?.includes(other) || b.never?.includes(one)) return true;
  const { pedigree } = world.scene;
  return Boolean(pedigree && ofOneBlood(pedigree, one, other));
}

/** @param {string[]} people */
const pairsOf = (people) =>
  people.flatMap((one, index) => people.slice(index + 1).map((other) => [one, other]));

/** @param {World} world @param {string[]} people */
export const pairsAcrossBoundaries = (world, people) =>
  pairsOf(people).filter(([one, other]) => boundaryBetween(world, one, other));

// Among adults, a written love calls for an embrace across any boundary.
/** @param {World} world @param {string[]} hook */
export const mayEmbrace = (world, hook) =>
  !minors(world, hook).length &&
  pairsOf(hook).every(
    ([a, b]) =>
      world.loves(a).includes(b) || world.loves(b).includes(a) || !boundaryBetween(world, a, b),
  );

/** @param {World} world @param {string[]} people @returns {Fact} */
export function boundaryFact(world, people) {
  const young = minors(world, people).map((name) => `${name} is under 18.`);
  const pairs = pairsAcrossBoundaries(world, people).map(([a, b]) => `Between ${a} and ${b}.`);
  return ["boundary", (young.length ? young : pairs).join("\n")];
}
