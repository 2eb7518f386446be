// The name that a new bond would get. Tests hold it equal to Python's.
import { capital, folded, unaccented } from "./text.js";

const VOWELS = "aeiouyαεηιουωаеиоуыэюяіє";

const isVowel = (letter) => VOWELS.includes(unaccented(letter)[0] ?? " ");

// Where the first vowel is, or else the middle.
const cutOf = (word) => (word.some(isVowel) ? word.findIndex(isVowel) : word.length >> 1);

export function blend(world, names) {
  const taken = new Set();
  for (const { name, aliases = [] } of [
    ...world.people.values(),
    ...world.bonds,
    ...world.romances,
  ])
    [name, ...aliases].forEach((text) => taken.add(folded(text)));
  const words = names.map((name) => (world.people.get(name).stem ?? name).match(/\P{M}\p{M}*/gu));
  for (const name of candidates(words)) if (!taken.has(folded(name))) return name;
}

function* candidates(words) {
  const [first, last, middle] = [words[0], words.at(-1), words.slice(1, -1)];
  const heart = middle.flatMap((word) => word.slice(cutOf(word), cutOf(word) + 2));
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
