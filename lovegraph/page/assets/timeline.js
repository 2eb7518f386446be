// Step through the history. The last stop on the slider is the present, with nothing marked.
import { PAGE, steps } from "./data.js";
import { $, disable, el } from "./dom.js";
import { web } from "./stage.js";
import { isPlayersView, state, update } from "./store.js";
import { counted } from "./text.js";

const now = () => steps().length + 1;

/** @param {number} stop */
function goTo(stop) {
  update({ step: stop >= now() ? null : Math.max(0, stop) });
  const changed = web.people.filter(({ change }) => change);
  if (!web.people.every(({ name }) => web.inSight(name)) && (changed.length || !web.moved))
    web.fit();
}

export function startTimeline() {
  $("step").oninput = () => goTo(Number($("step").value));
  $("earlier").onclick = () => goTo((state.step ?? now()) - 1);
  $("later").onclick = () => goTo((state.step ?? now()) + 1);
}

export function renderTimeline() {
  const stop = state.step ?? now();
  $("timeline").hidden = !steps().length || isPlayersView();
  $("step").max = `${now()}`;
  $("step").value = `${stop}`;
  disable($("earlier"), stop === 0, $("step"));
  disable($("later"), stop === now(), $("step"));
  const { number, day, note, told } = steps()[stop - 1] ?? {};
  const start = PAGE.earlier
    ? `${counted(PAGE.earlier, "earlier step")} are not on this timeline.`
    : "The beginning.";
  const ends = stop
    ? `Now. Step back through ${counted(steps().length, "step")} to watch the web change.`
    : start;
  const line = [
    number && el("small", {}, `${number} · ${day} `),
    note && el("i", {}, `${note}: `),
    told ?? ends,
  ];
  $("told").replaceChildren(el("span", {}, line));
}
