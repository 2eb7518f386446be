// The side panel: suppositions, the verdict, a sheet; or, with nobody chosen, an overview.
import { pick } from "./choices.js";
import { FOR_PLAYERS } from "./data.js";
import { $, el, redraw } from "./dom.js";
import { EDITION } from "./edition.js";
import { HOST } from "./host.js";
import { lensPart, pathPart, trianglesPart } from "./lens-panel.js";
import { sheetOf } from "./sheet.js";
import { bringIntoView, web } from "./stage.js";
import { drawing, isPast, isPlayersView, state, suppositions, update, world } from "./store.js";
import { counted } from "./text.js";
import { button, part, someOf } from "./widgets.js";

export function renderPanel() {
  const panel = $("panel");
  const { picked, viewed } = state;

  const name = viewed ?? (picked.length === 1 ? picked[0] : null);
  const parts = [
    pastPart(),
    pathPart(),
    picked.length > 1 &&
      el("section", { id: "verdict" }, EDITION.verdict(world, picked), HOST.verdictTools?.(picked)),
    supposedPart(),
    name !== null && sheetOf(world.person(name)),
    ...(name === null && !picked.length ? overview() : [lensPart()]),
    castPart(),
  ];
  const subject = JSON.stringify([picked, name, state.path, state.supposed.length, isPast()]);
  if (panel.dataset.subject !== subject) panel.scrollTop = 0;
  panel.dataset.subject = subject;
  redraw(panel, parts);
  renderNotice();
}

function overview() {
  const ground = suppositions().length ? "supposed" : "know";
  const known = FOR_PLAYERS && ` Every verdict here rests on what you ${ground}.`;
  return [
    el(
      "section",
      {},
      HOST.opening?.(),
      world.people.size > 1 && el("p", { class: "faint" }, EDITION.invitation, known),
    ),
    !FOR_PLAYERS && world.people.size > 1 && lensPart(),
    HOST.story(),
    world.people.size > 1 && [FOR_PLAYERS && lensPart(), EDITION.overview(world), trianglesPart()],
  ];
}

function pastPart() {
  if (!isPast()) return null;
  const waiting = state.supposed.length > 0 && " What you supposed waits in the present.";
  return part("past", "The past", [
    el("p", {}, "This is how things stood then. Nothing can be played from here.", waiting),
    button("Back to now", () => update({ step: null })),
  ]);
}

export function supposedPart() {
  const statements = suppositions().flatMap((each) => each.statements);
  if (!statements.length) return null;
  const verb = state.supposed.every((each) => each.applicable) ? "apply" : "whatif";
  return part("supposed", "Supposing", [
    el(
      "ul",
      {},
      statements.map((statement) => el("li", {}, statement)),
    ),
    HOST.consequences?.(statements),
    !FOR_PLAYERS && HOST.offer([verb, ...statements]),
    el(
      "div",
      { class: "controls" },
      button("Take back the last", () => update({ supposed: state.supposed.slice(0, -1) })),
      button("Reset", () => update({ supposed: [] })),
    ),
  ]);
}

function castPart() {
  /** @param {Person} person */
  const entry = ({ name }) => {
    const choose = () => {
      pick(name);
      bringIntoView();
    };
    return button(name, choose, {
      "data-key": `cast ${name}`,
      "aria-pressed": state.picked.includes(name),
    });
  };
  const people = [...world.people.values()];
  return part("cast", "The cast", [
    people.length > 0 && el("div", { class: "cast" }, someOf(people, entry, 60)),
    HOST.castTools?.(),
  ]);
}

function renderNotice() {
  const { focus } = state;
  const unseen = drawing.people.length - web.people.length;
  const narrowed = focus
    ? `Within ${counted(focus.depth, "step")} of ${focus.name}`
    : unseen > 0 && `${counted(unseen, "character")} filtered out`;
  /** @param {Changes} changes */
  const widen = (changes) => () => {
    $("fit").focus();
    update(changes);
    web.fit();
  };
  // Secrets come back only by a button of their own: the players may be looking on.
  const secret = isPlayersView() ? ["secret"] : [];
  const supposing = !FOR_PLAYERS && suppositions().some((each) => !each.preview);
  const others = state.filtered.filter((key) => key !== "secret");
  /** @param {string} text @param {string} label @param {Changes} changes */
  const line = (text, label, changes) => el("div", {}, text, button(label, widen(changes)));
  $("notice").hidden = !narrowed && !secret.length && !supposing;
  redraw($("notice"), [
    secret.length > 0 && line("As all the players see it", "Show secrets", { filtered: others }),
    supposing && line("Only supposed", "Stop supposing", { supposed: [] }),
    narrowed && line(narrowed, "Show everyone", { focus: null, filtered: secret, only: null }),
  ]);
}
