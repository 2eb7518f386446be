// Starts the page, and lets it take a new scene.
import { pick, showGroup } from "./choices.js";
import { PAGE, steps } from "./data.js";
import { $ } from "./dom.js";
import { playEdition } from "./edition.js";
import { EMBRACE } from "./embrace-panel.js";
import { linkedIn } from "./filters.js";
import { setHost } from "./host.js";
import { KISS } from "./kiss-panel.js";
import { renderLegend } from "./legend.js";
import { renderPanel } from "./panel.js";
import { startSearch } from "./search.js";
import { bringIntoView, renderWeb, web } from "./stage.js";
import { drawing, NOTHING_PICKED, onUpdate, state, update, world } from "./store.js";
import { renderTimeline, startTimeline } from "./timeline.js";
import { startTools } from "./tools.js";
import { CROWD } from "./web.js";

const MANY_LONERS = 24;

// Show a newer state of the campaign: `parts` replace those of the page's own data. The camera and
// the reader's choices stay, and so do suppositions about records that have not changed.
export function takeScene(parts) {
  const scene = parts.scene ?? PAGE.scene;
  const same = (key) => JSON.stringify(PAGE.scene[key]) === JSON.stringify(scene[key]);
  const gone = Object.keys(PAGE.scene).some(
    (key) => /^(person|bond) /.test(key) && !(key in scene),
  );
  const holds = !gone && state.supposed.every(({ forward }) => Object.keys(forward).every(same));
  const number = steps()[state.step - 1]?.number;
  Object.assign(PAGE, parts);
  const step = number ? steps().findIndex((each) => each.number === number) + 1 : 0;
  takeHeading();
  if (parts.portraits) loadPortraits();
  const drawn = ["scene", "nodes", "timeline", "lenses", "edition"].some((key) => key in parts);
  const anew = { supposed: holds ? state.supposed : [], step: step || null, path: state.path };
  web.atOnce(() => update(drawn ? anew : {}));
}

function takeHeading() {
  playEdition({ embrace: EMBRACE, kiss: KISS }[PAGE.edition]);
  document.title = $("title").textContent = PAGE.title;
  if (PAGE.viewer) $("audience").textContent = `for ${PAGE.viewer}`;
}

function loadPortraits() {
  const load = ([name, src]) => [name, Object.assign(new Image(), { src })];
  web.portraits = new Map(PAGE.portraits.map(load));
  const decoding = [...web.portraits.values()].map((image) => image.decode());
  if (decoding.length) Promise.allSettled(decoding).then(() => update({}));
}

function listen() {
  web.network.on("click", ({ pointer }) => {
    const { name, ribbon, near } = web.hit(pointer.DOM);
    if (world.people.has(name)) pick(name);
    else if (ribbon && ribbon.change !== "removed")
      showGroup(ribbon.members, { romance: ribbon.label });
    else if (!(name || ribbon || near)) update(NOTHING_PICKED);
  });
  $("web").onmousemove = ({ offsetX: x, offsetY: y }) => {
    const { name, ribbon } =
      web.people.length <= CROWD ? web.hit({ x, y }) : { name: null, ribbon: null };
    $("web").style.cursor = name || ribbon ? "pointer" : "";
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

/** @param {import("./host.js").Host} host */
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
