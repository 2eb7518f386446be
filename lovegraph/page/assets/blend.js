// The name that a new bond would get. Tests hold it equal to Python's.
import { capital, folded, lettersOf, unaccented } from "./text.js";

const LONGEST_TAIL = 6;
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
  const [head, tail] = [cutOf(first) || (first.length + 1) >> 1, Math.max(cutOf(last), least)];
  const usual = joined(head, tail);
  const clash = isVowel(first[head - 1]) && isVowel(last[cutOf(last)]);
  if (clash || (head === 1 && last.length - tail > LONGEST_TAIL))
    for (const [h, t] of sayableCuts(first, last)) yield joined(h, t);
  yield usual;
  for (const alike of [false, true])
    for (let head = 1; head <= first.length; head++)
      for (let tail = 0; tail < last.length; tail++)
        if ((isVowel(first[head - 1]) === isVowel(last[tail])) === alike) yield joined(head, tail);
  for (let number = 2; ; number++) yield `${usual} ${number}`;
}

// They meet where a syllable's vowel begins. The nearest to the names' own length come first.
/** @param {string[]} first @param {string[]} last */
function sayableCuts(first, last) {
  const heads = [...syllables(first), ...(isVowel(first[first.length - 1]) ? [] : [first.length])];
  const tails = syllables(last).filter((tail) => tail < last.length - 1);
  /** @param {number[]} cut */
  const misfit = ([head, tail]) => Math.abs(2 * (head - tail) + last.length - first.length);
  /** @param {number[]} cut */
  const share = ([head, tail]) => Math.min(head, last.length - tail);
  return heads
    .flatMap((head) => (head > 1 ? tails.map((tail) => [head, tail]) : []))
    .sort((a, b) => misfit(a) - misfit(b) || share(b) - share(a));
}

// Where each run of vowels begins. The u of "gu" and "qu" is none.
/** @param {string[]} word */
function syllables(word) {
  const starts = [...word.keys()].filter((i) => isVowel(word[i]) && !(i && isVowel(word[i - 1])));
  /** @param {number} i */
  const mute = (i) => /^[gq]u[aeio]/i.test([i - 1, i, i + 1].map((n) => word[n]?.[0]).join(""));
  return starts.map((i) => i + Number(i > 0 && mute(i)));
}
