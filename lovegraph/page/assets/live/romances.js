// What can be done to a romance's sheet.
import { el } from "../dom.js";
import { isPresent, world } from "../store.js";
import { button, menu } from "../widgets.js";
import { asOptions, buttonRow, everyone, primary } from "./forms.js";
import { play } from "./playing.js";

export function romanceTools(romance) {
  const { name, obstacles, participants, grudges, ready } = romance;
  if (!isPresent() || world.locked(romance)) return null;
  const act = (text, verb, words = [], label = text) =>
    button(text, () => play([verb, name, ...words]), { "aria-label": `${label}, in ${name}` });
  const obstacle = (text, index) =>
    buttonRow(
      el("span", { class: "grows" }, `${index + 1}. ${text}`),
      act("Tick", "romance tick", [`${index + 1}`], `Tick ${text}`),
      act("Strike out", "romance drop", [`${index + 1}`], `Strike out ${text}`),
    );
  const others = everyone().filter((each) => !participants.includes(each));
  const whom = menu(`Someone for ${name}`, asOptions([...participants, ...others]), null, null);
  const withThem = (text, verb) =>
    button(text, () => play([verb, name, whom.selectedOptions[0].text]), {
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
  );
}
