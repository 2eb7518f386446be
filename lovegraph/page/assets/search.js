// Find a character by any part of a name, alias or faction. Enter picks the one marked.
const MOST_FOUND = 8;

const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim();

function peopleMatching(text) {
  const sought = plain(text);
  const rank = ({ name, aliases, faction }) => {
    const names = [name, ...aliases].map(plain);
    const tests = [
      (n) => n === sought,
      (n) => ` ${n}`.includes(` ${sought}`),
      (n) => n.includes(sought),
    ];
    return [
      ...tests.map((test) => names.some(test)),
      plain(faction ?? "").includes(sought),
    ].indexOf(true);
  };
  const ranked = sought
    ? [...world.people.values()].map((person) => ({ person, rank: rank(person) }))
    : [];
  return ranked
    .filter((each) => each.rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_FOUND)
    .map((each) => each.person);
}

function startSearch() {
  const [box, list] = [$("search"), $("found")];
  let [found, marked] = [[], 0];
  const choose = ({ name }) => {
    box.value = "";
    box.oninput();
    if (state.picked.includes(name)) update({ viewed: name });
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
    list.replaceChildren(
      ...(found.length ? found.map(option) : [el("li", { class: "faint" }, "Nobody fits that.")]),
    );
    list.hidden = !box.value.trim();
    box.setAttribute("aria-expanded", !list.hidden);
    box.setAttribute("aria-activedescendant", found.length ? `found-${marked}` : "");
  };
  box.oninput = box.onfocus = () => {
    [found, marked] = [peopleMatching(box.value), 0];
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
