// The Players tab: a link for each view, and who knows what.
import { el } from "../dom.js";
import { update } from "../store.js";
import { button, part } from "../widgets.js";
import { answerPart, asked, callOff } from "./answers.js";
import { send } from "./connection.js";
import { tellMessage } from "./desk.js";
import { buttonRow, hint } from "./forms.js";
import { tellFailure } from "./playing.js";
import { openRevealing } from "./secrecy.js";
import { isConnected } from "./waiting.js";

/** @type {Record<LinkOffers["way"], Content>} */
const WAYS = {
  none: [
    "Only this computer can open these. For phones, start lovegraph with ",
    el("code", {}, "serve --share"),
    ".",
  ],
  https:
    "Phones on this network can scan these. The line is encrypted, which stops eavesdroppers " +
    "but not someone who poses as this computer.",
  http:
    "Phones on this network can scan these. Nothing is encrypted: others on the network may " +
    "read what players see, and take their links.",
  proxy:
    "These work wherever your proxy or tunnel can be reached. Whoever runs it can read what " +
    "players see, and their links.",
};
const WARNED = [
  "Scan with the camera, not from inside another app. The phone warns that this is not private.",
  "Android: tap Advanced, then Proceed. iPhone: tap Show Details, then visit this website.",
];

// One code at a time is on the screen, or a player could scan another's.
/** @type {string | null} */
let offered = null;
// The button that has been pressed once, and is asking whether it was meant.
/** @type {string | null} */
let doubted = null;

export function playersScreen() {
  /** @type {Asked<LinkOffers & ReportData>} */
  const answer = asked("links", ["links"]);
  return [
    part("links", "Links", [answer?.views ? linksPart(answer) : answerPart(answer)]),
    el(
      "section",
      {},
      answerPart(asked("secrets", ["secrets"])),
      buttonRow(button("Reveal everything…", openRevealing)),
    ),
  ];
}

/** @param {LinkOffers} offers */
function linksPart({ way, warnings, views }) {
  const all = () =>
    cancelLinks(
      views.map(({ viewer }) => viewer),
      "Every player's link is cancelled. Hand out the new ones.",
    );
  return [
    warnings.map(warningPart),
    // With a warning and no way in, sharing was asked for and did not come about.
    hint(way === "none" && warnings.length ? "Only this computer can open these." : WAYS[way]),
    views.map((view) => linkPart(view, way)),
    views.length < 2 &&
      hint("Each player character gets a link too. Edit a character to make them one."),
    buttonRow(
      askingFirst("Cancel the players' links", "Every player will need a new link.", all),
      askingFirst("Change my own link", "Your other pages will stop working.", changeOwn),
    ),
  ];
}

/** @param {Remark} warning */
function warningPart({ text, cure: { address } }) {
  const cure = address && el("code", {}, `serve --share --address ${address}`);
  return el("p", { class: "warning" }, text, " ", cure);
}

/** @param {LinkOffer} offer @param {LinkOffers["way"]} way */
function linkPart({ viewer, link, code, key }, way) {
  const [name, open] = [viewer || "The table's screen", offered === viewer];
  const toggle = () => {
    [offered, doubted] = [open ? null : viewer, null];
    update({});
  };
  const eyes = {
    href: `../${key}/`,
    target: "_blank",
    rel: "noreferrer",
    "data-key": `eyes ${name}`,
  };
  const cancel = () => cancelLinks([viewer], `That link is cancelled, and ${name} has a new one.`);
  return el(
    "div",
    { class: "link" },
    el(
      "button",
      { class: "choice", onclick: toggle, "aria-expanded": open, "data-key": name },
      el("span", {}, name, isConnected(viewer) && el("i", { class: "connected" }, "connected")),
      el("small", {}, open ? "hide" : "show the code"),
    ),
    open && [
      el("img", { src: code, alt: `The code of the link for ${name}` }),
      way === "https" && WARNED.map((line) => hint(line)),
      el("code", {}, link),
      buttonRow(
        el("a", eyes, viewer ? `Look through ${viewer}'s eyes` : "Open the table's screen"),
        askingFirst("Cancel this link", `${name} will need a new link.`, cancel),
      ),
    ],
  );
}

/** @param {string} label @param {string} cost @param {() => unknown} act */
function askingFirst(label, cost, act) {
  /** @param {string | null} now */
  const doubt = (now) => {
    doubted = now;
    update({});
  };
  if (doubted !== label) return button(label, () => doubt(label));
  const sure = () => {
    doubt(null);
    act();
  };
  // The harmless answer takes over the focus.
  const keep = button("No, keep it", () => doubt(null), { "data-key": label });
  return el(
    "div",
    { class: "doubted", role: "group", "aria-label": label },
    el("p", { class: "notice", role: "alert" }, `${label}? ${cost} This cannot be undone.`),
    buttonRow(button("Yes, cancel it", sure), keep),
  );
}

/** @param {(string | null)[]} viewers @param {string} done */
async function cancelLinks(viewers, done) {
  try {
    /** @type {Links} */
    const links = await send("cancel", { viewers });
    callOff("links");
    tellMessage("plain", el("p", {}, done));
    update({});
    return links;
  } catch (error) {
    tellFailure(error);
  }
}

async function changeOwn() {
  const links = await cancelLinks([null], "Your old link is cancelled.");
  if (links) location.replace(new URL(links.referee).pathname);
}
