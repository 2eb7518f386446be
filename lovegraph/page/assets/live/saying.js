// The box in which the referee says what happened, or supposes it.
import { PAGE } from "../data.js";
import { $, el } from "../dom.js";
import { peopleMatching } from "../search.js";
import { state, world } from "../store.js";
import { folded } from "../text.js";
import { button } from "../widgets.js";
import { desk } from "./desk.js";
import { buttonRow, form, hint, inputOf, openForm, playerNames, submit } from "./forms.js";
import { whenSaved } from "./playing.js";
import { openSecrecy } from "./secrecy.js";
import { supposeAll } from "./supposing.js";
import { playAs, stepFields, stepIn } from "./witnesses.js";

// A and B stand for two of the cast, and P for a player character who is neither.
const EXAMPLES = {
  Feelings: [
    "A loves B",
    "A also hates B",
    "A forgives B",
    "A loves nobody",
    "A and B love each other",
  ],
  "The cast": [
    "Quill arrives",
    "A dies",
    "A kills B",
    "A moves to the harbour",
    "A is cousin to B",
    "A is a player",
  ],
  Sheets: [
    "A gains 2 infamy",
    "A is injured",
    "A gains asset Boat",
    "A gains loyalty to the Guild",
    "everyone regains the attempt",
  ],
  "Secrets and rumours": [
    "A secretly hates B",
    "the players believe A is injured",
    "P believes A loves B",
    "P hears that A is dead",
    "B tells P that A moves to the harbour",
  ],
};
const OF_EDITIONS = {
  embrace: { Bonds: ["A bonds with B"], "Only to suppose": ["A embraces B"] },
  kiss: { Time: ["3 days pass", "A takes a respite", "A gains 2 wits"] },
};

const ABBREVIATED = /(?:^|\P{L})(?:\p{Lu}|Mr|Mrs|Ms|Dr|St|Sgt|Lt|Capt|Prof)$/u;

// They are parted by ; or by a full stop, unless that is in quotes or in a name, as in Mr. Hale.
/** @param {string} text */
export function statementsIn(text) {
  const names = [...world.people.values()].flatMap(({ name, aliases }) => [name, ...aliases]);
  const known = names.map(folded);
  /** @param {string} before @param {string} after */
  const goesOn = (before, after) => {
    const [head, tail] = [` ${folded(before)}.`, ` ${folded(after)}`];
    /** @param {string} name */
    const holdsIt = (name) =>
      [...name.matchAll(/\.(?= )/g)].some(
        ({ index }) =>
          head.endsWith(` ${name.slice(0, index + 1)}`) && tail.startsWith(name.slice(index + 1)),
      );
    if (known.some(holdsIt)) return true;
    // "Josef K. loves Bo" goes on, and "Bo hates Josef K. Cy dies" does not.
    const endsName = known.some((name) => head.endsWith(` ${name}`) || head.endsWith(` ${name}.`));
    const startsName = known.some((name) => tail.startsWith(` ${name}`));
    return endsName ? !startsName && /^\p{Ll}/u.test(after) : ABBREVIATED.test(before);
  };
  const statements = [];
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(/"[^"]*"|“[^”]*”|;|\.\s+/g)) {
    const [before, end] = [text.slice(start, index), index + mark.length];
    if (mark !== ";" && (mark[0] !== "." || goesOn(before, text.slice(end)))) continue;
    const own = known.some((name) => name.endsWith(".") && `${folded(before)}.`.endsWith(name));
    statements.push(own && mark !== ";" ? `${before}.` : before);
    start = end;
  }
  return [...statements, text.slice(start)].map((each) => each.trim()).filter(Boolean);
}

export function sayingBox() {
  /** @param {{statement: string}} fields @param {string | null} [how] */
  const say = async ({ statement }, how) => {
    const [, secretOf] = statement.match(/^(?:hide|reveal) (.+)/i) ?? [];
    const meant = secretOf && peopleMatching(secretOf)[0];
    if (meant) {
      node.reset();
      openSecrecy(meant.name);
      return;
    }
    const statements = statementsIn(statement);
    if (how !== "suppose")
      whenSaved(await playAs(node, ["apply", ...statements]), () => node.reset());
    else if (await supposeAll(statements, stepIn(node).witnesses)) node.reset();
  };
  const words = { type: "text", name: "statement", required: true, autocomplete: "off" };
  const node = form(
    say,
    el("input", { ...words, placeholder: "Say what happened…", "aria-label": "Say what happened" }),
    el(
      "div",
      { class: "more" },
      buttonRow(
        submit("Make it so"),
        submit("Suppose", { value: "suppose", class: null }),
        button("Examples", openExamples, { class: "drop" }),
      ),
      stepFields(),
    ),
  );
  node.id = "say";
  // If it folded as soon as the focus left, what is being pressed would move from under the press.
  const fold = () => node.classList.toggle("open", node.matches(":focus-within"));
  node.addEventListener("focusin", fold);
  addEventListener(
    "click",
    ({ target }) => target instanceof Node && !node.contains(target) && fold(),
  );
  addEventListener("keyup", fold);
  return node;
}

function openExamples() {
  const denizens = [...world.people.keys()].filter((name) => !world.person(name).player);
  const [A = "Ann", B = "Bo"] = new Set([...state.picked, ...denizens, ...world.people.keys()]);
  /** @type {Record<string, string | undefined>} */
  const cast = { A, B, P: playerNames().find((name) => name !== A && name !== B) };
  /** @param {string} pattern */
  const offer = (pattern) => {
    if (!cast.P && /\bP\b/.test(pattern)) return null;
    const text = pattern.replace(/\b[ABP]\b/g, (letter) => world.quoted(cast[letter] ?? ""));
    const box = inputOf($("say"), "statement");
    return button(text, () => {
      box.value = text;
      box.focus();
    });
  };
  /** @param {[string, string[]]} examples */
  const group = ([heading, patterns]) => [
    el("h3", { class: "spaced" }, heading),
    el("div", { class: "cast" }, patterns.map(offer)),
  ];
  const node = el(
    "div",
    {},
    hint("Pick one, and change it. For several at once, put ; between them."),
    Object.entries({ ...EXAMPLES, ...OF_EDITIONS[PAGE.edition] }).map(group),
  );
  openForm("What you can say", () => node);
  desk.focus = null;
}
