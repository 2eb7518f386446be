// The web on the screen. vis-network moves the camera, drags people and draws lines;
// a Picture paints the rest.
import { bent } from "./bends.js";
import { OPTIONS } from "./data.js";
import { readTheme } from "./dom.js";
import { gapTo } from "./labels.js";
import { visEdge } from "./lines.js";
import { file, lookUp } from "./lists.js";
import { NO_GROUP, RADIUS } from "./paint.js";
import { Picture } from "./picture.js";

export const CROWD = 1500;
const CLOSEST_FIT = 1.25;
// Half of the 44 pixels that a finger needs.
const TOUCH = 22;
/** @type {Lens} */
const NO_LENS = { colors: new Map(), colorOf: () => NO_GROUP, sizeOf: () => 1, weightOf: () => 0 };

export class Web {
  /** @param {HTMLElement} container @param {Place[]} nodes */
  constructor(container, nodes) {
    this.container = container;
    /** @type {Map<string, number>} */
    this.ids = new Map();
    /** @type {vis.DataSet<vis.Node>} */
    this.nodes = new vis.DataSet();
    /** @type {Map<string, string>} */
    this.given = new Map();
    this.place(nodes);
    /** @type {vis.DataSet<vis.Edge>} */
    this.edges = new vis.DataSet();
    const crowded = nodes.length > CROWD;
    const interaction = {
      ...OPTIONS.interaction,
      hideEdgesOnDrag: crowded,
      hideEdgesOnZoom: crowded,
    };
    this.network = new vis.Network(
      container,
      { nodes: this.nodes, edges: this.edges },
      { ...OPTIONS, interaction },
    );
    /** @type {Figure[]} */
    this.people = [];
    /** @type {BentLine[]} */
    this.lines = [];
    /** @type {Ribbon[]} */
    this.ribbons = [];
    /** @type {Spotlight | null} */
    this.spot = null;
    this.lens = NO_LENS;
    /** @type {Map<string, BentLine[]>} */
    this.touching = new Map();
    /** @type {Set<string>} */
    this.united = new Set();
    /** @type {Picture | null} */
    this.picture = null;
    this.theme = readTheme();
    // Whether the reader has moved the camera since it last took in everyone.
    this.moved = false;
    this.network.on("zoom", () => (this.moved = true));
    this.network.on("dragEnd", ({ nodes }) => {
      this.moved = true;
      if (nodes.length) this.lines = this.route(this.lines, this.people);
    });
    /** @type {Map<string, HTMLImageElement>} */
    this.portraits = new Map();
    // If it is set, only these people's portraits are shown.
    /** @type {string[] | undefined} */
    this.pictured = undefined;
    this.painting = true;
    this.network.on("beforeDrawing", (ctx) => {
      if (!this.painting) return;
      this.picture = new Picture(this, ctx, this.view());
      this.picture.under();
    });
    this.network.on("afterDrawing", () => this.painting && this.picture?.over());
  }

  // Whoever is given the same place as before stays put, even if they were dragged from it.
  // Returns the names of those who are new, or have moved.
  /** @param {Place[]} nodes */
  place(nodes) {
    const latest = new Map(nodes.map((node) => [node.name, node]));
    /** @param {Place} place */
    const differs = ({ name, x, y }) => this.given.get(name) !== `${x} ${y}`;
    const changed = [...latest.values()].filter(differs);
    const moved = changed.filter(
      ({ name, x, y }) => !this.ids.has(name) || `${this.placeOf(name)}` !== `${x},${y}`,
    );
    for (const { name, x, y } of changed) {
      this.given.set(name, `${x} ${y}`);
      if (!this.ids.has(name)) this.ids.set(name, this.ids.size);
    }
    if (moved.length)
      this.nodes.update(moved.map((node) => ({ ...node, id: this.ids.get(node.name) })));
    return moved.map(({ name }) => name);
  }

  /** @param {string} name */
  placeOf(name) {
    return [this.at(name).x, this.at(name).y].map(Math.round);
  }

  // What a click at a point means: a `name`, a `ribbon`, a `near` miss, or nothing.
  /** @param {Point} point @returns {{name?: string, ribbon?: Ribbon, near?: boolean}} */
  hit(point) {
    const gaps = this.people.map(({ name }) => {
      const { x, y } = this.network.canvasToDOM(this.at(name));
      const radius = (RADIUS + 4) * this.network.getScale() * this.lens.sizeOf(name);
      return { name, gap: Math.hypot(x - point.x, y - point.y), radius };
    });
    if (!gaps.length) return {};
    const face = gaps.reduce((a, b) => (b.gap < a.gap ? b : a));
    const label = this.labels?.placed.find((box) => gapTo(box, point) < 3);
    if (face.gap > face.radius && (label?.owner || label?.ribbon))
      return { name: label.owner, ribbon: label.ribbon };
    if (face.gap <= Math.max(TOUCH, face.radius + TOUCH / 2)) return { name: face.name };
    return { near: Boolean(label) || face.gap < face.radius + 2 * TOUCH };
  }

  // vis-network draws after each thing that it is told. For several together, once will do.
  /** @param {() => void} work */
  atOnce(work) {
    const { renderer } = this.network;
    this.painting = renderer.allowRedraw = false;
    work();
    this.painting = renderer.allowRedraw = true;
    this.network.redraw();
  }

