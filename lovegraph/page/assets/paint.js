// Faces, ribbons and marks, painted on a canvas. The legend uses the same brushes as the web.
import { lettersOf } from "./text.js";

export const RADIUS = 27;
export const HEART = new Path2D("M0 8C-13-1-7-11 0-4C7-11 13-1 0 8Z");
const STAR = new Path2D(
  "M0-6.5 1.9-2.4 6.4-1.9 3 1.1 3.9 5.5 0 3.3-3.9 5.5-3 1.1-6.4-1.9-1.9-2.4Z",
);
const CROSS = new Path2D("M-1.2-6H1.2V-3H4.5V-.7H1.2V6H-1.2V-.7H-4.5V-3H-1.2Z");
export const LOCK = new Path2D(
  "M-4.2-1H4.2V5.2H-4.2ZM-3.1-1V-3A3.1 3.1 0 0 1 3.1-3V-1H1.7V-3A1.7 1.7 0 0 0-1.7-3V-1Z",
);
const PLUS = new Path2D("M-1.2-5H1.2V-1.2H5V1.2H1.2V5H-1.2V1.2H-5V-1.2H-1.2Z");
const MINUS = new Path2D("M-5-1.2H5V1.2H-5Z");
const BANG = new Path2D("M-1.4-6H1.4L1 1.6H-1ZM-1.3 3.2H1.3V5.8H-1.3Z");
/** @type {Record<Badge, {title: string, path: Path2D, color: ColorName}>} */
export const BADGES = {
  player: { title: "player", path: STAR, color: "gold" },
  destroyed: { title: "dead", path: CROSS, color: "ink" },
  secret: { title: "secret", path: LOCK, color: "faint" },
  added: { title: "new", path: PLUS, color: "safe" },
  removed: { title: "gone", path: MINUS, color: "tragic" },
  blamed: { title: "to blame", path: BANG, color: "tragic" },
};

// Those that someone or something wears whatever is picked.
/** @param {Figure | Link} item @returns {Badge[]} */
export function badgesOf(item) {
  /** @type {Badge[]} */
  const badges = [];
  if ("name" in item && item.player) badges.push("player");
  if ("name" in item && item.destroyed) badges.push("destroyed");
  if (item.secret) badges.push("secret");
  if (item.change) badges.push(item.change);
  return badges;
}

export const GROUP_COLORS = [
  "#2f7f86",
  "#b4553a",
  "#5c5fb0",
  "#5c7f35",
  "#a2477f",
  "#9a6d1c",
  "#3a6fa8",
  "#7d5a44",
];
export const NO_GROUP = "#6f6879";

/** @type {(ctx: Brush, path: Path2D, at: Point, color: string, rim?: string) => void} */
export function stamp(ctx, path, { x, y }, color, rim) {
  ctx.save();
  ctx.translate(x, y);
  if (rim) {
    Object.assign(ctx, { strokeStyle: rim, lineWidth: 4, lineJoin: "round" });
    ctx.stroke(path);
  }
  ctx.fillStyle = color;
  ctx.fill(path);
  ctx.restore();
}

/** @param {Brush} ctx @param {Point} at @param {number} radius @param {string} color */
export function disc(ctx, { x, y }, radius, color) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fillStyle = color;
  ctx.fill();
}

/**
 * @param {Brush} ctx
 * @param {Point} at
 * @param {number} radius
 * @param {string} color
 * @param {number} width
 * @param {number[]} dashes
 */
export function ring(ctx, { x, y }, radius, color, width, dashes = []) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(ctx, { strokeStyle: color, lineWidth: width });
  ctx.setLineDash(dashes);
  ctx.stroke();
  ctx.setLineDash([]);
}

/** @param {Brush} ctx @param {Badge} kind @param {Point} at @param {Theme} theme */
export function badge(ctx, kind, at, theme) {
  disc(ctx, at, 10.5, theme.paper);
  disc(ctx, at, 9, theme[BADGES[kind].color]);
  stamp(ctx, BADGES[kind].path, at, theme.paper);
}

/** @param {string} name */
function initials(name) {
  const words = name.match(/[\p{L}\p{N}]\p{M}*[\p{L}\p{N}\p{M}'’]*/gu) ?? [name];
  if (words.length > 1)
    return (lettersOf(words[0])[0] + lettersOf(words[words.length - 1])[0]).toUpperCase();
  return lettersOf(words[0]).slice(0, 2).join("");
}

/** @type {(ctx: Brush, person: Person, at: Point, style: FaceStyle) => void} */
export function paintFace(ctx, person, at, { theme, color, portrait, detailed = true }) {
  disc(ctx, at, RADIUS + 2.5, theme.paper);
  disc(ctx, at, RADIUS, person.destroyed ? theme.paper : color);
  if (person.destroyed) ring(ctx, at, RADIUS - 1, theme.tie, 2);
  if (!detailed) return;
  if (portrait?.naturalWidth) {
    ctx.save();
    ctx.beginPath();
    ctx.arc(at.x, at.y, RADIUS - 2.5, 0, 2 * Math.PI);
    ctx.clip();
    if (person.destroyed) ctx.globalAlpha *= 0.4;
    ctx.drawImage(portrait, at.x - RADIUS, at.y - RADIUS, 2 * RADIUS, 2 * RADIUS);
    ctx.restore();
  } else {
    Object.assign(ctx, {
      font: `600 20px ${theme.serif}`,
      textAlign: "center",
      textBaseline: "middle",
    });
    ctx.fillStyle = person.destroyed ? theme.faint : "#fff";
    ctx.fillText(initials(person.name), at.x, at.y + 1, 1.6 * RADIUS);
  }
  if (person.player) ring(ctx, at, RADIUS, theme.gold, 3);
}

/** @param {Point[]} points */
export function centreOf(points) {
  /** @param {"x" | "y"} axis */
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

// One path from every member to the middle, so that three or more read as one thing.
/** @type {(ctx: Brush, strokes: Stroke[], points: Point[], theme: Theme) => void} */
export function paintRibbon(ctx, strokes, points, theme) {
  const middle = centreOf(points);
  ctx.save();
  ctx.beginPath();
  for (const { x, y } of points) {
    ctx.moveTo(middle.x, middle.y);
    ctx.lineTo(x + 0.01, y);
  }
  for (const [color, width, dashes] of strokes) {
    Object.assign(ctx, {
      strokeStyle: theme[color],
      lineWidth: width,
      lineCap: dashes ? "butt" : "round",
    });
    ctx.setLineDash(dashes ?? []);
    ctx.stroke();
  }
  ctx.restore();
}
