// Find a character by any part of a name, alias or faction. Enter picks the one marked.
import { look, pick } from "./choices.js";
import { $, el } from "./dom.js";
import { bringIntoView } from "./stage.js";
import { state, world } from "./store.js";
import { unaccented } from "./text.js";

const MOST_FOUND = 8;

export function peopleMatching(text) {
  const sought = unaccented(text);
  const rank = ({ name, aliases, faction }) => {
    const names = [name, ...aliases].map(unaccented);
    const tests = [
      (n) => n === sought,
      (n) => ` ${n}`.includes(` ${sought}`),
      (n) => n.includes(sought),
    ];
    return [
      ...tests.map((test) => names.some(test)),
      unaccented(faction ?? "").includes(sought),
    ].indexOf(true);
  };
  const ranked = sought
    ? [...world.people.values()].map((person) => ({ person, rank: rank(person) }))
    : [];
  return ranked
    .filter((each) => each.rank >= 0)
    .sort((a, b) => a.rank - b.rank)

    .map((each) => each.person);
}

export function startSearch() {
  const [box, list] = [$("search"), $("found")];
  let [found, marked, more] = [[], 0, 0];
  const choose = ({ name }) => {
    box.value = "";
    box.oninput();
    if (state.picked.includes(name)) look(name);
    else pick(name);
    bringIntoView();
  };
  const render = () => {
    const option = (person, index) => {
      const onmousedown = (event) => (event.preventDefault(), choose(person));
      const properties = {
        role: "option",
        id: `found-${index}`,
        "aria-selected": index === marked,
        onmousedown,
      };
      return el("li", properties, person.name, " ", el("small", {}, person.faction));
    };
    const remark = found.length ? more && `And ${more} more. Type on.` : "Nobody fits that.";
    list.replaceChildren(
      ...found.map(option),
      ...(remark
        ? [el("li", { role: "option", "aria-disabled": true, class: "faint" }, remark)]
        : []),
    );
    list.hidden = !box.value.trim();
    box.setAttribute("aria-expanded", !list.hidden);
    box.setAttribute("aria-activedescendant", found.length ? `found-${marked}` : "");
  };
  box.oninput = box.onfocus = () => {
    const all = peopleMatching(box.value);
    [found, marked, more] = [all.slice(0, MOST_FOUND), 0, Math.max(0, all.length - MOST_FOUND)];
    render();
  };
  box.onblur = () => (list.hidden = true);
  box.onkeydown = (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!found.length || !(move || event.key === "Enter")) return;
    event.preventDefault();
    if (!move) return choose(found[marked]);
    marked = (marked + move + found.length) % found.length;
    render();
  };
}
