// A player's view: their own sheet, the web with its verdicts, and the story so far.
import { showGroup } from "../choices.js";
import { PAGE } from "../data.js";
import { $, el } from "../dom.js";
import { supposedPart } from "../panel.js";
import { recapText } from "../recaps.js";
import { sheetOf } from "../sheet.js";
import { update, world } from "../store.js";
import { choice, part, someOf } from "../widgets.js";
import { send } from "./connection.js";
import { desk, showTab, tellMessage } from "./desk.js";
import { hint } from "./forms.js";

// The earlier recaps that have been opened, by the evening's number.
const EARLIER = new Map();

export const PLAYER = {
  tabs: {
    ...(PAGE.viewer && { You: () => world.people.has(PAGE.viewer) && ownSheet() }),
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

  start: () => $("places").remove(),

  // A line that the referee tells is shown at once, whichever tab is open.
  hears({ told, recap, scene }) {
    const [now, before] = [recap?.evening, PAGE.recap?.evening ?? -1];
    const fresh =
      now >= before ? (told ?? PAGE.told).slice(now > before ? 0 : PAGE.told.length) : [];
    if (fresh.length)
      tellMessage(
        "unsure",
        fresh.map((line) => el("p", {}, line)),
      );
    else if (told) tellMessage();
    // An old recap leaves out what is hidden now.
    if (scene) [...EARLIER.keys()].forEach(fetchRecap);
  },
};

function ownSheet() {
  const name = PAGE.viewer;
  const near = [
    ...world.loves(name),
    ...(world.lovers.get(name) ?? []),
    ...world.romancesOf(name).flatMap((each) => each.participants),
  ];
  const others = world.living([...new Set(near)]).filter((other) => other !== name);
  const ask = (other) =>
    choice(`You and ${other}`, "verdict", () => (showTab("The web"), showGroup([name, other])));
  return [
    supposedPart(),
    part("yours", "How would it end?", someOf(others, ask)),
    sheetOf(world.people.get(name)),
  ];
}

async function fetchRecap(number) {
  EARLIER.set(number, EARLIER.get(number));
  const recap = await send(`recap/${number}`).catch(() => ({
    title: "It cannot be told just now.",
    parts: [],
  }));
  if (EARLIER.has(number)) EARLIER.set(number, recap);
  update({});
}

function storySoFar() {
  const earlier = (number) => {
    const [open, recap] = [EARLIER.has(number), EARLIER.get(number)];
    const ontoggle = ({ target }) =>
      target.open !== EARLIER.has(number) &&
      (target.open ? fetchRecap(number) : EARLIER.delete(number));
    const title = recap?.title ?? (number ? `Evening ${number}` : "Before the first evening");
    return el(
      "details",
      { open, ontoggle },
      el("summary", { "data-key": `evening ${number}` }, title),
      recap && recapText(recap),
    );
  };
  const latest = PAGE.recap
    ? [el("h2", {}, PAGE.recap.title), recapText(PAGE.recap)]
    : hint("The story is told here once the referee opens an evening.");
  return el("section", { id: "recaps" }, latest, PAGE.evenings.toReversed().map(earlier));
}
