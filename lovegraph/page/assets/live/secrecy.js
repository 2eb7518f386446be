// Hiding and revealing a character, the keys of their sheet, and what joins them to others.
import { el } from "../dom.js";
import { update, world } from "../store.js";
import { capital } from "../text.js";
import { button, facts } from "../widgets.js";
import { asOptions, buttonRow, chooser, hint, openForm, playerNames, valuesOf } from "./forms.js";
import { play } from "./playing.js";

const KEY_WORDS = {
  name: "That they exist",
  love: "Whom they love",
  foe: "Whom they hate",
  location: "Where they are",
  faction: "Their faction",
  destroyed: "Whether they are dead",
  notes: "Their notes",
};

export function openSecrecy(name) {
  const readers = [["", "all the players"], ...asOptions(playerNames())];
  const whom = chooser("For", "whom", readers);
  whom.onchange = () => update({});
  openForm(
    `What is known of ${name}`,
    () => world.people.has(name) && [whom, secretRows(name, valuesOf(whom).whom)],
  );
}

function secretRows(name, whom) {
  const person = world.people.get(name);
  const row = (text, secret, words, options = {}) => {
    const act = (label, verb, more) =>
      button(label, () => play([verb, ...words], { ...options, ...more }), {
        "aria-label": `${label}: ${text}`,
        "data-key": text + (whom && label),
      });
    const actions = whom
      ? secret && [
          act(`Tell ${whom}`, "reveal", { to: [whom] }),
          act("Make them forget", "hide", { only_from: [whom] }),
        ]
      : secret
        ? act("Reveal", "reveal")
        : act("Hide", "hide");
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
  const tieRow = ({ source, target, label, secret }) =>
    row(`${source} – ${label ?? "tie"} – ${target}`, secret, [source], {
      tie: target,
      label: label ?? null,
    });
  const told = person.sheet.filter(([label]) => ["known to", "believed"].includes(label));
  return [
    [...keys].map((key) =>
      row(KEY_WORDS[key] ?? capital(key), person.secrets.includes(key), [name, key]),
    ),
    theirs.map((link) => row(link.name, link.secret, [link.name])),
    world.ties.filter(({ source, target }) => [source, target].includes(name)).map(tieRow),
    facts(told),
    hint(`To plant a rumour, say: the players believe ${name} loves…`),
  ];
}
