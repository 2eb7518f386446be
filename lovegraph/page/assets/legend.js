// The legend: a sample of each thing that the web shows. Pressing one hides its kind.
import { $, el, focusedKey } from "./dom.js";
import { keysOf, linkedIn } from "./filters.js";
import { LINES, RIBBONS } from "./lines.js";
import { toggled } from "./lists.js";
import { badge, BADGES, disc, HEART, paintRibbon, ring, stamp } from "./paint.js";
import { web } from "./stage.js";
import { drawing, state, update } from "./store.js";

function sample(width, paint) {
  const canvas = el("canvas", { width: width * 3, height: 60, "aria-hidden": "true" });
  const ctx = canvas.getContext("2d");
  ctx.scale(3, 3);
  paint(ctx);
  return canvas;
}

function lineSample(style, theme) {
  return sample(34, (ctx) => {
    Object.assign(ctx, {
      strokeStyle: theme[style.color],
      lineWidth: style.width,
      lineCap: "round",
    });
    ctx.setLineDash(style.dashes?.map((length) => length * 0.8) ?? []);
    ctx.stroke(new Path2D(`M2 10H${style.head ? 26 : 32}`));
    const head =
      { vee: "M0 0-11-5-7 0-11 5Z", bar: "M-2-7V7H-5V-7Z" }[style.head] ?? "M0 0-10-4.5V4.5Z";
    if (style.head) stamp(ctx, new Path2D(head), { x: 33, y: 10 }, theme[style.color]);
    if (style.heart) stamp(ctx, HEART, { x: 17, y: 9.5 }, theme.love);
  });
}

function ribbonSample({ strokes }, theme) {
  const shrink = Math.max(10, strokes[0][1] - 18);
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
  const kinds = (styles, draw) =>
    Object.entries(styles).map(([key, style]) => [key, style.title, () => draw(style, key)]);
  const dot = (paint) => sample(22, (ctx) => paint(ctx, { x: 11, y: 10 }));
  const entries = [
    ...kinds(LINES, (style) => lineSample(style, theme)),
    ...kinds(RIBBONS, (style) => ribbonSample(style, theme)).reverse(),
    ...kinds(BADGES, (_, key) => dot((ctx, at) => badge(ctx, key, at, theme))),
    ["loner", "unconnected", () => dot((ctx, at) => ring(ctx, at, 6, theme.tie, 1.5))],
    ...[...web.lens.colors].map(([name, color]) => [
      `${state.colour} ${name}`,
      name,
      () => dot((ctx, at) => disc(ctx, at, 7, color)),
    ]),
  ];
  const wanted = ([key]) => used.has(key) || state.filtered.includes(key);
  return entries.filter(wanted).map(([key, title, draw]) => ({ key, title, picture: draw() }));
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
