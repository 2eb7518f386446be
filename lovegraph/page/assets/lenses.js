// Lenses: what a face's colour and size say, and triangles and chains to light up.
// Camps, betweenness and triangles come from Python, and are those of the present.

const BETWEENNESS = new Map(PAGE.lenses.betweenness);
const CAMPS = new Map(
  PAGE.lenses.camps.flatMap((camp) => camp.map((name) => [name, `${camp[0]}'s camp`])),
);

const GROUPINGS = {
  faction: (person) => person.faction,
  camp: (person) => CAMPS.get(person.name),
};

const distinctLiving = (names) => new Set(world.living(names)).size;

const MEASURES = {
  love: (name) =>
    distinctLiving([
      ...(world.lovers.get(name) ?? []),
      ...world.romancesOf(name).flatMap((each) => each.participants.filter((n) => n !== name)),
    ]),
  hatred: (name) =>
    distinctLiving([
      ...(world.haters.get(name) ?? []),
      ...world.romancesOf(name).flatMap((each) => each.rivals),
      ...(world.resenters.get(name) ?? []),
    ]),
  betweenness: (name) => BETWEENNESS.get(name) ?? 0,
};

const groupOf = (person) => GROUPINGS[state.colour](person);

// From 0 to 1, by name. The dead count for nothing.
function measured(measure) {
  const values = world.living([...world.people.keys()]).map((name) => [name, measure(name)]);
  const most = values.reduce((best, [, value]) => Math.max(best, value), 0) || 1;
  return new Map(values.map(([name, value]) => [name, value / most]));
}

// The largest groups get a colour each. A face has its faction written under it too.
function groupColors() {
  const members = new Map();
  for (const [key, record] of Object.entries(PAGE.scene)) {
    const group = key.startsWith("person ") && groupOf(record);
    if (group) file(members, group, record.name);
  }
  const largest = [...members.keys()].sort((a, b) => members.get(b).length - members.get(a).length);
  return new Map(largest.slice(0, GROUP_COLORS.length).map((name, i) => [name, GROUP_COLORS[i]]));
}

function currentLens() {
  const [colors, all] = [groupColors(), Object.values(MEASURES).map(measured)];
  const sizes = state.size && all[Object.keys(MEASURES).indexOf(state.size)];
  const weight = (name) => all.reduce((sum, each) => sum + (each.get(name) ?? 0), 0);
  return {
    colors,
    colorOf: (person) => colors.get(groupOf(person)) ?? NO_GROUP,
    // It is a face's area that grows with the measure.
    sizeOf: (name) => (sizes ? Math.sqrt(0.45 + 2.8 * (sizes.get(name) ?? 0)) : 1),
    weightOf: (name) => weight(name) + (sizes ? 3 * (sizes.get(name) ?? 0) : 0),
  };
}

function lightUp(people, closed, story) {
  update({ ...NOTHING_PICKED, path: { people, closed, story } });
  bringIntoView();
}

// A path's people, and whatever joins each to the next.
function pathSpotlight({ people, closed }, links) {
  const steps = people.slice(closed ? 0 : 1).map((name) => {
    return [name, people.at(people.indexOf(name) - 1)];
  });
  const along = (link) => steps.some((step) => step.every((name) => endsOf(link).includes(name)));
  const lit = new Set([...people, ...links.filter(along).map(({ id }) => id)]);
  return { picked: [], lit, blamed: new Set() };
}

function shortestChain(from, to) {
  const near = new Map();
  for (const link of [...drawing.lines, ...drawing.ribbons].filter((x) => x.change !== "removed")) {
    const ends = world.living(endsOf(link));
    for (const name of ends) ends.forEach((other) => file(near, name, other));
  }
  const chains = new Map([[from, [from]]]);
  for (const [name, chain] of chains) {
    if (name === to) return chain;
    for (const other of near.get(name) ?? [])
      if (!chains.has(other)) chains.set(other, [...chain, other]);
  }
  return null;
}

function showChain(from, to) {
  const chain = shortestChain(from, to);
  if (!chain) return lightUp([from, to], false, `No chain of the living joins ${from} and ${to}.`);
  lightUp(chain, false, `${counted(chain.length - 1, "step")} apart: ${chain.join(" – ")}.`);
}

function pathPart() {
  if (!state.path) return null;
  const clear = button("Clear", () => update(NOTHING_PICKED));
  const title = state.path.closed ? "An unstable triangle" : "The shortest chain";
  return part("path", title, [el("p", { role: "status" }, state.path.story), clear]);
}

function lensPart() {
  const choose = (label, key, options) =>
    el(
      "label",
      {},
      `${label} `,
      menu(label, options, state[key], (value) => update({ [key]: value })),
    );
  const named = (keys) => Object.keys(keys).map((key) => [key, key]);
  const dated = state.supposed.length > 0 || (state.step ?? STEPS.length) < STEPS.length;
  const caveat = dated && (state.colour === "camp" || state.size === "betweenness");
  return part("lenses", "Lenses", [
    el(
      "div",
      { class: "controls" },
      choose("Colour by", "colour", named(GROUPINGS)),
      choose("Size by", "size", [[null, "nothing"], ...named(MEASURES)]),
    ),
    caveat && el("p", { class: "faint" }, "Camps and betweenness are those of the present."),
    state.colour === "camp" &&
      !PAGE.lenses.exact &&
      el("p", { class: "faint" }, "A better split into camps may exist."),
    !dated && trianglesPart(),
  ]);
}

function trianglesPart() {
  const offer = ({ people, story, settle }) =>
    choice(listed(people), null, () => lightUp(people, true, `${story}\nTo settle it: ${settle}.`));
  const { triangles } = PAGE.lenses;
  return (
    triangles.length > 0 &&
    state.picked.length === 0 && [el("h3", {}, "Unstable triangles"), someOf(triangles, offer, 4)]
  );
}
