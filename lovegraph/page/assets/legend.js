// The legend: a sample of each thing that the web shows. Pressing one hides its kind.
import { $, brushOf, el, focusedKey } from "./dom.js";
import { keysOf, linkedIn } from "./filters.js";
import { LINES, RIBBONS } from "./lines.js";
import { keysIn, toggled } from "./lists.js";
import { badge, BADGES, disc, HEART, paintRibbon, ring, stamp } from "./paint.js";
import { web } from "./stage.js";
import { drawing, state, update } from "./store.js";

const HEADS = { arrow: "M0 0-10-4.5V4.5Z", vee: "M0 0-11-5-7 0-11 5Z", bar: "M-2-7V7H-5V-7Z" };

/** @param {number} width @param {(ctx: Brush) => void} paint */
function sample(width, paint) {
  const canvas = el("canvas", { width: width * 3, height: 60, "aria-hidden": "true" });
  const ctx = brushOf(canvas);
  ctx.scale(3, 3);
  paint(ctx);
  return canvas;
}

/** @param {LineStyle} style @param {Theme} theme */
function lineSample(style, theme) {
  return sample(34, (ctx) => {
    Object.assign(ctx, {
      strokeStyle: theme[style.color],
      lineWidth: style.width,
      lineCap: "round",
    });
    ctx.setLineDash(style.dashes?.map((length) => length * 0.8) ?? []);
    ctx.stroke(new Path2D(`M2 10H${style.head ? 26 : 32}`));
    if (style.head) stamp(ctx, new Path2D(HEADS[style.head]), { x: 33, y: 10 }, theme[style.color]);
    if (style.heart) stamp(ctx, HEART, { x: 17, y: 9.5 }, theme.love);
  });
}

/** @param {RibbonStyle} style @param {Theme} theme */
function ribbonSample({ strokes }, theme) {
  const shrink = Math.max(10, strokes[0][1] - 18);
  /** @type {Stroke[]} */
  const small = strokes.map(([color, width, dashes]) => [
    color,
    width - shrink,
    dashes?.map((n) => n / 2),
  ]);
  const ends = [
    { x: strokes[0][2] ? 2 : 10, y: 10 },
    { x: strokes[0][2] ? 32 : 24, y: 10 },
  ];
  return sample(34, (ctx) => paintRibbon(ctx, small, ends, theme));
}

export function legendEntries() {
  const { theme } = web;
  const linked = linkedIn(drawing);
  const used = new Set(
    [...drawing.people, ...drawing.lines, ...drawing.ribbons].flatMap((item) =>
      keysOf(item, linked),
    ),
  );
  /** @param {(ctx: Brush, at: Point) => void} paint */
  const dot = (paint) => sample(22, (ctx) => paint(ctx, { x: 11, y: 10 }));
  /** @type {{key: string, title: string, picture: HTMLCanvasElement}[]} */
  const entries = [];
  /** @param {string} key @param {string} title @param {() => HTMLCanvasElement} draw */
  const add = (key, title, draw) => {
    if (used.has(key) || state.filtered.includes(key))
      entries.push({ key, title, picture: draw() });
  };
  for (const [key, style] of Object.entries(LINES))
    add(key, style.title, () => lineSample(style, theme));
  for (const [key, style] of Object.entries(RIBBONS).reverse())
    add(key, style.title, () => ribbonSample(style, theme));
  for (const key of keysIn(BADGES))
    add(key, BADGES[key].title, () => dot((ctx, at) => badge(ctx, key, at, theme)));
  add("loner", "unconnected", () => dot((ctx, at) => ring(ctx, at, 6, theme.tie, 1.5)));
  for (const [name, color] of web.lens.colors)
    add(`${state.colour} ${name}`, name, () => dot((ctx, at) => disc(ctx, at, 7, color)));
  return entries;
}

export function renderLegend() {
  const focused = focusedKey("legend");
  const buttons = legendEntries().map(({ key, title, picture }) => {
    const onclick = () => update({ filtered: toggled(state.filtered, key) });
    return el(
      "button",
      { onclick, "data-legend": key, "aria-pressed": !state.filtered.includes(key) },
      picture,
      title,
    );
  });
  $("legend").replaceChildren(...buttons);
  buttons.find((each) => each.dataset.legend === focused)?.focus();
}
