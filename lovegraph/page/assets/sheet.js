// One character from both sides, with the controls that suppose a change to them.
import { suppose } from "./choices.js";
import { FOR_PLAYERS, NOBODY } from "./data.js";
import { deathOf } from "./deaths.js";
import { el } from "./dom.js";
import { EDITION } from "./edition.js";
import { HOST } from "./host.js";
import { showChain } from "./lens-panel.js";
import { endsOf, RIBBONS } from "./lines.js";
import { keysIn } from "./lists.js";
import { web } from "./stage.js";
import { isAway, state, update, world } from "./store.js";
import { counted, listed } from "./text.js";
import {
  asOptions,
  button,
  cross,
  face,
  facts,
  menu,
  nameButton,
  someOf,
  spaced,
} from "./widgets.js";
import { written } from "./world.js";

const MOST_OFFERED = 3000;
const SLOTS = /** @type {const} */ ({
  love: { verb: "loves", undo: "no longer loves", passive: "loved by", holders: "lovers" },
  foe: { verb: "hates", undo: "forgives", passive: "hated by", holders: "haters" },
});

/** @param {Person} person @param {Slot} key */
const slotOf = (person, key) => (key === "love" ? world.loves(person.name) : person.foe);
/** @param {Person} person @param {Slot} key */
const canChange = (person, key) =>
  EDITION.playsSlots &&
  !isAway() &&
  !person.destroyed &&
  !(key === "love" && world.unions.has(person.name));

/** @param {Person} person @param {(keyof SheetTexts)[]} keys @returns {Fact[]} */
const sheetFacts = ({ sheet }, keys) => keys.map((key) => [key.replaceAll("_", " "), sheet[key]]);

/** @param {Person} person */
export function sheetOf(person) {
  const { name } = person;
  const role = [person.player ? "Player character" : "Denizen", person.faction]
    .filter(Boolean)
    .join(" · ");
  const barred = EDITION.barred(world, name);
  const hint = !barred && state.picked.length === 1;
  return el(
    "section",
    { id: "sheet" },
    el(
      "div",
      { class: "heading" },
      face(person),
      el("div", {}, el("h2", {}, name), el("small", {}, role)),
    ),
    HOST.sheetTools?.(person),
    barred && el("p", { class: "barred", role: "status" }, barred),
    person.notes && el("p", {}, person.notes),
    facts([
      ...keysIn(SLOTS).flatMap((key) => slotFacts(person, key)),
      ...linkFacts(name),
      ...sheetFacts(
        person,
        keysIn(person.sheet).filter((key) => key !== "faction"),
      ),
      ["referee", person.referee_notes],
      ["secret", world.hides(name) ? "the whole character" : listed(person.secrets)],
    ]),
    controls(person),
    hint && el("p", { class: "faint" }, "Now click someone else to test the two together."),
  );
}

/** @param {Person} person @param {Slot} key @returns {Fact[]} */
function slotFacts(person, key) {
  const { verb, undo, passive, holders } = SLOTS[key];
  const slot = slotOf(person, key);
  const empty = world.unknown(person.name, key) ? "unknown" : NOBODY;
  const held = slot.map((other) => {
    const statement = world.phrase(person.name, undo, [other]);
    const drop = () =>
      suppose(statement, [[person, { [key]: slot.filter((name) => name !== other) }]]);
    return [nameButton(other), canChange(person, key) && cross(`Suppose ${statement}`, drop)];
  });
  return [
    [verb, held.length ? spaced(held, ", ") : FOR_PLAYERS && EDITION.playsSlots && empty],
    [passive, spaced(someOf(world[holders].get(person.name) ?? [], nameButton), ", ")],
  ];
}

