// One character from both sides, with the controls that suppose a change to them.
const MOST_OFFERED = 3000;
const SLOTS = {
  love: { verb: "loves", undo: "no longer loves", passive: "loved by", holders: "lovers" },
  foe: { verb: "hates", undo: "forgives", passive: "hated by", holders: "haters" },
};

const quoted = (name) => world.people.get(name).quoted ?? name;
const slotOf = (person, key) => (key === "love" ? world.loves(person.name) : person.foe);
const canChange = (person, key) =>
  EDITION.playsSlots && !person.destroyed && !(key === "love" && world.unions.has(person.name));
const spaced = (nodes, gap) => nodes.filter(Boolean).flatMap((node, index) => [index && gap, node]);

function sheetOf(person) {
  const { name } = person;
  const role = [person.player ? "Player character" : "Denizen", person.faction]
    .filter(Boolean)
    .join(" · ");
  const barred = EDITION.barred(world, name);
  const hint =
    barred || (state.picked.length === 1 && "Now click someone else to test the two together.");
  return el(
    "section",
    { id: "sheet" },
    el(
      "div",
      { class: "heading" },
      face(person),
      el("div", {}, el("h2", {}, name), el("small", {}, role)),
    ),
    person.notes && el("p", {}, person.notes),
    facts([
      ...Object.keys(SLOTS).flatMap((key) => slotFacts(person, key)),
      ...linkFacts(name),
      ...person.sheet.filter(([label]) => label !== "faction"),
      ["referee", person.referee_notes],
      ["secret", world.hides(name) ? "the whole character" : listed(person.secrets)],
    ]),
    controls(person),
    hint && el("p", { class: "faint" }, hint),
  );
}

function slotFacts(person, key) {
  const { verb, undo, passive, holders } = SLOTS[key];
  const slot = slotOf(person, key);
  const empty = world.unknown(person.name, key) ? "unknown" : NOBODY;
  const held = slot.map((other) => {
    const statement = `${quoted(person.name)} ${undo} ${quoted(other)}`;
    const drop = () =>
      suppose(statement, [[person, { [key]: slot.filter((name) => name !== other) }]]);
    return [nameButton(other), canChange(person, key) && cross(`Suppose ${statement}`, drop)];
  });
  return [
    [verb, held.length ? spaced(held, ", ") : FOR_PLAYERS && EDITION.playsSlots && empty],
    [passive, spaced(someOf(world[holders].get(person.name) ?? [], nameButton), ", ")],
  ];
}

function linkFacts(name) {
  const notes = (link) => [
    link.secret && " (secret)",
    [link.notes, link.referee_notes].map((text) => text && el("small", {}, `\n${text}`)),
  ];
  const bonds = world.bonds.filter(({ members }) => members.includes(name));
  const ties = world.ties.filter(({ source, target }) => name === source || name === target);
  const tieText = ({ source, target, label, mutual }) => {
    if (mutual) return [`${label ?? "tied"}: `, nameButton(source === name ? target : source)];
    return source === name
      ? [`${label ?? "tied"} to `, nameButton(target)]
      : [nameButton(source), label && ` (${label})`];
  };
  const fellows = (bond) =>
    spaced(bond.members.filter((member) => member !== name).map(nameButton), ", ");
  return [
    ...bonds.map((bond) => [
      RIBBONS[bond.stage].title,
      [`${written(bond)}, with `, fellows(bond), notes(bond)],
    ]),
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

function controls(person) {
  const { name } = person;
  const others = [...world.people.keys()]
    .filter((other) => other !== name)
    .sort((a, b) => (a < b ? -1 : 1));
  const offered =
    others.length > MOST_OFFERED ? others.filter((other) => web.spot.lit.has(other)) : others;
  const slotMenu = (key) => {
    const { verb } = SLOTS[key];
    const fill = (slot) =>
      suppose(`${quoted(name)} ${verb} ${slot.map(quoted)[0] ?? "nobody"}`, [
        [person, { [key]: slot, unknown: person.unknown.filter((each) => each !== key) }],
      ]);
    const options = [
      [null, `${verb}…`],
      [[], "nobody"],
      ...offered.map((other) => [[other], other]),
    ];
    return canChange(person, key) && menu(`Suppose ${name} ${verb}`, options, null, fill);
  };
  const die = () =>
    suppose(`${quoted(name)} dies`, [[person, { destroyed: true }], ...EDITION.death(world, name)]);
  const focus = (depth) => {
    update({ focus: depth ? { name, depth } : null });
    web.fit();
  };
  const depths = [
    [0, "everyone"],
    ...[1, 2, 3, 4].map((depth) => [depth, `${counted(depth, "step")} away`]),
  ];
  const row = (label, ...children) =>
    el("div", { class: "controls" }, el("span", { class: "faint" }, label), children);
  return [
    !person.destroyed &&
      row(
        "Suppose",
        slotMenu("love"),
        slotMenu("foe"),
        button("dies", die, { "aria-label": `Suppose ${name} dies` }),
      ),
    !person.destroyed &&
      row(
        "Chain to",
        menu(
          `Chain from ${name} to`,
          [[null, "someone…"], ...world.living(offered).map((other) => [other, other])],
          null,
          (other) => showChain(name, other),
        ),
      ),
    row(
      "Focus on",
      menu(`Focus on ${name}`, depths, state.focus?.name === name ? state.focus.depth : 0, focus),
    ),
  ];
}
