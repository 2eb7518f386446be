// Which of the drawing is shown, by the legend, a faction or a focus.
import { GROUPINGS } from "./lenses.js";
import { endsOf } from "./lines.js";
import { badgesOf } from "./paint.js";
import { drawing, state } from "./store.js";

// The legend's keys that a person, line or ribbon comes under.
/** @param {Figure | Link} item @param {Set<string>} linked @returns {string[]} */
export function keysOf(item, linked) {
  if ("kind" in item) return [item.kind, ...badgesOf(item)];
  const groups = Object.entries(GROUPINGS).map(([kind, of]) => of(item) && `${kind} ${of(item)}`);
  return [...badgesOf(item), ...groups, !linked.has(item.name) && "loner"].filter(Boolean);
}

/** @param {Drawing} drawing */
export const linkedIn = ({ lines, ribbons }) => new Set([...lines, ...ribbons].flatMap(endsOf));

// Whoever is being looked at is shown through any filter.
const inHand = () =>
  [...state.picked, state.viewed, state.focus?.name, ...(state.path?.people ?? [])].filter(Boolean);

export const isNarrowed = () => Boolean(state.filtered.length || state.focus || state.only);

/** @returns {Drawing} */
export function filteredDrawing() {
  const [linked, kept] = [linkedIn(drawing), new Set(inHand())];
  const hidden = state.filtered.filter((key) => key !== "secret");
  /** @param {Figure | Link} item */
  const wanted = (item) => !keysOf(item, linked).some((key) => hidden.includes(key));
  /** @param {Figure} person */
  const stays = (person) => kept.has(person.name);
  /** @param {Figure} figure */
  const belongs = ({ faction }) => !state.only || faction === state.only;
  let people = drawing.people.filter((each) => stays(each) || (wanted(each) && belongs(each)));
  /** @type {<T extends Link>(links: T[]) => T[]} */
  const among = (links) => {
    const names = new Set(people.map(({ name }) => name));
    return links.filter((link) => wanted(link) && endsOf(link).every((name) => names.has(name)));
  };
  if (state.focus) {
    const near = within(state.focus, among([...drawing.lines, ...drawing.ribbons]));
    people = people.filter((person) => near.has(person.name) || stays(person));
  }
  return { people, lines: among(drawing.lines), ribbons: among(drawing.ribbons) };
}

/** @param {{name: string, depth: number}} focus @param {Link[]} links */
function within({ name, depth }, links) {
  let near = new Set([name]);
  for (let step = 0; step < depth; step++) {
    near = new Set([
      ...near,
      ...links
        .map(endsOf)
        .filter((ends) => ends.some((n) => near.has(n)))
        .flat(),
    ]);
  }
  return near;
}
