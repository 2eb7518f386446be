// Starts the page, and lets it take a new scene.
import { pick, showGroup } from "./choices.js";
import { PAGE, steps } from "./data.js";
import { $, el } from "./dom.js";
import { playEdition } from "./edition.js";
import { EMBRACE } from "./embrace-panel.js";
import { linkedIn } from "./filters.js";
import { setHost } from "./host.js";
import { KISS } from "./kiss-panel.js";
import { renderLegend } from "./legend.js";
import { keysIn } from "./lists.js";
import { renderPanel } from "./panel.js";
import { startSearch } from "./search.js";
import { bringIntoView, renderWeb, web } from "./stage.js";
import { drawing, NOTHING_PICKED, onUpdate, state, update, world } from "./store.js";
import { renderTimeline, startTimeline } from "./timeline.js";
import { startTools } from "./tools.js";
import { CROWD } from "./web.js";
import { recordsOf } from "./world.js";

const MANY_LONERS = 24;
/** @type {(keyof Page)[]} */
const DRAWN_PARTS = ["scene", "nodes", "timeline", "lenses", "seen", "edition"];

/** @param {Partial<Page>} parts */
export const changesTheDrawing = (parts) => DRAWN_PARTS.some((key) => key in parts);

// Show a newer state of the campaign: `parts` replace those of the page's own data. The camera and
// the reader's choices stay, and so do suppositions about records that have not changed.
/** @param {Partial<Page>} parts */
export function takeScene(parts) {
  const scene = parts.scene ?? PAGE.scene;
  /** @param {keyof Delta} key */
  const same = (key) => JSON.stringify(PAGE.scene[key]) === JSON.stringify(scene[key]);
  const named = [...recordsOf(PAGE.scene, "person"), ...recordsOf(PAGE.scene, "bond")];
  const gone = named.some(({ key }) => !(key in scene));
  const holds = !gone && state.supposed.every(({ forward }) => keysIn(forward).every(same));
  const number = state.step && steps()[state.step - 1]?.number;
  Object.assign(PAGE, parts);
  const step = number ? steps().findIndex((each) => each.number === number) + 1 : 0;
  takeHeading();
  if (parts.portraits) loadPortraits();
  const anew = { supposed: holds ? state.supposed : [], step: step || null, path: state.path };
  web.atOnce(() => update(changesTheDrawing(parts) ? anew : {}));
}

function takeHeading() {
  playEdition({ embrace: EMBRACE, kiss: KISS }[PAGE.edition]);
  document.title = $("title").textContent = PAGE.title;
  if (PAGE.viewer) $("audience").textContent = `for ${PAGE.viewer}`;
}

function loadPortraits() {
  web.portraits = new Map(PAGE.portraits.map(([name, src]) => [name, el("img", { src })]));
  const decoding = [...web.portraits.values()].map((image) => image.decode());
  if (decoding.length) Promise.allSettled(decoding).then(() => update({}));
}

function listen() {
  web.network.on("click", ({ pointer }) => {
    const { name, ribbon, near } = web.hit(pointer.DOM);
    if (name && world.people.has(name)) pick(name);
    else if (ribbon && ribbon.change !== "removed")
      showGroup(ribbon.members, { romance: ribbon.romance ?? null });
    else if (!(name || ribbon || near)) update(NOTHING_PICKED);
  });
  $("web").onmousemove = ({ offsetX: x, offsetY: y }) => {
    const hit = web.people.length <= CROWD ? web.hit({ x, y }) : null;
    $("web").style.cursor = hit?.name || hit?.ribbon ? "pointer" : "";
  };
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLInputElement} */ (event.target);
    const typing = target.matches?.("textarea, input:is([type=search], [type=text])");
    if (event.key === "Escape" && !(typing && target.value)) update(NOTHING_PICKED);
    if (event.key === "/" && !typing) {
      event.preventDefault();
      $("search").focus();
    }
  });
  // A phone that is turned has another shape. Its keyboard changes only the height.
  let width = $("web").clientWidth;
  new ResizeObserver(() => {
    const now = $("web").clientWidth;
    if (now && now !== width) web.fit();
    width = now;
  }).observe($("web"));
}

/** @param {Host} host */
export function start(host) {
  setHost(host);
  takeHeading();
  loadPortraits();
  startSearch();
  startTimeline();
  startTools();
  update({});
  const linked = linkedIn(drawing).size;
  onUpdate((changes) => {
    if (renderWeb(changes)) renderLegend();
    renderTimeline();
    renderPanel();
  });
  web.atOnce(() => {
    // A crowd of the unconnected would shrink the web itself, so they start out hidden.
    const lonely = linked > 10 && drawing.people.length - linked > MANY_LONERS;
    update({ filtered: lonely ? ["loner"] : [] });
    web.fit();
    bringIntoView();
  });
  listen();
}