/** @param {string} name @returns {Fact[]} */
function linkFacts(name) {
  /** @param {Bond | Tie} link */
  const notes = (link) => [
    link.secret && " (secret)",
    [link.notes, link.referee_notes].map((text) => text && el("small", {}, `\n${text}`)),
  ];
  const bonds = world.bonds.filter(({ members }) => members.includes(name));
  const ties = world.ties.filter(({ source, target }) => name === source || name === target);
  /** @param {Tie} tie */
  const tieText = ({ source, target, label, mutual }) => {
    if (mutual) return [`${label ?? "tied"}: `, nameButton(source === name ? target : source)];
    return source === name
      ? [`${label ?? "tied"} to `, nameButton(target)]
      : [nameButton(source), label && ` (${label})`];
  };
  /** @param {Bond} bond @returns {Fact} */
  const bondFact = (bond) => {
    const fellows = spaced(bond.members.filter((member) => member !== name).map(nameButton), ", ");
    return [RIBBONS[bond.stage].title, [`${written(bond)}, with `, fellows, notes(bond)]];
  };
  return [
    ...bonds.map(bondFact),
    ...EDITION.links(world, name),
    [
      "ties",
      spaced(
        someOf(ties, (tie) => [tieText(tie), notes(tie)]),
        "\n",
      ),
    ],
  ];
}

// Everyone else. In a crowd, only those who are picked or joined to them.
/** @param {string} name */
function othersFor(name) {
  let names = [...world.people.keys()];
  if (names.length > MOST_OFFERED) {
    const links = [...web.lines, ...web.ribbons].map(endsOf).filter((ends) => ends.includes(name));
    const near = new Set([...state.picked, ...links.flat()]);
    names = names.filter((other) => near.has(other));
  }
  return names.filter((other) => other !== name).sort();
}

/** @param {Person} person */
function controls(person) {
  const { name } = person;
  const offered = othersFor(name);
  // The menu only says who is meant. A browser changes a closed menu with every key that is typed.
  const whom = menu(`Someone for ${name}`, [["", "nobody"], ...asOptions(offered)], "");
  const meant = () => offered.slice(Math.max(0, whom.selectedIndex - 1), whom.selectedIndex);
  /** @param {Slot} key @param {boolean} also */
  const fill = (key, also) => {
    const verb = `${also ? "also " : ""}${SLOTS[key].verb}`;
    const press = () => {
      if (also && !meant().length) return whom.focus();
      const slot = [...new Set([...(also ? person[key] : []), ...meant()])];
      const unknown = person.unknown.filter((each) => also || each !== key);
      suppose(world.phrase(name, verb, meant()), [[person, { [key]: slot, unknown }]]);
    };
    const offer = canChange(person, key) && !(also && !person[key].length);
    return offer && button(verb, press, { "aria-label": `Suppose ${name} ${verb} them` });
  };
  const chain = () => (meant().length ? showChain(name, meant()[0]) : whom.focus());
  const die = () => suppose(`${world.quoted(name)} dies`, deathOf(world, name));
  /** @param {number} depth */
  const focus = (depth) => {
    update({ focus: depth ? { name, depth } : null });
    web.fit();
  };
  /** @type {Choice<number>[]} */
  const depths = [0, 1, 2, 3, 4].map((depth) => [
    depth,
    depth ? `${counted(depth, "step")} away` : "everyone",
  ]);
  /** @param {string} label @param {Content[]} children */
  const row = (label, ...children) =>
    el("div", { class: "controls" }, el("span", { class: "faint" }, label), children);
  return [
    !person.destroyed && [
      row("With", whom, button("chain", chain, { "aria-label": `Chain from ${name} to them` })),
      !isAway() &&
        row(
          "Suppose",
          keysIn(SLOTS).map((key) => [fill(key, false), fill(key, true)]),
          button("dies", die, { "aria-label": `Suppose ${name} dies` }),
        ),
    ],
    row(
      "Focus on",
      menu(`Focus on ${name}`, depths, state.focus?.name === name ? state.focus.depth : 0, focus),
    ),
  ];
}
