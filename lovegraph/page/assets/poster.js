// The whole web as it is filtered now, with its title and legend: for an image, and for paper.
import { captionLines } from "./caption.js";
import { FOR_PLAYERS } from "./data.js";
import { $, brushOf, el, flattened } from "./dom.js";
import { EDITION } from "./edition.js";
import { legendEntries } from "./legend.js";
import { Picture } from "./picture.js";
import { web } from "./stage.js";
import { isPlayersView, state, world } from "./store.js";
import { wrapped } from "./text.js";

const POSTER = { side: 2400, margin: 130, title: 70, row: 26, caption: 18, letter: 7 };
// In CSS pixels, what fits both A4 and Letter. At 96 to the inch, 11 of them are over 8 points.
const SHEETS = { landscape: [960, 700], portrait: [700, 960] };
const LEAST_PRINTED = 11;
const MOST_CAPTION_LINES = 6;
// Numbers take room from names, so a few rounds settle who needs one.
const ROUNDS = 4;

/** @typedef {{width: number, height: number, scale: number, detail: number, least: number}} Size */

const everyone = () => web.people.map(({ name }) => name);
const audience = () => (isPlayersView() ? "for players" : $("audience").textContent);

export function image() {
  const box = web.bounds(everyone());
  const scale = Math.min(1.2, POSTER.side / box.width, POSTER.side / box.height);
  const width = Math.round(Math.max(700, box.width * scale + 2 * POSTER.margin));
  const height = Math.round(box.height * scale + POSTER.margin + trimHeight(width));
  const { canvas, key } = identified(everyone(), { width, height, scale, detail: 2, least: 0 });
  if (!key.length) return canvas;
  const entries = flowed(
    key.map((title) => ({ title })),
    width,
  );
  const whole = el("canvas", { width: canvas.width, height: 2 * (height + heightOf(entries)) });
  const ctx = brushOf(whole);
  ctx.fillStyle = web.theme.paper;
  ctx.fillRect(0, 0, whole.width, whole.height);
  ctx.drawImage(canvas, 0, 0);
  ctx.scale(2, 2);
  paintEntries(ctx, entries, height);
  return Object.assign(whole, { labels: canvas.labels });
}

export function paperParts() {
  web.theme.paper = "#fff";
  const [way] = Object.entries(SHEETS).reduce((best, each) =>
    fitted(everyone(), each[1]).scale > fitted(everyone(), best[1]).scale ? each : best,
  );
  const verdict = state.picked.length > 1 && EDITION.verdict(world, state.picked);
  const sheets = EDITION.sheets(world);
  return flattened([
    el("style", {}, `@page { size: ${way}; margin: 8mm }`),
    sheetsOfPaper(everyone(), way === "portrait" ? SHEETS.portrait : SHEETS.landscape),
    (verdict || sheets.length > 0) && el("p", { class: "tag" }, audience()),
    verdict && el("section", {}, verdict),
    sheets,
  ]);
}

// Where even the numbers would not fit, each half of the web gets a sheet of its own.
/** @param {string[]} names @param {number[]} sheet @returns {Content} */
function sheetsOfPaper(names, sheet) {
  const size = fitted(names, sheet);
  const { canvas, key, whole } = identified(names, size);
  if (whole || names.length < 2) {
    canvas.style.width = `${size.width}px`;
    const lines = key.map((line) => el("li", {}, line));
    return [canvas, key.length > 0 && el("ul", { class: "key" }, lines)];
  }
  const { width, height } = web.bounds(names);
  const axis = width / sheet[0] > height / sheet[1] ? "x" : "y";
  const along = names.toSorted((a, b) => web.at(a)[axis] - web.at(b)[axis]);
  const middle = along.length >> 1;
  return [along.slice(0, middle), along.slice(middle)].map((half) => sheetsOfPaper(half, sheet));
}

/** @param {string[]} names @param {number[]} sheet @returns {Size} */
function fitted(names, [width, height]) {
  const [box, room] = [web.bounds(names), height - trimHeight(width) - 50];
  const scale = Math.min(1.6, (width - 90) / box.width, room / box.height);
  return { width, height, scale, detail: 3, least: LEAST_PRINTED };
}

// A poster on which each of these people has their name, or else a number that is in the `key`.
/** @param {string[]} names @param {Size} size */
function identified(names, size) {
  const wanted = new Set(names);
  /** @type {string[]} */
  let numbered = [];
  for (let round = 0; ; round++) {
    const canvas = poster(wanted, new Map(numbered.map((name, i) => [name, i + 1])), size);
    const told = new Set(canvas.labels.placed.map(({ owner }) => owner));
    const lost = names.filter((name) => !told.has(name));
    if (!lost.length || round > ROUNDS || lost.some((name) => numbered.includes(name))) {
      const key = numbered.map((name, i) => `${i + 1} ${name}`);
      return { canvas, key, whole: !lost.length };
    }
    numbered = round < ROUNDS ? [...numbered, ...lost] : [...names];
    numbered.sort((a, b) => a.localeCompare(b));
  }
}

