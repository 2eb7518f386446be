// The name that a new bond would get. Tests hold it equal to Python's.
import { capital, folded, lettersOf, unaccented } from "./text.js";

const VOWELS = "aeiouyαεηιουωаеиоуыэюяіє";

/** @param {string} letter */
const isVowel = (letter) => VOWELS.includes(unaccented(letter)[0] ?? " ");

// Where the first vowel is, or else the middle.
/** @param {string[]} word */
const cutOf = (word) => (word.some(isVowel) ? word.findIndex(isVowel) : word.length >> 1);

/** @param {World} world @param {string[]} names */
export function blend(world, names) {
  const people = [...world.people.values()].flatMap(({ name, aliases }) => [name, ...aliases]);
  const links = [...world.bonds, ...world.romances].map(({ name }) => name);
  const taken = new Set([...people, ...links].map(folded));
  const words = names.map((name) => lettersOf(world.person(name).stem ?? name));
  const offers = candidates(words);
  for (;;) {
    const { value: name } = offers.next();
    if (!taken.has(folded(name))) return name;
  }
}

/** @param {string[][]} words @returns {Generator<string, never>} */
function* candidates(words) {
  const [first, last, middle] = [words[0], words[words.length - 1], words.slice(1, -1)];
  const heart = middle.flatMap((word) => word.slice(cutOf(word), cutOf(word) + 2));
  /** @param {number} head @param {number} tail */
  const joined = (head, tail) =>
    capital(first.slice(0, head).join("") + [...heart, ...last.slice(tail)].join("").toLowerCase());
  const least = middle.length && last.length > 2 ? (last.length >> 1) + 1 : 0;
  const usual = joined(cutOf(first) || (first.length + 1) >> 1, Math.max(cutOf(last), least));
  yield usual;
  for (const alike of [false, true])
    for (let head = 1; head <= first.length; head++)
      for (let tail = 0; tail < last.length; tail++)
        if ((isVowel(first[head - 1]) === isVowel(last[tail])) === alike) yield joined(head, tail);
  for (let number = 2; ; number++) yield `${usual} ${number}`;
}
