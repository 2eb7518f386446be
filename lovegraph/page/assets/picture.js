// One frame of the web, on the screen or on an image: ribbons, lines, faces, then labels.
import { Labels, spotsAround, WAYS } from "./labels.js";
import { LINES, RIBBONS } from "./lines.js";
import {
  badge,
  badgesOf,
  centreOf,
  disc,
  HEART,
  LOCK,
  paintFace,
  paintRibbon,
  RADIUS,
  ring,
  stamp,
} from "./paint.js";

const BUSY = 60;
const MOST_TRACED = 400;
// Below this zoom the faces are too close together for everyone to have a name.
const CRAMPED = 0.4;
const NOTABLES = 14;

export class Picture {
  /** @param {Web} web @param {Brush} ctx @param {View} view */
  constructor(web, ctx, view) {
    this.web = web;
    this.ctx = ctx;
    this.view = view;
    this.theme = web.theme;
    this.spot = web.spot;
    this.labels = new Labels(ctx, this.theme, view);
    /** @param {Figure} figure */
    const inView = ({ name }) => {
      const { x, y } = this.screen(web.at(name));
      return x > -40 && y > -40 && x < view.width + 40 && y < view.height + 40;
    };
    this.people = web.people.filter(inView);
    const names = new Set(this.people.map(({ name }) => name));
    this.lines = web.lines.filter(({ from, to }) => names.has(from) || names.has(to));
    // The more there is in the way of a spotlight, the further it fades.
    this.dimmed = this.lines.length > BUSY ? 0.22 : 0.55;
  }

  /** @param {Point} point */
  screen({ x, y }) {
    return { x: x * this.view.scale + this.view.x, y: y * this.view.scale + this.view.y };
  }

  /** @param {Drawn} item */
  lit(item) {
    return !this.spot || this.spot.lit.has(item.id);
  }

  /** @param {boolean} dim @param {() => unknown} paint */
  faded(dim, paint) {
    this.ctx.save();
    this.ctx.globalAlpha = dim ? this.dimmed : 1;
    paint();
    this.ctx.restore();
  }

  /** @param {number} strength */
  wash(strength) {
    const { ctx } = this;
    ctx.save();
    ctx.resetTransform();
    Object.assign(ctx, { fillStyle: this.theme.paper, globalAlpha: strength });
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    ctx.restore();
  }

  under() {
    this.wash(1);
    this.web.ribbons.forEach((ribbon) => this.ribbon(ribbon));
    this.lines
      .filter(({ change }) => change === "added")
      .forEach((line) => this.glow(line, "safe"));
  }

  over() {
    const { web, spot, view } = this;
    if (spot) {
      this.wash(1 - this.dimmed);
      web.ribbons.filter((ribbon) => this.lit(ribbon)).forEach((ribbon) => this.ribbon(ribbon));
      // Bystanders lie under what is lit.
      this.layer(false);
      this.lines
        .filter(({ id }) => spot.blamed.has(id))
        .forEach((line) => this.glow(line, "tragic"));
      this.lines.filter((line) => this.lit(line)).forEach((line) => web.stroke(this.ctx, line));
    }
    this.layer(true);
    this.ctx.save();
    const ratio = this.ctx.canvas.width / view.width;
    this.ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.words();
    this.ctx.restore();
  }

  // The marks and faces that are lit, or those that are not.
  /** @param {boolean} lit */
  layer(lit) {
    const lines = this.view.scale > 0.2 ? this.lines.filter((x) => this.lit(x) === lit) : [];
    lines.forEach((line) => this.faded(!lit, () => this.marks(line)));
    this.people.toReversed().forEach((person) => this.lit(person) === lit && this.person(person));
  }

  /** @param {Ribbon} ribbon */
  ribbon(ribbon) {
    const points = ribbon.members.map((name) => this.web.at(name));
    const strokes = ribbon.strokes ?? RIBBONS[ribbon.kind].strokes;
    this.faded(ribbon.change === "removed", () =>
      paintRibbon(this.ctx, strokes, points, this.theme),
    );
  }

  /** @param {Line} line @param {ColorName} color */
  glow(line, color) {
    const { ctx } = this;
    ctx.save();
    ctx.beginPath();
    for (let step = 0; step <= 16; step++) {
      const { x, y } = this.web.along(line, step / 16);
      ctx.lineTo(x, y);
    }
    Object.assign(ctx, { strokeStyle: this.theme[color], globalAlpha: 0.2, lineWidth: 14 });
    ctx.stroke();
    ctx.restore();
  }

