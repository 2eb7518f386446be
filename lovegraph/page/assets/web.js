// The drawing. vis-network moves the camera, drags people and draws lines; the rest is painted here.

class Web {
  constructor(container, nodes) {
    this.container = container;
    this.ids = new Map(nodes.map(({ name, id }) => [name, id]));
    this.names = new Map(nodes.map(({ name, id }) => [id, name]));
    this.nodes = new vis.DataSet(nodes);
    this.edges = new vis.DataSet();
    this.network = new vis.Network(container, { nodes: this.nodes, edges: this.edges }, OPTIONS);
    this.portraits = new Map();
    this.factions = new Map();
    Object.assign(this, { people: [], lines: [], ribbons: [], theme: readTheme() });
    this.network.on("beforeDrawing", (ctx) => this.paintUnder(ctx));
    this.network.on("afterDrawing", (ctx) => this.paintOver(ctx));
  }

  show(people, lines, ribbons) {
    Object.assign(this, { people, ribbons, lines: fanned(lines), theme: readTheme() });
    this.neighbours = new Map();
    for (const { from, to } of lines) {
      file(this.neighbours, from, to);
      file(this.neighbours, to, from);
    }
    const fame = (person) => (person.player ? 1e6 : 0) + (this.neighbours.get(person.name)?.length ?? 0);
    this.people = people.toSorted((a, b) => fame(b) - fame(a));
    this.sync(this.edges, this.lines.map((line) => visEdge(line, this.ids, this.theme)));
    const shown = new Set(people.map((person) => person.name));
    const toggled = this.nodes.get({ filter: (node) => Boolean(node.hidden) === shown.has(node.name) });
    this.nodes.update(toggled.map(({ id, name }) => ({ id, hidden: !shown.has(name) })));
    this.network.redraw();
  }

  // Touch only what changed: an update costs vis-network far more than a comparison.
  sync(set, items) {
    const wanted = new Set(items.map((item) => item.id));
    set.remove(set.getIds().filter((id) => !wanted.has(id)));
    set.update(items.filter((item) => JSON.stringify(set.get(item.id)) !== JSON.stringify(item)));
  }

  at(name) {
    return this.network.body.nodes[this.ids.get(name)];
  }

  along(line, share) {
    return this.network.body.edges[line.id].edgeType.getPoint(share);
  }

  colorOf(faction) {
    if (!faction) return NO_FACTION;
    if (!this.factions.has(faction)) this.factions.set(faction, this.factions.size);
    return FACTION_COLORS[this.factions.get(faction) % FACTION_COLORS.length];
  }

  fit(names = this.people.map((person) => person.name)) {
    if (!names.length) return;
    const span = (axis) => {
      const values = names.map((name) => this.at(name)[axis]).sort((a, b) => a - b);
      return { middle: (values[0] + values.at(-1)) / 2, size: values.at(-1) - values[0] + 2 * RADIUS };
    };
    const [x, y] = [span("x"), span("y")];
    const { clientWidth: width, clientHeight: height } = this.container;
    const scale = Math.min(1.25, (width - Math.min(130, width / 6)) / x.size, (height - 80) / y.size);
    this.network.setSize("100%", "100%");
    this.network.moveTo({ position: { x: x.middle, y: y.middle }, scale: Math.max(scale, 0.001) });
    this.network.redraw();
  }

  paintUnder(ctx) {
    this.wash(ctx, 1);
    this.ribbons.forEach((ribbon) => this.paintRibbon(ctx, ribbon));
  }

  wash(ctx, strength) {
    ctx.save();
    ctx.resetTransform();
    Object.assign(ctx, { fillStyle: this.theme.paper, globalAlpha: strength });
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    ctx.restore();
  }

  paintRibbon(ctx, ribbon) {
    const points = ribbon.members.map((name) => this.at(name));
    paintRibbon(ctx, ribbon.strokes ?? RIBBONS[ribbon.kind].strokes, points, this.theme);
  }

  paintOver(ctx) {
    const scale = this.network.getScale();
    const { clientWidth: width, clientHeight: height } = this.container;
    const inView = (person) => {
      const { x, y } = this.network.canvasToDOM(this.at(person.name));
      return x > -40 && y > -40 && x < width + 40 && y < height + 40;
    };
    const people = this.people.filter(inView);
    if (scale > 0.15) this.lines.forEach((line) => this.paintMarks(ctx, line));
    people.forEach((person) => this.paintPerson(ctx, person, scale));
    ctx.save();
    const ratio = ctx.canvas.width / width;
    ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.labels = new Labels(ctx, this.theme, width, height);
    this.paintLabels(people, scale);
    ctx.restore();
  }

  paintMarks(ctx, line) {
    const { theme } = this;
    if (LINES[line.kind].heart) stamp(ctx, HEART, this.along(line, 0.5), theme.love, theme.paper);
  }

  paintPerson(ctx, person, scale) {
    const look = { theme: this.theme, color: this.colorOf(person.faction), detailed: scale > 0.2 };
    paintFace(ctx, person, this.at(person.name), { ...look, portrait: this.portraits.get(person.name) });
  }

  paintLabels(people, scale) {
    const { labels, theme } = this;
    const screen = (point) => this.network.canvasToDOM(point);
    const reserve = ({ x, y }, r) => labels.block({ x: x - r, y: y - r, w: 2 * r, h: 2 * r });
    const radius = (RADIUS + 3) * scale;
    const size = Math.max(10, Math.min(15, 6 + 8 * scale));
    // From far away the faces are specks, and a name may cover them.
    if (scale > 0.12) people.forEach((person) => reserve(screen(this.at(person.name)), radius * 0.8));
    for (const line of scale > 0.5 ? this.lines : []) {
      if (LINES[line.kind].heart) reserve(screen(this.along(line, 0.5)), 8 * scale);
    }
    for (const person of people.slice(0, scale > 0.12 ? 600 : 40)) {
      const here = this.at(person.name);
      const bearing = (other) => Math.atan2(this.at(other).y - here.y, this.at(other).x - here.x);
      const spots = spotsAround(screen(here), radius + 2, this.neighbours.get(person.name)?.slice(0, 20).map(bearing));
      const name = { text: person.name, size, style: "600", color: person.destroyed ? theme.faint : theme.ink };
      const faction = scale > 0.55 && person.faction && { text: person.faction, size: size - 3, color: theme.faint };
      if (!(faction && labels.place([name, faction], spots)) && !labels.place([name], spots)) {
        labels.dropped.push(person.name);
      }
    }
    if (scale < 0.2) return;
    for (const ribbon of this.ribbons) {
      const middle = screen(centreOf(ribbon.members.map((name) => this.at(name))));
      const color = theme[RIBBONS[ribbon.kind].color];
      const spots = (w, h) => [middle, ...[11, 24].flatMap((r) => spotsAround(middle, r * scale)(w, h))];
      const row = { text: ribbon.label, size: size - 2, style: "italic 600", color: theme.ink };
      if (!labels.place([row], spots, { pill: color })) labels.dropped.push(ribbon.label);
    }
    for (const line of scale > 0.55 ? this.lines.filter((each) => each.label) : []) {
      const spots = () => [0.5, 0.4, 0.6, 0.3, 0.7].map((share) => screen(this.along(line, share)));
      labels.place([{ text: line.label, size: size - 3, style: "italic", color: theme.faint }], spots);
    }
  }
}
