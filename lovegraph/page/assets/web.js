// The web on the screen. vis-network moves the camera, drags people and draws lines;
// a Picture paints the rest.
import { bent } from "./bends.js";
import { OPTIONS } from "./data.js";
import { readTheme } from "./dom.js";
import { gapTo } from "./labels.js";
import { visEdge } from "./lines.js";
import { file } from "./lists.js";
import { RADIUS } from "./paint.js";
import { Picture } from "./picture.js";

export const CROWD = 1500;
const CLOSEST_FIT = 1.25;
// Half of the 44 pixels that a finger needs.
const TOUCH = 22;

export class Web {
  constructor(container, nodes) {
    this.container = container;
    this.ids = new Map();
    this.nodes = new vis.DataSet();
    this.given = new Map();
    this.place(nodes);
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
    this.people = [];
    this.lines = [];
    this.ribbons = [];
    this.spot = null;
    this.lens = null;
    this.theme = readTheme();
    // Whether the reader has moved the camera since it last took in everyone.
    this.moved = false;
    for (const event of ["zoom", "dragEnd"]) this.network.on(event, () => (this.moved = true));
    this.network.on("dragEnd", ({ nodes }) => {
      if (nodes.length) this.lines = this.route(this.lines, this.people);
    });
    this.portraits = new Map();
    this.painting = true;
    this.network.on("beforeDrawing", (ctx) => {
      if (this.painting) (this.picture = new Picture(this, ctx, this.view())).under();
    });
    this.network.on("afterDrawing", () => this.painting && this.picture.over());
  }

  // Whoever is given the same place as before stays put, even if they were dragged from it.
  // Returns the names of those who are new, or have moved.
  place(nodes) {
    const latest = new Map(nodes.map((node) => [node.name, node]));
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

  placeOf(name) {
    return [this.at(name).x, this.at(name).y].map(Math.round);
  }

  // What a click at a point means: {name}, {ribbon}, a `near` miss, or nothing.
  hit(point) {
    const gaps = this.people.map(({ name }) => {
      const { x, y } = this.network.canvasToDOM(this.at(name));
      const radius = (RADIUS + 4) * this.network.getScale() * this.lens.sizeOf(name);
      return { name, gap: Math.hypot(x - point.x, y - point.y), radius };
    });
    const face = gaps.reduce((a, b) => (b.gap < a.gap ? b : a), {
      name: null,
      gap: Infinity,
      radius: 0,
    });
    const label = this.labels.placed.find((box) => gapTo(box, point) < 3);
    if (face.gap > face.radius && (label?.owner || label?.ribbon))
      return { name: label.owner, ribbon: label.ribbon };
    if (face.gap <= Math.max(TOUCH, face.radius + TOUCH / 2)) return { name: face.name };
    return { near: Boolean(label) || face.gap < face.radius + 2 * TOUCH };
  }

  // vis-network draws after each thing that it is told. For several together, once will do.
  atOnce(work) {
    const { renderer } = this.network;
    this.painting = renderer.allowRedraw = false;
    work();
    this.painting = renderer.allowRedraw = true;
    this.network.redraw();
  }

  get labels() {
    return this.picture.labels;
  }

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
    const placed = ({ id, name }) => ({
      id,
      hidden: !shown.has(name),
      size: OPTIONS.nodes.size * lens.sizeOf(name),
      x: this.at(name).x,
      y: this.at(name).y,
    });
    if (toggled.length) this.nodes.update(toggled.map(placed));
    lines = this.route(lines, people);

    for (const line of lines)
      [line.from, line.to].forEach((name) => file(this.touching, name, line));
    const fames = new Map(
      people.map(({ name, player }) => [name, (player ? 10 : 0) + lens.weightOf(name)]),
    );
    const fame = ({ name }) => fames.get(name);
    const united = new Set(
      ribbons.filter(({ kind }) => kind === "union").flatMap(({ members }) => members),
    );
    Object.assign(this, {
      people: people.toSorted((a, b) => fame(b) - fame(a)),
      lines,
      ribbons,
      united,
    });
  }

  route(lines, people) {
    const routed = bent(lines, new Map(people.map(({ name }) => [name, this.at(name)])));
    this.sync(routed.map((line) => visEdge(line, this.ids, this.theme)));
    return routed;
  }

  // Touch only what changed: an update costs vis-network far more than a comparison.
  sync(edges) {
    const wanted = new Set(edges.map(({ id }) => id));
    this.edges.remove(this.edges.getIds().filter((id) => !wanted.has(id)));
    this.edges.update(
      edges.filter((edge) => JSON.stringify(this.edges.get(edge.id)) !== JSON.stringify(edge)),
    );
  }

  at(name) {
    return this.network.body.nodes[this.ids.get(name)];
  }

  along(line, share) {
    return this.network.body.edges[line.id].edgeType.getPoint(share);
  }

  stroke(ctx, line) {
    const edge = this.network.body.edges[line.id];
    ctx.save();
    edge.draw(ctx);
    edge.drawArrows(ctx);
    ctx.restore();
  }

  look(person) {
    const color = this.lens.colorOf(person);
    return { theme: this.theme, color, portrait: this.portraits.get(person.name) };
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

  bounds(names) {
    const span = (axis) => {
      const values = names.map((name) => this.at(name)[axis]).sort((a, b) => a - b);
      return values.length
        ? [(values[0] + values.at(-1)) / 2, values.at(-1) - values[0] + 2 * RADIUS]
        : [0, 1];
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
  reveal(names) {
    if (this.view().scale < 0.45 || !names.every((name) => this.inSight(name))) this.fit(names);
  }

  inSight(name) {
    const [{ x, y }, { width, height }] = [this.network.canvasToDOM(this.at(name)), this.view()];
    return x > 20 && y > 20 && x < width - 20 && y < height - 20;
  }
}
