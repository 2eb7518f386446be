// What can be done to a romance's sheet.
import { el } from "../dom.js";
import { isPresent, update, world } from "../store.js";
import { asOptions, button, menu } from "../widgets.js";
import { buttonRow, everyone, forget, kept, primary } from "./forms.js";
import { playAs, stepFields } from "./witnesses.js";

// One romance may be in two `place`s of the panel at once.
/** @param {Romance} romance @param {string} place */
export function romanceTools(romance, place) {
  const { name, obstacles, participants, grudges, ready } = romance;
  if (!isPresent() || world.locked(romance)) return null;
  const key = `romance ${name} ${place}`;
  const step = kept(key, () => stepFields({ secret: romance.secret }), romance.secret);
  /** @param {string[]} words */
  const play = async (words) => {
    if (!(await playAs(step, words))) return;
    forget(key);
    update({});
  };
  /** @param {string} text @param {string} verb @param {string[]} words */
  const act = (text, verb, words = [], label = text) =>
    button(text, () => play([verb, name, ...words]), { "aria-label": `${label}, in ${name}` });
  /** @param {string} text @param {number} index */
  const obstacle = (text, index) =>
    buttonRow(
      el("span", { class: "grows" }, `${index + 1}. ${text}`),
      act("Tick", "romance tick", [`${index + 1}`], `Tick ${text}`),
      act("Strike out", "romance drop", [`${index + 1}`], `Strike out ${text}`),
    );
  const others = everyone().filter((each) => !participants.includes(each));
  const offered = [...participants, ...others];
  const whom = menu(`Someone for ${name}`, asOptions(offered), null);
  /** @param {string} text @param {string} verb */
  const withThem = (text, verb) =>
    button(text, () => play([verb, name, offered[whom.selectedIndex]]), {
      "aria-label": `They ${text}, in ${name}`,
    });
  return el(
    "div",
    { class: "tools" },
    obstacles.map(obstacle),
    buttonRow(
      ready && primary("Hold the ceremony", () => play(["ceremony", name])),
      act("Add an obstacle", "romance obstacle"),
      grudges.length > 0 && act("Count a favor", "romance favor"),
    ),
    buttonRow(
      whom,
      withThem("joins", "romance join"),
      withThem("quits", "romance quit"),
      withThem("holds the sheet", "romance hand"),
    ),
    step,
  );
}
