// One state of the campaign, indexed for drawing and for the rules.
import { file } from "./lists.js";
import { listed } from "./text.js";

const BLANKS = {
  person: {
    love: [],
    foe: [],
    aliases: [],
    scores: {},
    sheet: [],
    secrets: [],
    unknown: [],
    focus: 0,
  },
  romance: {
    passion: 0,
    dedication: 0,
    named: [],
    obstacles: [],
    debts: [],
    rivals: [],
    grudges: [],
    sheet: [],
  },
};

export class World {
  constructor(scene) {
    this.scene = scene;
    this.rules = scene.rules;
    const all = (kind) =>
      Object.entries(scene)
        .filter(([key]) => key.startsWith(`${kind} `))
        .map(([key, record]) => ({ ...BLANKS[kind], ...record, key }));
    this.people = new Map(all("person").map((person) => [person.name, person]));
    this.bonds = all("bond");
    this.ties = all("tie");
    this.romances = all("romance");
    this.tragedies = all("tragedy");
    this.bondNames = new Map(this.bonds.map((bond) => [bond.name, bond]));
    this.bondSets = new Map(this.bonds.map((bond) => [setKey(bond.members), bond]));
    this.unions = new Map();
    for (const bond of this.bonds) {
      if (bond.stage === "union") bond.members.forEach((name) => this.unions.set(name, bond));
    }
    this.suits = new Map();
    this.romances.forEach((romance) =>
      romance.participants.forEach((name) => file(this.suits, name, romance)),
    );
    this.resenters = new Map();
    for (const { grudges, participants } of this.romances)
      grudges.forEach((name) => participants.forEach((each) => file(this.resenters, name, each)));
    this.lovers = new Map();
    this.haters = new Map();
    for (const { name, foe } of this.people.values()) {
      this.loves(name).forEach((other) => file(this.lovers, other, name));
      foe.forEach((other) => file(this.haters, other, name));
    }
  }

  living(names) {
    return names.filter((name) => !this.people.get(name).destroyed);
  }

  // A union's name in the slot stands for its other living members.
  loves(name) {
    const slot = this.unions.has(name) ? [this.unions.get(name).name] : this.people.get(name).love;
    const fellows = (union) =>
      this.living(this.bondNames.get(union).members.filter((m) => m !== name));
    return [
      ...new Set(slot.flatMap((entry) => (this.people.has(entry) ? [entry] : fellows(entry)))),
    ];
  }

  quoted(name) {
    return this.people.get(name).quoted ?? name;
  }

  // A statement that can be pasted back. Bare, two names might spell a third.
  phrase(subject, verb, people) {
    const names = people.map((name) => this.quoted(name));
    const apart = names.map((name) => (names.length < 2 || name[0] === '"' ? name : `"${name}"`));
    return `${this.quoted(subject)} ${verb} ${listed(apart) || "nobody"}`;
  }

  bondOf(names) {
    return this.bondSets.get(setKey(names));
  }

  romancesOf(name) {
    return this.suits.get(name) ?? [];
  }

  locked({ union, participants }) {
    return Boolean(union) && this.living(participants).length === participants.length;
  }

  score(name, key) {
    return this.people.get(name).scores[key] ?? this.rules.default_score;
  }

  // Whether the reader is kept from a slot or a score, which then looks empty.
  unknown(name, key) {
    return this.people.get(name).unknown.includes(key);
  }

  // Whether players are kept from a character, or from one key of their sheet.
  hides(name, key = "name") {
    const { secrets } = this.people.get(name);
    return secrets.includes("name") || secrets.includes(key);
  }
}

export const setKey = (names) => JSON.stringify(names.toSorted());

// `edits` are pairs of a record and the keys of it that change, or null if it goes.
export function deltaOf(world, edits) {
  const delta = {};
  for (const [{ key }, changes] of edits)
    delta[key] = changes && { ...world.scene[key], ...delta[key], ...changes };
  return delta;
}

// A scene with some records replaced, and those that are null removed.
export function patched(scene, ...deltas) {
  return Object.fromEntries(
    Object.entries(Object.assign({}, scene, ...deltas)).filter(([, record]) => record),
  );
}

export const written = (bond) => bond.name + (["deep", "union"].includes(bond.stage) ? "*" : "");
