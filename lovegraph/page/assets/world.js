// One state of the campaign, indexed for drawing and for the rules.
import { file, lookUp } from "./lists.js";
import { listed } from "./text.js";

const BLANK_PERSON = {
  love: [],
  foe: [],
  aliases: [],
  scores: {},
  secrets: [],
  unknown: [],
  focus: 0,
};

/** @type {<Kind extends keyof Records>(scene: Scene, kind: Kind) => InWorld<Kind>[]} */
export function recordsOf(scene, kind) {
  const entries = Object.entries(scene).filter(([key]) => key.startsWith(`${kind} `));
  /** @type {object[]} */
  const records = entries.map(([key, record]) => ({ ...record, key }));
  return /** @type {InWorld<typeof kind>[]} */ (records);
}

export class World {
  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.rules = scene.rules;
    /** @type {Map<string, Person>} */
    this.people = new Map(
      recordsOf(scene, "person").map((person) => [person.name, { ...BLANK_PERSON, ...person }]),
    );
    this.bonds = recordsOf(scene, "bond");
    this.ties = recordsOf(scene, "tie");
    /** @type {Romance[]} */
    this.romances = recordsOf(scene, "romance").map((each) => ({
      passion: 0,
      dedication: 0,
      ...each,
    }));
    this.tragedies = recordsOf(scene, "tragedy");
    this.bondNames = new Map(this.bonds.map((bond) => [bond.name, bond]));
    this.bondSets = new Map(this.bonds.map((bond) => [setKey(bond.members), bond]));
    /** @type {Map<string, Bond>} */
    this.unions = new Map();
    for (const bond of this.bonds) {
      if (bond.stage === "union") bond.members.forEach((name) => this.unions.set(name, bond));
    }
    /** @type {Map<string, Romance[]>} */
    this.suits = new Map();
    this.romances.forEach((romance) =>
      romance.participants.forEach((name) => file(this.suits, name, romance)),
    );
    /** @type {Map<string, string[]>} */
    this.resenters = new Map();
    for (const { grudges, participants } of this.romances)
      grudges.forEach((name) => participants.forEach((each) => file(this.resenters, name, each)));
    /** @type {Map<string, string[]>} */
    this.lovers = new Map();
    /** @type {Map<string, string[]>} */
    this.haters = new Map();
    for (const { name, foe } of this.people.values()) {
      this.loves(name).forEach((other) => file(this.lovers, other, name));
      foe.forEach((other) => file(this.haters, other, name));
    }
  }

  // Someone who must be in this world. `people.get` is for a name that may not be.
  /** @param {string} name */
  person(name) {
    return lookUp(this.people, name);
  }

  /** @param {string[]} names */
  living(names) {
    return names.filter((name) => !this.person(name).destroyed);
  }

  // A union's name in the slot stands for its other living members.
  /** @param {string} name */
  loves(name) {
    const union = this.unions.get(name);
    const slot = union ? [union.name] : this.person(name).love;
    const loved = slot.flatMap((entry) => {
      if (this.people.has(entry)) return [entry];
      return this.living(lookUp(this.bondNames, entry).members.filter((each) => each !== name));
    });
    return [...new Set(loved)];
  }

  /** @param {string} name */
  quoted(name) {
    return this.people.get(name)?.quoted ?? name;
  }

  // A statement that can be pasted back. Bare, two names might spell a third.
  /** @param {string} subject @param {string} verb @param {string[]} people */
  phrase(subject, verb, people) {
    const names = people.map((name) => this.quoted(name));
    const apart = names.map((name) => (names.length < 2 || name[0] === '"' ? name : `"${name}"`));
    return `${this.quoted(subject)} ${verb} ${listed(apart) || "nobody"}`;
  }

  /** @param {string[]} names */
  bondOf(names) {
    return this.bondSets.get(setKey(names));
  }

  /** @param {string} name */
  romancesOf(name) {
    return this.suits.get(name) ?? [];
  }

  /** @param {Romance} romance */
  locked({ union, participants }) {
    return Boolean(union) && this.living(participants).length === participants.length;
  }

  /** @param {string} name @param {Score} key */
  score(name, key) {
    return this.person(name).scores[key] ?? this.rules.default_score;
  }

  // Whether the reader is kept from a key, which then looks empty.
  /** @param {string} name @param {Unknowable} key */
  unknown(name, key) {
    return this.person(name).unknown.includes(key);
  }

  // Whether players are kept from a character, or from one key of their sheet.
  /** @param {string} name @param {"name" | Slot} key */
  hides(name, key = "name") {
    const { secrets } = this.person(name);
    return secrets.includes("name") || secrets.includes(key);
  }
}

/** @param {string[]} names */
export const setKey = (names) => JSON.stringify(names.toSorted());

/** @param {World} world @param {Edit[]} edits */
export function deltaOf(world, edits) {
  /** @type {Delta} */
  const delta = {};
  for (const [{ key }, changes] of edits)
    Object.assign(delta, { [key]: changes && { ...world.scene[key], ...delta[key], ...changes } });
  return delta;
}

// A scene with some records replaced, and those that are null removed.
/** @param {Scene} scene @param {Delta[]} deltas */
export function patched(scene, ...deltas) {
  const records = Object.entries(Object.assign({}, scene, ...deltas));
  return /** @type {Scene} */ (Object.fromEntries(records.filter(([, record]) => record)));
}

/** @param {BondRecord} bond */
export const written = (bond) => bond.name + (["deep", "union"].includes(bond.stage) ? "*" : "");
