// The legend: a sample of each thing that the web shows. Pressing one hides its kind.
import { PAGE } from "./data.js";
import { $, brushOf, el, redraw } from "./dom.js";
import { keysOf, linkedIn } from "./filters.js";
import { groupOf } from "./lenses.js";
import { LINES, RIBBONS } from "./lines.js";
import { keysIn, toggled } from "./lists.js";
import { badge, BADGES, disc, HEART, NO_GROUP, paintRibbon, ring, stamp } from "./paint.js";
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

// What is on the web now, and what has been switched off. The `fixed` only explain.
export function legendEntries() {
  const { theme, lens, people, lines, ribbons } = web;
  const linked = linkedIn(drawing);
  const shown = [...people, ...lines, ...ribbons].flatMap((item) => keysOf(item, linked));
  const used = new Set([...shown, ...state.filtered]);
  // Much that is secret has no padlock, such as a hidden death.
  if (PAGE.seen && people.length) used.add("secret");
  /** @param {(ctx: Brush, at: Point) => void} paint */
  const dot = (paint) => sample(22, (ctx) => paint(ctx, { x: 11, y: 10 }));
  /** @param {string} color */
  const swatch = (color) => dot((ctx, at) => disc(ctx, at, 7, color));
  /** @type {{key: string, title: string, picture: HTMLCanvasElement, fixed: boolean}[]} */
  const entries = [];
  /** @type {(key: string, title: string, draw: () => HTMLCanvasElement, fixed?: boolean) => void} */
  const add = (key, title, draw, fixed = false) => {
    if (used.has(key)) entries.push({ key, title, picture: draw(), fixed });
  };
  /** @type {(when: unknown, key: string, title: string, draw: () => HTMLCanvasElement) => void} */
  const explain = (when, key, title, draw) => {
    if (when) entries.push({ key, title, picture: draw(), fixed: true });
  };
  for (const [key, style] of Object.entries(LINES))
    add(key, style.title, () => lineSample(style, theme));
  for (const [key, style] of Object.entries(RIBBONS).reverse())
    add(key, style.title, () => ribbonSample(style, theme));
  // It is there before anyone is blamed, so that picking someone does not shift the web.
  if (lines.length) used.add("blamed");
  for (const key of keysIn(BADGES)) {
    const fixed = key === "blamed" || (key === "secret" && !PAGE.seen);
    add(key, BADGES[key].title, () => dot((ctx, at) => badge(ctx, key, at, theme)), fixed);
  }
  add("loner", "unconnected", () => dot((ctx, at) => ring(ctx, at, 6, theme.tie, 1.5)));
  const groups = new Map([...lens.colors].map(([name, x]) => [`${state.colour} ${name}`, x]));
  for (const key of new Set([...groups.keys(), ...state.filtered.filter((x) => x.includes(" "))]))
    add(key, key.replace(/^\S+ /, ""), () => swatch(groups.get(key) ?? theme.tie));
  const grey = people.filter((each) => !each.destroyed && lens.colorOf(each) === NO_GROUP);
  const others = grey.some(groupOf) ? `another ${state.colour}, or none` : `no ${state.colour}`;
  explain(grey.length && groups.size, "grey", others, () => swatch(NO_GROUP));
  explain(state.size, "size", `larger: more ${state.size}`, () =>
    sample(26, (ctx) => [3, 7].forEach((r) => disc(ctx, { x: 3.5 * r - 6, y: 10 }, r, theme.tie))),
  );
  return entries;
}

export function renderLegend() {
  const entries = legendEntries().map(({ key, title, picture, fixed }) => {
    if (fixed) return el("span", {}, picture, title);
    const onclick = () => update({ filtered: toggled(state.filtered, key) });
    const pressed = { "data-key": key, "aria-pressed": !state.filtered.includes(key) };
    return el("button", { onclick, ...pressed }, picture, title);
  });
  redraw($("legend"), entries);
}
