// A player's view: their own sheet, the web with its verdicts, and the story so far.
import { showGroup } from "../choices.js";
import { PAGE } from "../data.js";
import { $, el } from "../dom.js";
import { supposedPart } from "../panel.js";
import { recapText } from "../recaps.js";
import { sheetOf } from "../sheet.js";
import { update, world } from "../store.js";
import { choice, part, someOf } from "../widgets.js";
import { announce, startAnnouncing } from "./announcing.js";
import { send } from "./connection.js";
import { desk, showTab } from "./desk.js";
import { hint } from "./forms.js";

// The earlier recaps that have been opened, by the evening's number.
/** @type {Map<number, Recap | undefined>} */
const EARLIER = new Map();

/** @type {Role} */
export const PLAYER = {
  tabs: {
    ...(PAGE.viewer && { You: ownSheet }),
    "The web": () => null,
    Story: storySoFar,
  },

  host: {
    offer: () => null,
    story: () => null,
    opening: () => !world.people.size && hint("The referee has not brought in a cast yet."),
    takes() {
      if (desk.tab !== "The web") showTab("The web");
      return false;
    },
  },

  start() {
    $("places").remove();
    startAnnouncing();
  },

  hears({ news, scene }) {
    if (news) announce(news);
    // An old recap leaves out what is hidden now.
    if (scene) [...EARLIER.keys()].forEach(fetchRecap);
  },
};

function ownSheet() {
  const person = world.people.get(PAGE.viewer ?? "");
  if (!person) return null;
  const { name } = person;
  const near = [
    ...world.loves(name),
    ...(world.lovers.get(name) ?? []),
    ...world.romancesOf(name).flatMap((each) => each.participants),
  ];
  const others = world.living([...new Set(near)]).filter((other) => other !== name);
  /** @param {string} other */
  const ask = (other) =>
    choice(`You and ${other}`, "verdict", () => {
      showTab("The web");
      showGroup([name, other]);
    });
  return [supposedPart(), part("yours", "How would it end?", someOf(others, ask)), sheetOf(person)];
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
