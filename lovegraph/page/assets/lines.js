// What joins people: lines between two, which vis-network draws, and ribbons under a group.
import { setKey, written } from "./world.js";

// Each kind differs in its line as well as its colour.
/** @type {Record<LineKind, LineStyle>} */
export const LINES = {
  love: { title: "loves", color: "love", width: 2, head: "arrow" },
  mutual: { title: "mutual love", color: "love", width: 3.5, heart: true },
  foe: { title: "hates", color: "foe", width: 2, dashes: [9, 6], head: "vee" },
  rival: { title: "rival", color: "foe", width: 2, dashes: [14, 6, 1, 6], head: "vee" },
  grudge: { title: "Grudge", color: "gold", width: 2.5, dashes: [4, 7], head: "bar" },
  tie: { title: "tie", color: "tie", width: 1.8, dashes: [1, 5] },
};

/** @type {Record<RibbonKind, RibbonStyle>} */
export const RIBBONS = {
  union: {
    title: "union",
    color: "union",
    strokes: [
      ["union", 84],
      ["paper", 81],
      ["union", 77],
      ["union-wash", 74],
    ],
  },
  dissolved: {
    title: "dissolved union",
    color: "faint",
    strokes: [
      ["tie", 30, [9, 8]],
      ["paper", 25],
    ],
  },
  romance: {
    title: "romance (♥ passion, ◆ dedication)",
    short: "romance",
    color: "love",
    strokes: romanceStrokes(2),
  },
  deep: {
    title: "deep bond",
    color: "gold",
    strokes: [
      ["gold", 34],
      ["gold-wash", 30],
    ],
  },
  bond: { title: "bond", color: "gold", strokes: [["gold-wash", 22]] },
};

// A romance widens with its passion.
/** @param {number} passion @returns {Stroke[]} */
function romanceStrokes(passion) {
  const width = 12 + 6 * Math.min(passion, 6);
  return [
    ["love", width + 2],
    ["love-wash", width],
  ];
}

/** @param {World} world */
function linesOf(world) {
  /** @type {Line[]} */
  const lines = [];
  /** @type {(kind: LineKind, from: string, to: string, secret?: boolean, more?: Partial<Line>) => void} */
  const add = (kind, from, to, secret, more = {}) => {
    const id = JSON.stringify([kind, from, to, more.key]);
    const spent = ["love", "foe"].includes(kind) && world.living([from, to]).length < 2;
    lines.push({
      id,
      kind,
      from,
      to,
      spent,
      secret: secret || world.hides(from) || world.hides(to),
      ...more,
    });
  };
  /** @param {string} name */
  const secretLove = (name) => {
    const union = world.unions.get(name);
    return union ? union.secret : world.hides(name, "love");
  };
  for (const { name, foe } of world.people.values()) {
    for (const other of world.loves(name)) {
      const returned = world.loves(other).includes(name) && world.living([name, other]).length > 1;
      if (!returned) add("love", name, other, secretLove(name));
      else if (name < other) add("mutual", name, other, secretLove(name) || secretLove(other));
    }
    foe.forEach((other) => add("foe", name, other, world.hides(name, "foe")));
  }
  for (const { source, target, secret, key, label, mutual } of world.ties) {
    add("tie", source, target, secret, { key, label, mutual });
  }
  for (const { participants, rivals, grudges, secret, key, passion } of world.romances) {
    for (const name of participants) {
      for (const rival of world.living(rivals))
        if (rival !== name) add("rival", rival, name, secret, { key });
      for (const quitter of world.living(grudges))
        add("grudge", name, quitter, secret, { key, label: `tier ${passion - 1}` });
    }
  }
  return lines;
}

/** @param {World} world */
function ribbonsOf(world) {
  /** @type {Ribbon[]} */
  const ribbons = world.bonds.map((bond) => ({
    id: `${bond.stage} ${setKey(bond.members)}`,
    kind: bond.stage,
    members: bond.members,
    label: written(bond),
    secret: bond.secret || bond.members.some((name) => world.hides(name)),
  }));
  for (const romance of world.romances) {
    const { key, name, participants: members, passion, dedication } = romance;
    const kind = world.locked(romance) ? "union" : "romance";
    const secret = romance.secret || members.some((member) => world.hides(member));
    const open = kind === "romance" && {
      strokes: romanceStrokes(passion),
      detail: `♥ ${passion}  ◆ ${dedication}`,
    };
    ribbons.push({
      id: `${kind} ${key} ${setKey(members)}`,
      romance: name,
      kind,
      members,
      label: name,
      secret,
      ...open,
    });
  }
  const order = Object.keys(RIBBONS);
  return ribbons.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

// `now`, with what is new since `before` marked as added, and what is gone as removed.
/** @param {Drawing} now @param {Drawing} before @returns {Drawing} */
export function compared(now, before) {
  // A love that comes to be returned, or a bond that deepens, is not also shown as lost.
  const [mutual, wasMutual] = [now, before].map(
    ({ lines }) => new Set(lines.filter(({ kind }) => kind === "mutual").map(endsKey)),
  );
  const bound = new Set(now.ribbons.map(endsKey));
  return {
    people: marked(now.people, before.people),
    lines: marked(now.lines, before.lines, {
      outgrown: (line) => line.kind === "love" && mutual.has(endsKey(line)),
      remains: (line) => line.kind === "love" && wasMutual.has(endsKey(line)),
    }),
    ribbons: marked(now.ribbons, before.ribbons, { outgrown: (each) => bound.has(endsKey(each)) }),
  };
}

// What is `outgrown` is not removed, and what `remains` of something greater is not added.
/**
 * @template {Drawn} T
 * @param {T[]} now
 * @param {T[]} before
 * @param {{outgrown?(item: T): boolean, remains?(item: T): boolean}} exceptions
 * @returns {T[]}
 */
function marked(now, before, { outgrown, remains } = {}) {
  const [nowIds, beforeIds] = [now, before].map((items) => new Set(items.map((item) => item.id)));
  const gone = before.filter((item) => !nowIds.has(item.id) && !outgrown?.(item));
  return [
    ...gone.map((item) => ({ ...item, change: "removed" })),
    ...now.map((item) =>
      beforeIds.has(item.id) || remains?.(item) ? item : { ...item, change: "added" },
    ),
  ];
}

/** @param {BentLine} line @param {Map<string, number>} ids @param {Theme} theme */
export function visEdge(line, ids, theme) {
  const style = LINES[line.kind];
  const directed = line.kind === "tie" && line.label && !line.mutual;
  const head = {
    enabled: Boolean(style.head || directed),
    type: style.head ?? "vee",
    scaleFactor: directed ? 0.4 : 0.8,
  };
  return {
    id: line.id,
    from: ids.get(line.from),
    to: ids.get(line.to),
    color: {
      color: theme[style.color],
      inherit: false,
      opacity: line.spent || line.change === "removed" ? 0.3 : 1,
    },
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

/** @param {World} world @returns {Drawing} */
export function drawingOf(world) {
  const people = [...world.people.values()].map((p) => ({
    ...p,
    id: p.name,
    secret: world.hides(p.name),
  }));
  return { people, lines: linesOf(world), ribbons: ribbonsOf(world) };
}

/** @param {Link} link */
export const endsOf = (link) => ("members" in link ? link.members : [link.from, link.to]);
/** @param {Link} link */
const endsKey = (link) => setKey(endsOf(link));
