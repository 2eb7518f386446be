// What joins people: lines between two, which vis-network draws, and ribbons under a group.

// Each kind differs in its line as well as its colour.
const LINES = {
  love: { title: "loves", color: "love", width: 2, head: "arrow" },
  mutual: { title: "mutual love", color: "love", width: 3.5, heart: true },
  foe: { title: "hates", color: "foe", width: 2, dashes: [9, 6], head: "vee" },
  tie: { title: "tie", color: "tie", width: 1.5, dashes: [1, 5] },
};

// A ribbon is a stack of strokes, widest first: [colour, width, dashes].
const RIBBONS = {
  union: { title: "union", color: "union", strokes: [["union", 78], ["paper", 74], ["union", 70], ["union-wash", 67]] },
  dissolved: { title: "dissolved union", color: "faint", strokes: [["tie", 30, [9, 8]], ["paper", 25]] },
  deep: { title: "deep bond", color: "gold", strokes: [["gold", 34], ["gold-wash", 30]] },
  bond: { title: "bond", color: "gold", strokes: [["gold-wash", 22]] },
};

function linesOf(world) {
  const lines = [];
  const add = (kind, from, to, more = {}) =>
    lines.push({ id: JSON.stringify([kind, from, to, more.key]), kind, from, to, ...more });
  for (const { name, foe } of world.people.values()) {
    for (const other of world.loves(name)) {
      if (!world.loves(other).includes(name)) add("love", name, other);
      else if (name < other) add("mutual", name, other);
    }
    foe.forEach((other) => add("foe", name, other));
  }
  world.ties.forEach((tie, key) => add("tie", tie.source, tie.target, { key, label: tie.label }));
  return lines;
}

function ribbonsOf(world) {
  const ribbons = world.bonds.map((bond) => ({ ...bond, kind: bond.stage, label: written(bond) }));
  const order = Object.keys(RIBBONS);
  return ribbons.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

// Bend the lines between one pair of people apart, so that every one shows.
function fanned(lines) {
  const pairs = new Map();
  for (const line of lines) file(pairs, JSON.stringify([line.from, line.to].sort()), line);
  return [...pairs.values()].flatMap((group) => {
    group.sort((a, b) => (b.kind === "mutual") - (a.kind === "mutual"));
    const straight = group.length % 2 || group[0].kind === "mutual";
    return group.map((line, index) => {
      const step = straight ? Math.ceil(index / 2) : Math.floor(index / 2) + 0.5;
      const side = (index % 2 ? 1 : -1) * (line.from < line.to ? 1 : -1);
      return { ...line, bend: side * step * Math.min(0.3, 1.6 / group.length) };
    });
  });
}

function visEdge(line, ids, theme) {
  const style = LINES[line.kind];
  const head = { enabled: Boolean(style.head), type: style.head ?? "arrow", scaleFactor: 0.75 };
  return {
    id: line.id,
    from: ids.get(line.from),
    to: ids.get(line.to),
    color: { color: theme[style.color], inherit: false },
    width: style.width,
    dashes: style.dashes ?? false,
    arrows: { to: head },
    smooth: {
      enabled: line.bend !== 0,
      type: line.bend > 0 ? "curvedCW" : "curvedCCW",
      roundness: Math.abs(line.bend),
    },
  };
}
