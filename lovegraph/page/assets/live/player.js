// A player's view: their plays, their own sheet, the web with its verdicts, and the story so far.
import { showGroup } from "../choices.js";
import { PAGE } from "../data.js";
import { $, el, redraw } from "../dom.js";
import { supposedPart } from "../panel.js";
import { recapText } from "../recaps.js";
import { sheetOf } from "../sheet.js";
import { onUpdate, state, update, world } from "../store.js";
import { asOptions, button, choice, part, someOf } from "../widgets.js";
import { adviceScreen } from "./adviser.js";
import { announce, startAnnouncing } from "./announcing.js";
import { askedLenses, campaignChanged } from "./answers.js";
import { send } from "./connection.js";
import { desk, showTab, tellMessage } from "./desk.js";
import { buttonRow, chooser, everyone, form, hint, kept, submit } from "./forms.js";
import { isEligible, offer, romanceOffers } from "./inviting.js";
import { noticePlays, renderPlays } from "./play-cards.js";

// The earlier recaps that have been opened, by the evening's number.
/** @type {Map<number, Recap | undefined>} */
const EARLIER = new Map();

/** @type {Role} */
export const PLAYER = {
  tabs: {
    ...(PAGE.viewer && { You: ownSheet }),
    "The web": () => null,
    ...(PAGE.viewer && { Advice: adviceScreen }),
    Story: storySoFar,
  },

  host: {
    offer,
    romanceTools: romanceOffers,
    sheetTools: ({ name }) =>
      canMeet(name) && buttonRow(button(`You and ${name}`, () => showRisk(name))),
    story: () => null,
    wholeLenses: () => askedLenses([], { route: "lenses" }),
    opening: () => !world.people.size && hint("The referee has not brought in a cast yet."),
    takes() {
      if (desk.tab !== "The web") showTab("The web");
      return false;
    },
  },

  start() {
    $("places").remove();
    document.body.classList.add("player");
    document.body.classList.toggle("shared", !PAGE.viewer);
    document.body.prepend(
      el(
        "div",
        { id: "top", role: "region", "aria-label": "Plays", tabindex: 0 },
        $("trouble"),
        el("div", { id: "mishap", role: "alert", tabindex: -1 }),
        el("div", { id: "cards", "aria-live": "polite", tabindex: -1 }),
      ),
    );
    $("tabs").after(el("div", { id: "supposing", tabindex: -1 }));
    startAnnouncing();
    onUpdate(renderPlays);
    onUpdate(renderSupposing);
    noticePlays(PAGE.plays ?? [], []);
  },

  hears({ news, scene, plays }) {
    if (plays) noticePlays(plays, PAGE.plays ?? []);
    if (scene && state.supposed.length && JSON.stringify(scene) !== JSON.stringify(PAGE.scene)) {
      update({ supposed: [] });
      tellMessage("plain", el("p", {}, "Things have changed, so what you supposed is put away."));
    }
    if (scene) campaignChanged();
    if (news) announce(news);
    // An old recap leaves out what is hidden now.
    if (scene) [...EARLIER.keys()].forEach(fetchRecap);
  },
};

// On every tab, since a supposition changes the sheets and the web as well as the verdicts.
function renderSupposing() {
  const isSupposing = state.supposed.length > 0;
  const strip = () =>
    el(
      "div",
      { class: "unsure strip" },
      el("p", {}, "You are only supposing."),
      button("Stop supposing", () => update({ supposed: [] })),
    );
  redraw($("supposing"), [isSupposing && kept("supposing", strip)]);
}

/** @param {string} name */
const canMeet = (name) => name !== PAGE.viewer && isEligible(PAGE.viewer ?? "") && isEligible(name);

/** @param {string} other */
function showRisk(other) {
  showTab("The web");
  showGroup([PAGE.viewer ?? "", other]);
}

function ownSheet() {
  const person = world.people.get(PAGE.viewer ?? "");
  if (!person) return null;
  const { name } = person;
  const near = [
    ...world.loves(name),
    ...(world.lovers.get(name) ?? []),
    ...world.romancesOf(name).flatMap((each) => each.participants),
  ];
  const others = [...new Set(near)].filter(canMeet);
  /** @param {string} other */
  const ask = (other) => choice(`You and ${other}`, "verdict", () => showRisk(other));
  const rest = everyone().filter((other) => canMeet(other) && !others.includes(other));
  const picker = () => {
    const whom = chooser("You and someone else", "other", asOptions(rest));
    const go = submit("See the verdict", { class: null });
    const line = form(({ other }) => showRisk(String(other)), whom, go);
    line.className = "inline";
    return line;
  };
  const anyone = rest.length > 0 && kept("someone else", picker, JSON.stringify(rest));
  const risks = part("yours", "How would it end?", [someOf(others, ask), anyone]);
  return [supposedPart(), risks, sheetOf(person)];
}

/** @param {number} number */
async function fetchRecap(number) {
  EARLIER.set(number, EARLIER.get(number));
  /** @type {Promise<Recap>} */
  const sent = send(`recap/${number}`);
  const recap = await sent.catch(() => ({
    title: "It cannot be told just now.",
    parts: [],
  }));
  if (EARLIER.has(number)) EARLIER.set(number, recap);
  update({});
}

function storySoFar() {
  /** @param {number} number */
  const earlier = (number) => {
    const [open, recap] = [EARLIER.has(number), EARLIER.get(number)];
    /** @param {{currentTarget: HTMLDetailsElement}} event */
    const ontoggle = ({ currentTarget: details }) => {
      if (!details.open) EARLIER.delete(number);
      else if (!EARLIER.has(number)) fetchRecap(number);
    };
    const title = recap?.title ?? (number ? `Evening ${number}` : "Before the first evening");
    return el(
      "details",
      { open, ontoggle },
      el("summary", { "data-key": `evening ${number}` }, title),
      recap && recapText(recap),
    );
  };
  const passages = PAGE.news?.length
    ? [el("h2", {}, "So far"), PAGE.news.map(({ text }) => el("p", {}, text))]
    : hint("What you see and are told is kept here.");
  const latest = PAGE.recap ? [el("h2", {}, PAGE.recap.title), recapText(PAGE.recap)] : passages;
  return el("section", { id: "recaps" }, latest, PAGE.evenings?.toReversed().map(earlier));
}
