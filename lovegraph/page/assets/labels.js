// Labels keep their size on screen at any zoom and never overlap: each takes, of several
// free spots, the one that covers least, and one that finds none waits for a closer zoom.
import { file } from "./lists.js";
import { wrapped } from "./text.js";

const SQUARE = 60;
const LINE_LETTERS = 26;

export class Labels {
  /** @param {Brush} ctx @param {Theme} theme @param {View} view */
  constructor(ctx, theme, { width, height, least = 0, top = 0 }) {
    this.ctx = ctx;
    this.theme = theme;
    this.width = width;
    this.height = height;
    this.least = least;
    this.top = top;
    /** @type {Map<number, (Box & {text?: string})[]>} */
    this.squares = new Map();
    /** @type {Map<number, Dot[]>} */
    this.dots = new Map();
    /** @type {Map<number, Place[]>} */
    this.faces = new Map();
    /** @type {LabelBox[]} */
    this.placed = [];
    /** @type {string[]} */
    this.dropped = [];
  }

  /** @param {Box} box */
  *squaresUnder({ x, y, w, h }) {
    for (let i = Math.floor(x / SQUARE); i <= (x + w) / SQUARE; i++) {
      for (let j = Math.floor(y / SQUARE); j <= (y + h) / SQUARE; j++) yield i * 4096 + j;
    }
  }

  /** @param {Box} box */
  block(box) {
    for (const square of this.squaresUnder(box)) file(this.squares, square, box);
  }

  /** @param {Dot} point */
  avoid(point) {
    for (const square of this.squaresUnder({ ...point, w: 0, h: 0 }))
      file(this.dots, square, point);
  }

  /** @param {string} name @param {Point} point */
  face(name, { x, y }) {
    for (const square of this.squaresUnder({ x, y, w: 0, h: 0 }))
      file(this.faces, square, { name, x, y });
  }

  // Whether a name here would be read as its owner's: both its edge and its middle are nearest them.
  /** @param {Box} box @param {Place} owner */
  belongs(box, owner) {
    const middle = { x: box.x + box.w / 2, y: box.y + box.h / 2, w: 0, h: 0 };
    return [box, middle].every((part) => {
      const reach = gapTo(part, owner) + 1;
      const around = {
        x: part.x - reach,
        y: part.y - reach,
        w: part.w + 2 * reach,
        h: part.h + 2 * reach,
      };
      const near = [...this.squaresUnder(around)].flatMap((square) => this.faces.get(square) ?? []);
      return near.every((face) => face.name === owner.name || gapTo(part, face) > reach);
    });
  }

  /** @param {Box} box @param {string} [pill] */
  covered(box, pill) {
    /** @param {Point} point */
    const inside = ({ x, y }) =>
      x > box.x - 2 && x < box.x + box.w + 2 && y > box.y - 2 && y < box.y + box.h + 2;
    return [...this.squaresUnder(box)]
      .flatMap((square) => this.dots.get(square) ?? [])
      .filter((dot) => inside(dot) && !(pill && dot.ribbon)).length;
  }

  /** @param {Box} box @param {boolean} [overFaces] */
  isFree(box, overFaces) {
    if (box.x < 0 || box.y < this.top || box.x + box.w > this.width || box.y + box.h > this.height)
      return false;
    /** @param {Box & {text?: string}} o */
    const hits = (o) =>
      (o.text || !overFaces) &&
      o.x < box.x + box.w &&
      box.x < o.x + o.w &&
      o.y < box.y + box.h &&
      box.y < o.y + o.h;
    for (const square of this.squaresUnder(box))
      if (this.squares.get(square)?.some(hits)) return false;
    return true;
  }

  // Returns whether there was room.
  /** @param {LabelRow[]} rows @param {Spots} spots @param {LabelStyle} how */
  place(rows, spots, how) {
    const { pill, onLine, onFace, owner, ribbon, letters = LINE_LETTERS } = how;
    const { ctx, theme } = this;
    /** @param {LabelRow} row */
    const font = (row) => `${row.style ?? ""} ${row.size}px ${theme.font}`;
    const text = rows[0].text;
    rows = rows.flatMap((row) =>
      wrapped(row.text, letters).map((text) => ({
        ...row,
        text,
        size: Math.max(row.size, this.least),
      })),
    );
    const widths = rows.map((row) => {
      ctx.font = font(row);
      return ctx.measureText(row.text).width;
    });
    const w = Math.max(...widths) + (pill ? 14 : 4);
    const h = rows.reduce((sum, row) => sum + row.size + 2, pill ? 5 : 0);
    /** @type {LabelBox[]} */
    const boxes = spots(w, h).map(({ x, y }) => ({
      x: x - w / 2,
      y: y - h / 2,
      w,
      h,
      text,
      owner: owner?.name,
      ribbon,
      size: rows[rows.length - 1].size,
    }));
    /** @param {LabelBox} box */
    const cost = (box) => (onLine ? 0 : this.covered(box, pill)) + 0.3 * boxes.indexOf(box);
    const free = boxes
      .filter((box) => this.isFree(box, onFace) && (!owner || onFace || this.belongs(box, owner)))
      .map((box) => ({ ...box, cost: cost(box) }));
    const [box] = free.sort((a, b) => a.cost - b.cost);
    if (!box) return false;
    this.block(box);
    this.placed.push(box);
    if (pill) {
      ctx.beginPath();
      ctx.roundRect(box.x, box.y, w, h, 10);
      Object.assign(ctx, { fillStyle: theme.card, strokeStyle: pill, lineWidth: 1.2 });
      ctx.save();
      ctx.globalAlpha = 1;
      ctx.fill();
      ctx.restore();
      ctx.stroke();
    }
    let y = box.y + (pill ? 3 : 0);
    for (const row of rows) {
      Object.assign(ctx, {
        font: font(row),
        textAlign: "center",
        textBaseline: "middle",
        lineJoin: "round",
      });
      Object.assign(ctx, { strokeStyle: theme.paper, lineWidth: 4, fillStyle: row.color });
      if (!pill) ctx.strokeText(row.text, box.x + w / 2, y + row.size / 2 + 1);
      ctx.fillText(row.text, box.x + w / 2, y + row.size / 2 + 1);
      y += row.size + 2;
    }
    return true;
  }
}

/** @param {Box} box @param {Point} point */
export const gapTo = ({ x, y, w, h }, point) =>
  Math.hypot(Math.max(x - point.x, 0, point.x - x - w), Math.max(y - point.y, 0, point.y - y - h));

export const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.75, 0.75],
  [-0.75, 0.75],
  [0.75, -0.75],
  [-0.75, -0.75],
];

/** @param {Point} centre @param {number} radius @returns {Spots} */
export function spotsAround({ x, y }, radius) {
  return (w, h) =>
    WAYS.map(([dx, dy]) => ({
      x: x + dx * radius + (Math.sign(dx) * w) / 2,
      y: y + dy * radius + (Math.sign(dy) * h) / 2,
    }));
}
