// The web on the screen. vis-network moves the camera, drags people and draws lines;
// a Picture paints the rest.
const CROWD = 1500;
const CLOSEST_FIT = 1.25;

class Web {
  constructor(container, nodes) {
    this.container = container;
    this.ids = new Map(nodes.map(({ name, id }) => [name, id]));
    this.names = new Map(nodes.map(({ name, id }) => [id, name]));
    this.nodes = new vis.DataSet(nodes);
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
    Object.assign(this, { people: [], lines: [], ribbons: [], spot: null, theme: readTheme() });
    this.portraits = new Map();
    this.network.on("beforeDrawing", (ctx) =>
      (this.picture = new Picture(this, ctx, this.view())).under(),
    );
    this.network.on("afterDrawing", () => this.picture.over());
  }

  get labels() {
    return this.picture.labels;
  }

  show({ people, lines, ribbons }, lens) {
    // vis-network draws in the middle of an update, when there must be nothing stale to paint.
    Object.assign(this, {
      people: [],
      lines: [],
      ribbons: [],
      theme: readTheme(),
      touching: new Map(),
      lens,
    });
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
    lines = fanned(lines);
    this.sync(lines.map((line) => visEdge(line, this.ids, this.theme)));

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
    const { width, height, scale } = this.view();
    const seen = ({ x, y }) => x > 20 && y > 20 && x < width - 20 && y < height - 20;
    if (scale < 0.45 || !names.every((name) => seen(this.network.canvasToDOM(this.at(name)))))
      this.fit(names);
  }
}