  // Keep labels off a mark, once the zoom makes it worth seeing.
  /** @param {Point} point @param {number} radius */
  reserve(point, radius) {
    const [{ x, y }, r] = [this.screen(point), radius * this.view.scale];
    if (r > 4.5) this.labels.block({ x: x - r, y: y - r, w: 2 * r, h: 2 * r });
  }

  /** @param {Line} line */
  marks(line) {
    const { ctx, theme } = this;
    /** @param {number} share @param {(at: Point) => void} paint */
    const mark = (share, paint) => {
      paint(this.web.along(line, share));
      if (this.view.scale > 0.5) this.reserve(this.web.along(line, share), 7);
    };
    if (LINES[line.kind].heart && line.change !== "removed")
      mark(0.5, (at) => stamp(ctx, HEART, at, theme.love, theme.paper));
    if (line.secret)
      mark(0.33, (at) => stamp(ctx, LOCK, at, theme[LINES[line.kind].color], theme.paper));
    const { change } = line;
    if (change) mark(0.64, (at) => badge(ctx, change, at, theme));
  }

  /** @param {Figure} person */
  person(person) {
    const { ctx, theme, web, spot } = this;
    const [at, detailed] = [web.at(person.name), this.view.scale > 0.2];
    const [picked, blamed] = [spot?.picked.includes(person.name), spot?.blamed.has(person.name)];
    const size = web.lens.sizeOf(person.name);
    ctx.save();
    ctx.transform(size, 0, 0, size, at.x * (1 - size), at.y * (1 - size));
    if (spot && detailed) disc(ctx, at, RADIUS + 2, theme.paper);
    this.faded(!this.lit(person) || person.change === "removed", () => {
      paintFace(ctx, person, at, { ...web.look(person), detailed });
      if (picked) ring(ctx, at, RADIUS + 6, theme.ink, 3);
      else if (blamed) ring(ctx, at, RADIUS + 6, theme.tragic, 3, [6, 4]);
      if (!detailed) return;
      const kinds = badgesOf(person);
      if (blamed) kinds.push("blamed");
      this.rim(person.name, kinds.length).forEach((point, index) =>
        badge(ctx, kinds[index], point, theme),
      );
    });
    ctx.restore();
  }

  // Points on a face's rim, as far as can be from its lines, so that no badge hides an arrowhead.
  /** @param {string} name @param {number} count */
  rim(name, count) {
    if (!count) return [];
    const at = this.web.at(name);
    const taken = (this.web.touching.get(name) ?? []).slice(0, 24).map((line) => {
      const { x, y } = this.web.along(line, line.from === name ? 0.15 : 0.85);
      return Math.atan2(y - at.y, x - at.x);
    });
    /** @param {number} angle */
    const room = (angle) =>
      Math.max(Math.cos(0.7), ...taken.map((other) => Math.cos(angle - other)));
    return Array.from({ length: count }, () => {
      const angles = [-1, -3, 1, 3, -2, 0, 4, 2].map((eighth) => (eighth * Math.PI) / 4);
      const angle = angles.reduce((best, each) => (room(each) < room(best) ? each : best));
      taken.push(angle);
      return { x: at.x + (RADIUS + 1) * Math.cos(angle), y: at.y + (RADIUS + 1) * Math.sin(angle) };
    });
  }