/** @param {Set<string>} named @param {Map<string, number>} numbers @param {Size} size */
function poster(named, numbers, { width, height, scale, detail, least }) {
  const canvas = el("canvas", { width: detail * width, height: detail * height });
  const [ctx, box, legend] = [brushOf(canvas), web.bounds([...named]), flowedLegend(width)];
  const caption = captionOf(width);
  const [top, bottom] = [POSTER.title + caption.length * POSTER.caption, height - heightOf(legend)];
  const [x, y] = [width / 2 - box.x * scale, (top + bottom) / 2 - box.y * scale];
  const view = { scale, x, y, width, height: bottom, least, top: top - 14, named, numbers };
  const picture = new Picture(web, ctx, view);
  ctx.setTransform(detail * scale, 0, 0, detail * scale, detail * x, detail * y);
  picture.under();
  picture.lines.forEach((line) => web.stroke(ctx, line));
  picture.over();
  ctx.setTransform(detail, 0, 0, detail, 0, 0);
  const { serif, font, ink, faint, tragic, paper } = web.theme;
  ctx.fillStyle = paper;
  ctx.fillRect(0, 0, width, view.top);
  ctx.fillRect(0, bottom, width, height - bottom);
  Object.assign(ctx, { font: `600 14px ${font}`, textAlign: "right", textBaseline: "middle" });
  ctx.fillStyle = FOR_PLAYERS || isPlayersView() ? faint : tragic;
  ctx.fillText(audience(), width - 30, 36, width / 3);
  const room = width - 80 - Math.min(width / 3, ctx.measureText(audience()).width);
  Object.assign(ctx, { font: `600 30px ${serif}`, fillStyle: ink, textAlign: "left" });
  ctx.fillText(document.title, 30, 36, room);
  ctx.font = `italic 13px ${font}`;
  caption.forEach((line, i) => ctx.fillText(line, 30, 64 + i * POSTER.caption, width - 60));
  paintEntries(ctx, legend, bottom);
  canvas.ariaLabel = [document.title, audience(), ...caption, ...legend.map((x) => x.title)].join(
    " · ",
  );
  return Object.assign(canvas, { labels: picture.labels });
}

/** @param {number} width */
function captionOf(width) {
  const lines = captionLines().flatMap((line) => wrapped(line, Math.floor(width / POSTER.letter)));
  return lines.length > MOST_CAPTION_LINES ? [...lines.slice(0, MOST_CAPTION_LINES), "…"] : lines;
}

// What the title, the caption and the legend take.
/** @param {number} width */
const trimHeight = (width) =>
  POSTER.title + captionOf(width).length * POSTER.caption + heightOf(flowedLegend(width));

/** @param {number} width */
function flowedLegend(width) {
  const blame = Boolean(web.spot?.blamed.size);
  const shown = legendEntries().filter(({ key }) => !state.filtered.includes(key));
  return flowed(
    shown.filter(({ key }) => blame || key !== "blamed"),
    width,
  );
}

/** @param {{title: string, picture?: HTMLCanvasElement}[]} entries @param {number} width */
function flowed(entries, width) {
  const ctx = brushOf(el("canvas"));
  ctx.font = `13px ${web.theme.font}`;
  let [x, y] = [30, 0];
  return entries.map((entry) => {
    const size = (entry.picture?.width ?? 0) / 3 + ctx.measureText(entry.title).width + 22;
    if (x + size > width - 10) [x, y] = [30, y + POSTER.row];
    x += size;
    return { ...entry, x: x - size, y };
  });
}

/** @param {ReturnType<typeof flowed>} entries */
const heightOf = (entries) => (entries.at(-1)?.y ?? 0) + POSTER.row + 14;

/** @param {Brush} ctx @param {ReturnType<typeof flowed>} entries @param {number} top */
function paintEntries(ctx, entries, top) {
  const { font, faint } = web.theme;
  Object.assign(ctx, { font: `13px ${font}`, fillStyle: faint, textBaseline: "middle" });
  for (const { picture, title, x, y } of entries) {
    if (picture) ctx.drawImage(picture, x, top + y, picture.width / 3, 20);
    ctx.fillText(title, x + (picture?.width ?? 0) / 3 + 5, top + y + 10);
  }
}
