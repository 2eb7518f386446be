// The hidden keys that a verdict turns on, in either edition. Tests hold them equal to Python's.
import { listed } from "./text.js";

// Each asks, and none suggests an answer. Slots and scores are told beside what they decide.
const QUESTIONS = {
  destroyed: ["whether", "is alive", "are alive"],
  initiated: ["whether", "has their attempt", "have their attempts"],
  location: ["where", "is", "are"],
  mourning: ["whether", "is mourning", "are mourning"],
  horde: ["whether", "is a horde", "are hordes"],
  interference: ["whether", "has interference", "have interference"],
  troubled_days: ["whether", "has a Heart penalty", "have a Heart penalty"],
};
const MOST_NAMED = 8;

// Where this key is unknown, and has not been supposed either. A page can suppose only a death.
/** @param {World} world @param {Unknowable} slot @param {string[]} names @returns {Unknown[]} */
export const hidden = (world, slot, names) =>
  names
    .filter((name) => world.unknown(name, slot))
    .filter((name) => !(slot === "destroyed" && world.person(name).destroyed))
    .map((who) => ({ who, slot }));

/** @param {Unknown[]} unknown */
export const inWords = (unknown) =>
  Object.entries(QUESTIONS)
    .map(([key, [word, one, several]]) => {
      const names = unknown.filter(({ slot }) => slot === key).map(({ who }) => who);
      const more = names.length - MOST_NAMED;
      const few = more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names;
      return names.length && `You do not know ${word} ${listed(few)} ${few[1] ? several : one}.`;
    })
    .filter(Boolean)
    .join("\n");