  words() {
    const { scale } = this.view;
    const size = Math.max(10, Math.min(15, 6.5 + 8.5 * scale));
    for (const line of this.lines.length < MOST_TRACED ? this.lines : []) {
      const [from, to] = [line.from, line.to].map((name) => this.screen(this.web.at(name)));
      const dots = Math.min(
        80,
        Math.hypot(from.x - to.x, from.y - to.y) / (line.kind === "tie" ? 14 : 7),
      );
      for (let dot = 1; dot < dots; dot++)
        this.labels.avoid(this.screen(this.web.along(line, dot / dots)));
      // An arrowhead is worth several dots.
      const head =
        1 - ((RADIUS + 12) * scale) / Math.max(Math.hypot(from.x - to.x, from.y - to.y), 1);
      for (let dot = 0; LINES[line.kind].head && head > 0 && dot < 5; dot++)
        this.labels.avoid(this.screen(this.web.along(line, head)));
    }
    for (const { members } of this.web.ribbons.length < MOST_TRACED ? this.web.ribbons : []) {
      const points = members.map((name) => this.screen(this.web.at(name)));
      const middle = centreOf(points);
      const width = 12 * scale;
      for (const { x, y } of points)
        for (const share of [0.4, 0.5, 0.6, 0.7, 0.8, 0.9])
          for (const [dx, dy] of WAYS.slice(4))
            this.labels.avoid({
              x: x + (middle.x - x) * share + dx * width,
              y: y + (middle.y - y) * share + dy * width,
              ribbon: true,
            });
    }
    // Where room is short, those who matter are named first, even over a lesser face.
    const people = this.people.toSorted((a, b) => Number(this.lit(b)) - Number(this.lit(a)));
    people.forEach(({ name }) => this.labels.face(name, this.screen(this.web.at(name))));
    const { named: owed, numbers } = this.view;
    numbers?.forEach((number, name) => this.number(name, number));
    const cramped = !owed && scale < CRAMPED && people.length > BUSY;
    const notables = cramped ? people.slice(0, NOTABLES) : [];
    /** @param {Figure} figure */
    const reserve = ({ name }) =>
      this.reserve(this.web.at(name), RADIUS * 0.85 * this.web.lens.sizeOf(name));
    /** @param {Figure} person */
    const named = (person) =>
      !numbers?.has(person.name) &&
      (owed?.has(person.name) ?? true) &&
      this.faded(!owed && !this.lit(person), () =>
        this.name(person, size, notables.includes(person)),
      );
    notables.forEach(reserve);
    notables.forEach(named);
    people.slice(notables.length).forEach(reserve);
    people
      .slice(notables.length, cramped ? 3 * NOTABLES : owed ? people.length : 600)
      .forEach(named);
    if (scale < 0.2) return;
    this.web.ribbons.forEach((ribbon) =>
      this.faded(!this.lit(ribbon), () => this.pill(ribbon, size)),
    );
    if (scale <= 0.5) return;
    for (const line of this.lines) {
      if (!line.label) continue;
      const spots = () =>
        [0.5, 0.42, 0.58, 0.34, 0.66].map((share) => this.screen(this.web.along(line, share)));
      const row = { text: line.label, size: size - 2.5, style: "italic", color: this.theme.faint };
      this.faded(!this.lit(line), () => this.labels.place([row], spots, { onLine: true }));
    }
  }

  /** @param {string} name @param {number} number */
  number(name, number) {
    const owner = { name, ...this.screen(this.web.at(name)) };
    const row = { text: `${number}`, size: 11, style: "700", color: this.theme.ink };
    this.labels.place([row], () => [owner], { owner, onFace: true });
  }

  /** @param {Figure} person @param {number} size @param {boolean} notable */
  name(person, size, notable) {
    const { labels, theme, view, spot } = this;
    const ringed = spot?.picked.includes(person.name) || spot?.blamed.has(person.name);
    const reach = this.web.united.has(person.name) ? 43 : RADIUS + (ringed ? 9 : 4);
    const radius = reach * view.scale * this.web.lens.sizeOf(person.name);
    const owner = { name: person.name, ...this.screen(this.web.at(person.name)) };
    const spots = spotsAround(owner, radius + 2);
    const name = {
      text: person.name,
      size,
      style: "600",
      color: person.destroyed ? theme.faint : theme.ink,
    };
    const faction = view.scale > 0.6 &&
      person.faction && { text: person.faction, size: size - 3, color: theme.faint };
    // A name that finds no room on one line may find it on two or three.
    /** @param {number} [letters] */
    const alone = (letters) => labels.place([name], spots, { owner, letters });
    const widths = [undefined, ...[16, 10].filter((letters) => letters < person.name.length)];
    if ((faction && labels.place([name, faction], spots, { owner })) || widths.some(alone)) return;
    // In a crush, the only spot that is nobody else's is on the face itself.
    if (!(notable && labels.place([name], () => [owner], { owner, onFace: true })))
      labels.dropped.push(person.name);
  }

  /** @param {Ribbon} ribbon @param {number} size */
  pill(ribbon, size) {
    const { labels, theme, view } = this;
    const middle = this.screen(centreOf(ribbon.members.map((name) => this.web.at(name))));
    if (middle.x < 0 || middle.y < 0 || middle.x > view.width || middle.y > view.height) return;
    /** @type {Spots} */
    const spots = (w, h) => [
      middle,
      ...[9, 20, 36, 56].flatMap((r) => spotsAround(middle, r * view.scale)(w, h)),
    ];
    const style = RIBBONS[ribbon.kind];
    const changes = { added: `now a ${style.short ?? style.title}`, removed: "gone" };
    const news = ribbon.change && changes[ribbon.change];
    const text = `${ribbon.label}${ribbon.secret ? " (secret)" : ""}`;
    const rows = [{ text, size: size - 2, style: "italic 600", color: theme.ink }];
    for (const detail of [view.scale > 0.45 && ribbon.detail, news].filter(Boolean)) {
      rows.push({ text: detail, size: size - 3, style: "", color: theme.faint });
    }
    if (!labels.place(rows, spots, { ribbon, pill: theme[style.color] }))
      labels.dropped.push(ribbon.label);
  }
}
