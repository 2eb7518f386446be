// The box in which the referee says what happened, or supposes it.
import { PAGE } from "../data.js";
import { $, el } from "../dom.js";
import { peopleMatching } from "../search.js";
import { state, world } from "../store.js";
import { button } from "../widgets.js";
import { supposeAll } from "./answers.js";
import { desk } from "./desk.js";
import { buttonRow, form, hint, inputOf, openForm, recordFields, submit, tick } from "./forms.js";
import { play } from "./playing.js";
import { openSecrecy } from "./secrecy.js";

// A and B stand for two of the cast.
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
  Rumours: ["the players believe A loves B", "the players believe A hates nobody"],
};
const OF_EDITIONS = {
  embrace: { Bonds: ["A bonds with B"], "Only to suppose": ["A embraces B"] },
  kiss: { Time: ["3 days pass", "A takes a respite", "A gains 2 wits"] },
};

// What is in double quotes is a name, and is left alone.
const SAID_SECRETLY = /("[^"]*")|\bsecretly\b/gi;

// They are parted by ; or by a full stop, unless that is in a name, as in Mr. Hale.
/** @param {string} text */
function statementsIn(text) {
  const dotted = [...world.people.values()].some(({ name, aliases }) =>
    `${name}${aliases}`.includes("."),
  );
  const one = dotted ? /("[^"]*"|[^;])+/g : /("[^"]*"|(?!(?<=\p{L}{3})\. )[^;])+/gu;
  return (text.match(one) ?? []).map((each) => each.replace(/^\. /, "").trim()).filter(Boolean);
}

export function sayingBox() {
  /**
   * @param {{statement: string, secret: boolean, note: string, tell: string}} fields
   * @param {string | null} [how]
   */
  const say = async ({ statement, secret, note, tell }, how) => {
    const [, secretOf] = statement.match(/^(?:hide|reveal) (.+)/i) ?? [];
    const meant = secretOf && peopleMatching(secretOf)[0];
    if (meant) {
      node.reset();
      openSecrecy(meant.name);
      return;
    }
    const statements = statementsIn(statement.replace(SAID_SECRETLY, "$1"));
    secret ||= statement !== statement.replace(SAID_SECRETLY, "$1");
    const done =
      how === "suppose"
        ? await supposeAll(statements, secret)
        : await play(["apply", ...statements], { secret }, { note, tell });
    if (done) node.reset();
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
        tick("secretly", "secret"),
        button("Examples", openExamples, { class: "drop" }),
      ),
      recordFields(),
    ),
  );
  node.id = "say";
  return node;
}

function openExamples() {
  const [a = "Ann", b = "Bo"] = [...new Set([...state.picked, ...world.people.keys()])]
    .slice(0, 2)
    .map((name) => world.quoted(name));
  /** @param {string} pattern */
  const offer = (pattern) => {
    const text = pattern.replace(/\b[AB]\b/g, (letter) => (letter === "A" ? a : b));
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
