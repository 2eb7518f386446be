// Hiding and revealing a character, the keys of their sheet, and what joins them to others.
import { el } from "../dom.js";
import { sheetFacts } from "../sheet.js";
import { update, world } from "../store.js";
import { capital } from "../text.js";
import { asOptions, button, facts } from "../widgets.js";
import { buttonRow, chooser, hint, openForm, playerNames, valuesOf } from "./forms.js";
import { play } from "./playing.js";

/** @type {Record<string, string>} */
const KEY_WORDS = {
  name: "That they exist",
  love: "Whom they love",
  foe: "Whom they hate",
  location: "Where they are",
  faction: "Their faction",
  destroyed: "Whether they are dead",
  notes: "Their notes",
};

/** @param {string} name */
export function openSecrecy(name) {
  /** @type {Choice[]} */
  const readers = [["", "all the players"], ...asOptions(playerNames())];
  const whom = chooser("For", "whom", readers);
  whom.onchange = () => update({});
  openForm(`What is known of ${name}`, () => {
    /** @type {{whom: string}} */
    const chosen = valuesOf(whom);
    return world.people.has(name) && [whom, secretRows(name, chosen.whom)];
  });
}

/** @param {string} name @param {string} whom */
function secretRows(name, whom) {
  const person = world.person(name);
  /** @type {(text: string, secret: boolean | undefined, words: string[], more?: object) => Node} */
  const row = (text, secret, words, options = {}) => {
    /** @param {string} label @param {string} verb @param {CommandOptions} [more] */
    const act = (label, verb, more) =>
      button(label, () => play([verb, ...words], { ...options, ...more }), {
        "aria-label": `${label}: ${text}`,
        "data-key": text + (whom && label),
      });
    const actions = [];
    if (!whom) actions.push(secret ? act("Reveal", "reveal") : act("Hide", "hide"));
    else if (secret)
      actions.push(
        act(`Tell ${whom}`, "reveal", { to: [whom] }),
        act("Make them forget", "hide", { only_from: [whom] }),
      );
    return buttonRow(
      el("span", { class: "grows" }, text, " ", el("small", {}, secret ? "secret" : "known")),
      actions,
    );
  };
  // While they are secret as a whole, all else about them is too.
  const keys = person.secrets.includes("name")
    ? ["name"]
    : new Set([...Object.keys(KEY_WORDS), ...person.secrets]);
  const theirs = [
    ...world.bonds.filter(({ members }) => members.includes(name)),
    ...world.romancesOf(name),
  ];
  /** @param {Tie} tie */
  const tieRow = ({ source, target, label, secret }) =>
    row(`${source} – ${label ?? "tie"} – ${target}`, secret, [source], {
      tie: target,
      label: label ?? null,
    });
  return [
    [...keys].map((key) =>
      row(KEY_WORDS[key] ?? capital(key), person.secrets.includes(key), [name, key]),
    ),
    theirs.map((link) => row(link.name, link.secret, [link.name])),
    world.ties.filter(({ source, target }) => [source, target].includes(name)).map(tieRow),
    facts(sheetFacts(person, ["believed", "known_to"])),
    hint(`To plant a rumour, say: the players believe ${name} loves…`),
  ];
}
