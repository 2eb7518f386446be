// What the reader has chosen, and the world and drawing that follow from it.
const MOST_PICKED = 40;
const STEPS = PAGE.timeline ?? [];
const NOTHING_PICKED = {
  picked: [],
  frivolous: [],
  bonus: [],
  penalty: [],
  viewed: null,
  // A triangle or a chain that is lit up.
  path: null,
};

const state = {
  ...NOTHING_PICKED,
  ...PAGE.opening,
  // Each supposition is {statements, forward}, where `forward` is a delta of the scene.
  supposed: PAGE.supposed ? [PAGE.supposed] : [],
  // How many steps of the timeline have happened; null is the present, with none marked.
  step: null,
  filtered: [],
  focus: null,
  theme: null,
  colour: "faction",
  size: null,
};
let world;
let drawing;

const sceneAfter = (step) =>
  patched(
    PAGE.scene,
    ...STEPS.slice(step ?? STEPS.length)
      .map(({ back }) => back)
      .reverse(),
  );

function update(changes) {
  const touches = (...keys) => keys.some((key) => key in changes);
  const [reworld, redraw] = [
    touches("supposed", "step"),
    touches("supposed", "step", "filtered", "focus", "theme", "colour", "size"),
  ];
  Object.assign(state, changes);
  if (reworld) setWorld();
  if (reworld || state.picked.length || state.viewed !== null) state.path = null;
  state.picked = state.picked.filter(
    (name) => world.people.has(name) && !EDITION.barred(world, name),
  );
  if (!world.people.has(state.viewed)) state.viewed = null;
  if (!world.people.has(state.focus?.name)) state.focus = null;
  if (redraw) {
    web.show(filteredDrawing(), currentLens());
    renderLegend();
    renderTimeline();
  }
  web.spot = spotlight();
  renderPanel();
  web.network.redraw();
}

function setWorld() {
  const base = sceneAfter(state.step);
  world = new World(patched(base, ...state.supposed.map(({ forward }) => forward)));
  drawing = drawingOf(world);
  const earlier = state.supposed.length ? base : state.step ? sceneAfter(state.step - 1) : null;
  if (earlier) {
    const before = drawingOf(new World(earlier));
    for (const key of ["people", "lines", "ribbons"])
      drawing[key] = compared(drawing[key], before[key]);
  }
}

function drawingOf(world) {
  const people = [...world.people.values()].map((p) => ({
    ...p,
    id: p.name,
    secret: world.hides(p.name),
  }));
  return { people, lines: linesOf(world), ribbons: ribbonsOf(world) };
}

const endsOf = (link) => link.members ?? [link.from, link.to];

// The legend's keys that a person, line or ribbon comes under.
function keysOf(item, linked) {
  const marks = Object.keys(BADGES).filter((kind) => item[kind] || item.change === kind);
  if (item.kind) return [item.kind, ...marks];
  return [
    ...marks,
    groupOf(item) && `${state.colour} ${groupOf(item)}`,
    !linked.has(item.name) && "loner",
  ].filter(Boolean);
}

const linkedIn = ({ lines, ribbons }) => new Set([...lines, ...ribbons].flatMap(endsOf));

function filteredDrawing() {
  const linked = linkedIn(drawing);
  const wanted = (item) => !keysOf(item, linked).some((key) => state.filtered.includes(key));
  let people = drawing.people.filter(wanted);
  const among = (links) => {
    const names = new Set(people.map(({ name }) => name));
    return links.filter((link) => wanted(link) && endsOf(link).every((name) => names.has(name)));
  };
  if (state.focus) {
    const near = within(state.focus, among([...drawing.lines, ...drawing.ribbons]));
    people = people.filter(({ name }) => near.has(name));
  }
  return { people, lines: among(drawing.lines), ribbons: among(drawing.ribbons) };
}

function within({ name, depth }, links) {
  let near = new Set([name]);
  for (let step = 0; step < depth; step++) {
    near = new Set([
      ...near,
      ...links
        .map(endsOf)
        .filter((ends) => ends.some((n) => near.has(n)))
        .flat(),
    ]);
  }
  return near;
}

// What stays bright: a hook with those to blame, or one person with all who touch them.
function spotlight() {
  const { picked, viewed } = state;
  const links = [...web.lines, ...web.ribbons];
  if (state.path) return pathSpotlight(state.path, links);
  if (picked.length > 1) {
    const { blamed, blames, lights = () => false } = EDITION.spotlight(world, picked);
    const guilty = web.lines.filter((line) => line.change !== "removed" && blames(line));
    const inner = links.filter(
      (link) => link.change || lights(link) || endsOf(link).every((name) => picked.includes(name)),
    );
    const lit = [...guilty, ...inner].flatMap((link) => [link.id, ...endsOf(link)]);
    return {
      picked,
      lit: new Set([...picked, ...blamed, ...lit]),
      blamed: new Set([...blamed, ...guilty.map(({ id }) => id)]),
    };
  }
  const name = viewed ?? picked[0];
  if (name === undefined) return null;
  const lit = links
    .filter((link) => endsOf(link).includes(name))
    .flatMap((link) => [link.id, ...endsOf(link)]);
  return { picked, lit: new Set([name, ...picked, ...lit]), blamed: new Set() };
}

// Put someone in the hook or take them out. Whoever can be in none is only looked at.
function pick(name) {
  const picked = toggled(state.picked, name).slice(0, MOST_PICKED);
  const kept = ["frivolous", "bonus", "penalty"].map((key) => [
    key,
    state[key].filter((n) => picked.includes(n)),
  ]);
  update({
    picked,
    ...Object.fromEntries(kept),
    viewed: picked.includes(name) ? name : (picked.at(-1) ?? null),
  });
}

function showGroup(names, more = {}) {
  update({ ...NOTHING_PICKED, picked: names, ...more });
  bringIntoView();
}

// Whoever is chosen is shown, even if a filter or the focus had hidden them.
function bringIntoView() {
  const hidden = (name) => !web.people.some((person) => person.name === name);
  const chosen = [...state.picked, state.viewed, ...(state.path?.people ?? [])];
  if (chosen.some((name) => name !== null && hidden(name))) update({ filtered: [], focus: null });
  if (web.spot)
    web.reveal(web.people.map(({ name }) => name).filter((name) => web.spot.lit.has(name)));
}

// `edits` are pairs of a record and the keys of it that the statement changes.
function suppose(statement, edits) {
  const forward = {};
  for (const [{ key }, changes] of edits)
    forward[key] = changes && { ...world.scene[key], ...forward[key], ...changes };
  update({ supposed: [...state.supposed, { statements: [statement], forward, applicable: true }] });
}
