// Forms that add characters and edit one.
import { showGroup } from "../choices.js";
import { el } from "../dom.js";
import { web } from "../stage.js";
import { capital } from "../text.js";
import { button } from "../widgets.js";
import { send } from "./connection.js";
import {
  buttonRow,
  closeForm,
  field,
  finishForm,
  form,
  hint,
  kept,
  openForm,
  submit,
  tick,
} from "./forms.js";
import { play, tellFailure, whenSaved } from "./playing.js";
import { encoded } from "./uploads.js";
import { playAs, stepFields, stepIn } from "./witnesses.js";

/** @type {Record<string, string>} */
const LABELS = {
  player: "A player character",
  age: "Age: under 18, no romance is ever suggested",
  off_limits: "Off limits: no romance is ever suggested",
  horde: "A horde",
  aliases: "Other names, with ; between them",
  never: "Never in love with",
  notes: "Notes, which players can read",
  referee_notes: "Your own notes",
  title: "The campaign's title, which players see",
  bonus: "What a bonus adds to a score",
  penalty: "What a penalty adds, below 0",
  default_score: "The score of someone whose sheet has none",
  frivolous_invitation: "Added to each reply when the initiator is frivolous",
  track_time: "An attempt takes up people's projects",
  outcast_infamy: "The infamy that each member of an outcast hook gains",
  default_power: "The power level of someone whose sheet has none",
  romance_cost: "The wits that it costs to start or join a romance",
  starting_romances: "How many of someone's romances may predate play",
  starting_obstacles: "The obstacles of a new romance",
  fumble_from: "The excite total that is a fumble",
  union_threshold: "The passion and dedication that a ceremony needs",
};
const USUAL = [
  "player",
  "age",
  "influence",
  "heart",
  "wits",
  "faction",
  "location",
  "notes",
  "referee_notes",
];

export const castFields = () => [
  field("Player characters, one to a line", "players", { rows: 3 }),
  field("Everyone else: the denizens", "denizens", { rows: 5 }),
];

export function openAdding() {
  const step = stepFields();
  /** @param {FormValues} values */
  const add = async ({ players, denizens }) =>
    whenSaved(await playAs(step, ["add"], { players, denizens }), () =>
      finishForm("Add characters"),
    );
  const node = kept("Add characters", () =>
    form(add, castFields(), step, buttonRow(submit("Add them"))),
  );
  openForm("Add characters", () => node);
}

/** @param {EditableKeys} sheet @param {string} key */
function keyField(sheet, key) {
  const [label, value] = [LABELS[key] ?? capital(key), sheet[key]];
  if (typeof value === "boolean") return tick(label, key, { checked: value });
  const number = value === null || (typeof value === "number" && key !== "penalty");
  return field(label, key, {
    value,
    rows: key.endsWith("notes") && 2,
    inputmode: number ? "numeric" : null,
  });
}

/** @param {EditableKeys} sheet @param {FormValues} values */
function changedKeys(sheet, values) {
  const typed = Object.entries(values).map(([key, value]) => [key, `${value}`]);
  return Object.fromEntries(
    typed.filter(([key, text]) => key in sheet && text !== `${sheet[key] ?? ""}`.trim()),
  );
}

/** @param {string} name */
export async function openEditing(name) {
  /** @type {EditableKeys | void} */
  const sheet = await send("ask", { words: ["show", name] }).catch(tellFailure);
  if (!sheet) return;
  const node = kept(`Edit ${name}`, () => editingForm(name, sheet), JSON.stringify(sheet));
  openForm(`Edit ${name}`, () => node);
}

/** @param {string} name @param {EditableKeys} sheet */
function editingForm(name, sheet) {
  /** @param {string} key */
  const input = (key) => keyField(sheet, key);
  const step = stepFields();
  /** @param {FormValues & {name: string}} fields */
  const save = async ({ name: called, ...values }) => {
    const changes = { keys: changedKeys(sheet, values), called: called === name ? "" : called };
    const done = () => (finishForm(`Edit ${name}`), showGroup([called]));
    const { note, tell } = stepIn(step).lines;
    if (!(Object.keys(changes.keys).length || changes.called || note || tell)) return done();
    whenSaved(await playAs(step, ["set", name], changes), done);
  };
  const remove = async () =>
    whenSaved(await play(["remove", name]), () => finishForm(`Edit ${name}`));
  return form(
    save,
    field("Name", "name", { value: name, required: true }),
    USUAL.filter((key) => key in sheet).map(input),
    portraitField(name),
    el(
      "details",
      {},
      el("summary", {}, "More"),
      Object.keys(sheet)
        .filter((key) => !USUAL.includes(key))
        .map(input),
      buttonRow(button("Remove from the campaign", remove)),
    ),
    step,
    hint("A new name or portrait corrects the record, and is never secret."),
    buttonRow(submit("Save")),
  );
}

/** @param {string} name */
function portraitField(name) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onchange = async ({ currentTarget: picker }) => {
    const files = await encoded([...(picker.files ?? [])].map((each) => [each.name, each]));
    picker.value = "";
    if (files) await play(["portrait", name], {}, { files });
  };
  const clear = () => play(["set", name], { keys: { portrait: "" } });
  const input = el("input", { type: "file", accept: "image/*", onchange });
  return [
    el("label", { class: "field" }, el("span", {}, "Portrait"), input),
    web.portraits.has(name) && buttonRow(button("Take the portrait away", clear)),
  ];
}

export async function openSettings() {
  /** @type {EditableKeys | void} */
  const settings = await send("ask", { words: ["show"] }).catch(tellFailure);
  if (!settings) return;
  /** @param {FormValues} values */
  const save = async (values) =>
    whenSaved(await play(["set"], { keys: changedKeys(settings, values) }), closeForm);
  const node = form(
    save,
    Object.keys(settings).map((key) => keyField(settings, key)),
    hint("Empty a number to go back to the book's."),
    buttonRow(submit("Save")),
  );
  openForm("Title and house rules", () => node);
}
