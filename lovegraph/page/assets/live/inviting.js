// What a player can begin. Each is offered only where their own view allows it.
import { pairsAcrossBoundaries } from "../boundaries.js";
import { showGroup } from "../choices.js";
import { PAGE } from "../data.js";
import { el } from "../dom.js";
import { EDITION } from "../edition.js";
import { isPresent, NOTHING_PICKED, state, update, world } from "../store.js";
import { listed } from "../text.js";
import { button } from "../widgets.js";
import { buttonRow, field, forget, form, hint, kept, submit } from "./forms.js";
import { isBeingPlayed, showTop } from "./play-cards.js";
import { invite } from "./sending.js";

// For each verb, its button, and what the player may say with it.
/** @type {Record<string, {label: string, fields: Record<string, string>} | undefined>} */
const OFFERS = {
  embrace: { label: "Invite to an embrace", fields: {} },
  kiss: { label: "Offer a kiss", fields: { circumstances: "How does it come about? (optional)" } },
  "romance start": {
    label: "Begin a romance",
    fields: { nickname: "Its nickname (optional)", met: "How did you meet? (optional)" },
  },
};

// Neither dead nor in a union.
/** @param {string} name */
export const isEligible = (name) =>
  world.people.has(name) &&
  !EDITION.barred(world, name) &&
  !world.romancesOf(name).some((romance) => world.locked(romance));

/** @param {string} name */
const canPay = (name) => world.score(name, "wits") >= world.rules.romance_cost;

/** @param {string[]} words @param {PlayOptions} [options] */
async function begin(words, options) {
  if (!(await invite(words, options))) return;
  forget("invitation");
  update(NOTHING_PICKED);
  showTop();
}

// Under a verdict, which names what the referee would play.
/** @param {string[]} words @param {Flags} flags */
export function offer([verb], { romance } = {}) {
  const [me, people, offered] = [PAGE.viewer, state.picked, OFFERS[verb]];
  if (isBeingPlayed(people))
    return el("p", { class: "notice" }, "This is still being played. Its card will tell the end.");
  if (!me || !people.includes(me)) return null;
  if (people[0] !== me) {
    const lead = () => showGroup([me, ...people.filter((name) => name !== me)]);
    return buttonRow(button("See it with you inviting", lead));
  }
  if (!offered) return null;
  if (pairsAcrossBoundaries(world, people).length) return hint("A boundary stands in the way.");
  if (verb === "romance start" && !canPay(me)) return hint("You lack the wits for a romance.");
  const words = [verb, ...people];
  /** @param {FormValues} values */
  const send = (values) => {
    const said = Object.entries({ ...values, romance }).filter(([, text]) => text);
    return begin(words, Object.fromEntries(said));
  };
  const make = () =>
    form(
      send,
      Object.entries(offered.fields).map(([name, label]) => field(label, name)),
      el("div", { class: "answers" }, submit(offered.label)),
      hint(
        verb === "romance start"
          ? "Only the referee is asked. Anyone in a romance may quit it."
          : `The referee hears first, and then ${listed(people.slice(1))}.`,
      ),
    );
  return kept("invitation", make, JSON.stringify([words, romance]));
}

/** @param {Romance} romance */
export function romanceOffers(romance) {
  const me = PAGE.viewer;
  if (!me || !isPresent() || !world.people.has(me) || world.person(me).destroyed) return null;
  if (world.locked(romance)) return null;
  const { name, participants, grudges, ready, sheet } = romance;
  const others = world.living(participants).filter((each) => each !== me);
  const isMine = participants.includes(me);
  const isAllowed = () => !pairsAcrossBoundaries(world, [me, ...others]).length;
  /** @param {string} text @param {string[]} words */
  const act = (text, ...words) =>
    button(text, () => begin(words), { "data-key": `${text} ${name}` });
  /** @param {string} heir */
  const hand = (heir) => act(`Hand the sheet to ${heir}`, "romance hand", name, heir);
  /** @param {string} quitter */
  const interfere = (quitter) =>
    act(
      `Spend 1 passion to interfere with ${quitter}`,
      "apply",
      world.phrase(me, "interferes with", [quitter]),
    );
  const mayJoin = !isMine && isEligible(me) && canPay(me) && isAllowed();
  return el(
    "div",
    { class: "answers" },
    isMine && ready && act("Call for the ceremony", "ceremony", name),
    mayJoin && act("Ask to join", "romance join", name, me),
    sheet.holder === me && others.map(hand),
    grudges.filter((quitter) => isMine || quitter === me).map(interfere),
    isMine && act("Quit this romance", "romance quit", name, me),
  );
}
