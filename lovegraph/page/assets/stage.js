// The one web on the screen, kept in step with the reader's choices.
import { PAGE } from "./data.js";
import { $ } from "./dom.js";
import { EDITION } from "./edition.js";
import { filteredDrawing, isNarrowed } from "./filters.js";
import { currentLens } from "./lenses.js";
import { endsOf } from "./lines.js";
import { seenByPlayers, state, suppositions, world } from "./store.js";
import { Web } from "./web.js";

export const web = new Web($("web"), PAGE.nodes);
/** @type {(keyof State)[]} */
const REDRAWING = ["supposed", "step", "filtered", "focus", "only", "theme", "colour", "size"];

// Returns whether the drawing itself changed, and not only what is lit.
/** @param {Changes} changes */
export function renderWeb(changes) {
  const nodes = [seenByPlayers() ?? PAGE, ...suppositions()].flatMap((each) => each.nodes ?? []);
  const moved = "supposed" in changes || "step" in changes ? web.place(nodes) : [];
  const redrawn = isNarrowed() || REDRAWING.some((key) => key in changes);
  if (redrawn) web.show(filteredDrawing(), currentLens());
  web.pictured = seenByPlayers()?.portraits;
  web.light(spotlight());
  const shown = new Set(web.people.map(({ name }) => name));
  const unseen = moved.some((name) => shown.has(name) && !web.inSight(name));
  // A new layout needs the camera. A newcomer gets it only if the reader is not using it.
  if (moved.length > 3 || (unseen && !web.moved)) web.fit();
  else web.network.redraw();
  return redrawn;
}

export function bringIntoView() {
  const { people, spot } = web;
  if (spot) web.reveal(people.map(({ name }) => name).filter((name) => spot.lit.has(name)));
}

// What stays bright: a hook with those to blame, or one person with all who touch them.
/** @returns {Spotlight | null} */
function spotlight() {
  const { picked, viewed } = state;
  const links = [...web.lines, ...web.ribbons];
  if (state.path) return pathSpotlight(state.path, links);
  if (picked.length > 1) {
    const { blamed, blames, lights = () => false } = EDITION.spotlight(world, picked);
    const guilty = web.lines.filter((line) => line.change !== "removed" && blames(line));
    const inner = links.filter(
      (link) => link.change || lights(link) || endsOf(link).every((name) => picked.includes(name)),
    );
    const lit = [...guilty, ...inner].flatMap((link) => [link.id, ...endsOf(link)]);
    return {
      picked,
      lit: new Set([...picked, ...blamed, ...lit]),
      blamed: new Set([...blamed, ...guilty.map(({ id }) => id)]),
    };
  }
  const name = viewed ?? picked[0];
  if (name === undefined) return null;
  const lit = links
    .filter((link) => endsOf(link).includes(name))
    .flatMap((link) => [link.id, ...endsOf(link)]);
  return { picked, lit: new Set([name, ...picked, ...lit]), blamed: new Set() };
}

// A path's people, and whatever joins each to the next; in a `group`, to any other.
/** @param {LitPath} path @param {Link[]} links @returns {Spotlight} */
function pathSpotlight({ people, closed, group }, links) {
  const steps = people.slice(closed ? 0 : 1).map((name) => {
    return [name, people[(people.indexOf(name) || people.length) - 1]];
  });
  /** @param {Link} link */
  const along = (link) =>
    group
      ? endsOf(link).every((name) => people.includes(name))
      : steps.some((step) => step.every((name) => endsOf(link).includes(name)));
  const lit = new Set([...people, ...links.filter(along).map(({ id }) => id)]);
  return { picked: [], lit, blamed: new Set() };
}
