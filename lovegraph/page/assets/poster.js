// The whole web as it is filtered now, with its title and legend: for an image, and for paper.
import { FOR_PLAYERS } from "./data.js";
import { $, brushOf, el, flattened } from "./dom.js";
import { EDITION } from "./edition.js";
import { hidesSecrets } from "./filters.js";
import { legendEntries } from "./legend.js";
import { Picture } from "./picture.js";
import { web } from "./stage.js";
import { state, world } from "./store.js";

const POSTER = { side: 2400, margin: 130, title: 70, row: 26 };
// In CSS pixels, what fits both A4 and Letter. At 96 to the inch, 11 of them are over 8 points.
const SHEETS = { landscape: [960, 700], portrait: [700, 960] };
const LEAST_PRINTED = 11;

const shownBounds = () => web.bounds(web.people.map(({ name }) => name));

export function image() {
  const box = shownBounds();
  const scale = Math.min(1.2, POSTER.side / box.width, POSTER.side / box.height);
  const width = Math.round(Math.max(700, box.width * scale + 2 * POSTER.margin));
  const height = POSTER.title + box.height * scale + POSTER.margin + legendHeight(width);
  return poster({ width, height: Math.round(height), scale, detail: 2, least: 0 });
}

// The sheet is turned whichever way draws the web larger.
function sheetOfPaper() {
  const box = shownBounds();
  const fits = Object.entries(SHEETS).map(([way, [width, height]]) => {
    const room = height - POSTER.title - legendHeight(width) - 50;
    return {
      way,
      width,
      height,
      scale: Math.min(1.6, (width - 90) / box.width, room / box.height),
    };
  });
  const { way, ...size } = fits[0].scale >= fits[1].scale ? fits[0] : fits[1];
  const canvas = poster({ ...size, detail: 3, least: LEAST_PRINTED });
  canvas.style.width = `${size.width}px`;
  return [el("style", {}, `@page { size: ${way}; margin: 8mm }`), canvas];
}

/** @param {{width: number, height: number, scale: number, detail: number, least: number}} size */
function poster({ width, height, scale, detail, least }) {
  const canvas = el("canvas", { width: detail * width, height: detail * height });
  const [ctx, box, bottom] = [brushOf(canvas), shownBounds(), height - legendHeight(width)];
  const [x, y] = [width / 2 - box.x * scale, (POSTER.title + bottom) / 2 - box.y * scale];
  const picture = new Picture(web, ctx, { scale, x, y, width, height: bottom, least });
  ctx.setTransform(detail * scale, 0, 0, detail * scale, detail * x, detail * y);
  picture.under();
  web.lines.forEach((line) => web.stroke(ctx, line));
  picture.over();
  ctx.setTransform(detail, 0, 0, detail, 0, 0);
  const { serif, font, ink, faint, tragic } = web.theme;
  const audience = $("audience").textContent;
  Object.assign(ctx, { font: `600 14px ${font}`, textAlign: "right", textBaseline: "middle" });
  ctx.fillStyle = FOR_PLAYERS ? faint : tragic;
  ctx.fillText(audience, width - 30, 36, width / 3);
  const room = width - 80 - Math.min(width / 3, ctx.measureText(audience).width);
  Object.assign(ctx, { font: `600 30px ${serif}`, fillStyle: ink, textAlign: "left" });
  ctx.fillText(document.title, 30, 36, room);
  Object.assign(ctx, { font: `13px ${font}`, fillStyle: faint });
  for (const { picture: sample, title, x, y } of flowedLegend(width)) {
    ctx.drawImage(sample, x, bottom + y, sample.width / 3, 20);
    ctx.fillText(title, x + sample.width / 3 + 5, bottom + y + 10);
  }
  return Object.assign(canvas, { labels: picture.labels });
}

/** @param {number} width */
const legendHeight = (width) => (flowedLegend(width).at(-1)?.y ?? 0) + POSTER.row + 14;

/** @param {number} width */
function flowedLegend(width) {
  const ctx = brushOf(el("canvas"));
  ctx.font = `13px ${web.theme.font}`;
  let [x, y] = [30, 0];
  const entries = legendEntries().filter(({ key }) => !state.filtered.includes(key));
  return entries.map((entry) => {
    const size = entry.picture.width / 3 + ctx.measureText(entry.title).width + 22;
    if (x + size > width - 10) [x, y] = [30, y + POSTER.row];
    x += size;
    return { ...entry, x: x - size, y };
  });
}

// With secrets filtered out there is no verdict, nor its spotlight: either may turn on a secret.
export function paperParts() {
  const secrets = !hidesSecrets();
  web.theme.paper = "#fff";
  if (!secrets) web.spot = null;
  const verdict = secrets && state.picked.length > 1 && EDITION.verdict(world, state.picked);
  const sheets = EDITION.sheets(world, secrets);
  const mark =
    (verdict || sheets.length > 0) && el("p", { class: "tag" }, $("audience").textContent);
  return flattened([sheetOfPaper(), mark, verdict && el("section", {}, verdict), sheets]);
}