  get labels() {
    return this.picture?.labels;
  }

  /** @param {Drawing} drawing @param {Lens} lens */
  show({ people, lines, ribbons }, lens) {
    // vis-network draws in the middle of an update, when there must be nothing stale to paint.
    this.people = [];
    this.lines = [];
    this.ribbons = [];
    this.theme = readTheme();
    this.touching = new Map();
    this.lens = lens;
    const shown = new Set(people.map((person) => person.name));
    const toggled = this.nodes.get({
      filter: ({ name, hidden, size = OPTIONS.nodes.size }) =>
        Boolean(hidden) === shown.has(name) || size !== OPTIONS.nodes.size * lens.sizeOf(name),
    });
    // An update puts a node back where its record says, so a dragged one needs its place again.
    /** @param {vis.Node} node */
    const placed = ({ id, name }) => ({
      id,
      hidden: !shown.has(name),
      size: OPTIONS.nodes.size * lens.sizeOf(name),
      x: this.at(name).x,
      y: this.at(name).y,
    });
    if (toggled.length) this.nodes.update(toggled.map(placed));
    this.lines = this.route(lines, people);
    for (const line of this.lines)
      [line.from, line.to].forEach((name) => file(this.touching, name, line));
    const fames = new Map(
      people.map(({ name, player }) => [name, (player ? 10 : 0) + lens.weightOf(name)]),
    );
    this.people = people.toSorted((a, b) => lookUp(fames, b.name) - lookUp(fames, a.name));
    this.ribbons = ribbons;
    this.united = new Set(
      ribbons.filter(({ kind }) => kind === "union").flatMap(({ members }) => members),
    );
  }

  // What is lit is steered round bystanders, even in a web too full to steer the rest.
  /** @param {Spotlight | null} spot */
  light(spot) {
    const before = `${[...(this.spot?.lit ?? [])]}`;
    this.spot = spot;
    if (before !== `${[...(spot?.lit ?? [])]}`) this.lines = this.route(this.lines, this.people);
  }

  /** @param {Line[]} lines @param {Figure[]} people */
  route(lines, people) {
    const faces = new Map(people.map(({ name }) => [name, this.at(name)]));
    const routed = bent(lines, faces, this.spot?.lit ?? new Set());
    this.sync(routed.map((line) => visEdge(line, this.ids, this.theme)));
    return routed;
  }

  // Touch only what changed: an update costs vis-network far more than a comparison.
  /** @param {vis.Edge[]} edges */
  sync(edges) {
    const wanted = new Set(edges.map(({ id }) => id));
    this.edges.remove(this.edges.getIds().filter((id) => !wanted.has(id)));
    this.edges.update(
      edges.filter((edge) => JSON.stringify(this.edges.get(edge.id)) !== JSON.stringify(edge)),
    );
  }

  /** @param {string} name */
  at(name) {
    return this.network.body.nodes[lookUp(this.ids, name)];
  }

  /** @param {Line} line @param {number} share */
  along(line, share) {
    return this.network.body.edges[line.id].edgeType.getPoint(share);
  }

  /** @param {Brush} ctx @param {Line} line */
  stroke(ctx, line) {
    const edge = this.network.body.edges[line.id];
    ctx.save();
    edge.draw(ctx);
    edge.drawArrows(ctx);
    ctx.restore();
  }

  /** @param {Person} person @returns {FaceStyle} */
  look(person) {
    const color = this.lens.colorOf(person);
    const shown = this.pictured?.includes(person.name) ?? true;
    return {
      theme: this.theme,
      color,
      portrait: shown ? this.portraits.get(person.name) : undefined,
    };
  }

  view() {
    const { clientWidth: width, clientHeight: height } = this.container;
    return {
      scale: this.network.getScale(),
      ...this.network.canvasToDOM({ x: 0, y: 0 }),
      width,
      height,
    };
  }

  /** @param {string[]} names */
  bounds(names) {
    /** @param {"x" | "y"} axis */
    const span = (axis) => {
      const values = names.map((name) => this.at(name)[axis]).sort((a, b) => a - b);
      if (!values.length) return [0, 1];
      const [least, most] = [values[0], values[values.length - 1]];
      return [(least + most) / 2, most - least + 2 * RADIUS];
    };
    const [[x, width], [y, height]] = [span("x"), span("y")];
    return { x, y, width, height };
  }

  fit(names = this.people.map(({ name }) => name)) {
    this.moved = names.length < this.people.length;
    const [box, { width, height }] = [this.bounds(names), this.view()];
    const room = [
      (width - Math.min(150, width / 6)) / box.width,
      (height - Math.min(96, height / 8)) / box.height,
    ];
    this.network.setSize("100%", "100%");
    this.network.moveTo({
      position: { x: box.x, y: box.y },
      scale: Math.max(0.001, Math.min(CLOSEST_FIT, ...room)),
    });
    this.network.redraw();
  }

  // Move the camera only if someone is out of sight, or too small to make out.
  /** @param {string[]} names */
  reveal(names) {
    if (this.view().scale < 0.45 || !names.every((name) => this.inSight(name))) this.fit(names);
  }

  /** @param {string} name */
  inSight(name) {
    const [{ x, y }, { width, height }] = [this.network.canvasToDOM(this.at(name)), this.view()];
    return x > 20 && y > 20 && x < width - 20 && y < height - 20;
  }
}
