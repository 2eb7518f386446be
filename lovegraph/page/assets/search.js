// Find a character by any part of a name, alias or faction. Enter picks the one marked.
import { look, pick } from "./choices.js";
import { $, el } from "./dom.js";
import { bringIntoView } from "./stage.js";
import { state, world } from "./store.js";
import { unaccented } from "./text.js";

const MOST_FOUND = 8;

/** @param {string} text */
export function peopleMatching(text) {
  const sought = unaccented(text);
  /** @param {Person} person */
  const rank = ({ name, aliases, faction }) => {
    const names = [name, ...aliases].map(unaccented);
    /** @type {((name: string) => boolean)[]} */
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
  /** @type {Person[]} */
  let found = [];
  let [marked, more] = [0, 0];
  /** @param {Person} person */
  const choose = ({ name }) => {
    box.value = "";
    search();
    if (state.picked.includes(name)) look(name);
    else pick(name);
    bringIntoView();
  };
  const render = () => {
    /** @param {Person} person @param {number} index */
    const option = (person, index) => {
      /** @param {MouseEvent} event */
      const onmousedown = (event) => {
        event.preventDefault();
        choose(person);
      };
      const properties = {
        role: "option",
        id: `found-${index}`,
        "aria-selected": index === marked,
        onmousedown,
      };
      /** @param {string} name */
      const fits = (name) => unaccented(name).includes(unaccented(box.value));
      const alias = !fits(person.name) && person.aliases.find(fits);
      const more = [alias && `also ${alias}`, person.faction].filter(Boolean).join(" · ");
      return el("li", properties, person.name, " ", el("small", {}, more));
    };
    const remark = found.length ? more && `And ${more} more. Type on.` : "Nobody fits that.";
    list.replaceChildren(
      ...found.map(option),
      ...(remark
        ? [el("li", { role: "option", "aria-disabled": true, class: "faint" }, remark)]
        : []),
    );
    list.hidden = !box.value.trim();
    box.setAttribute("aria-expanded", `${!list.hidden}`);
    box.setAttribute("aria-activedescendant", found.length ? `found-${marked}` : "");
  };
  const search = () => {
    const all = peopleMatching(box.value);
    [found, marked, more] = [all.slice(0, MOST_FOUND), 0, Math.max(0, all.length - MOST_FOUND)];
    render();
  };
  box.oninput = box.onfocus = search;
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
