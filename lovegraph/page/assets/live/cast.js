// Forms that add characters and edit one.
import { showGroup } from "../choices.js";
import { PAGE } from "../data.js";
import { el } from "../dom.js";
import { web } from "../stage.js";
import { capital } from "../text.js";
import { button } from "../widgets.js";
import { send } from "./connection.js";
import { buttonRow, closeForm, field, form, hint, openForm, submit, tick } from "./forms.js";
import { play, tellFailure } from "./playing.js";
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
    (await playAs(step, ["add"], { players, denizens })) && closeForm();
  const node = form(add, castFields(), step, buttonRow(submit("Add them")));
  openForm("Add characters", () => node);
}

/** @param {string} name */
export async function openEditing(name) {
  /** @type {EditableKeys | void} */
  const sheet = await send("ask", { words: ["show", name] }).catch(tellFailure);
  if (!sheet) return;
  /** @param {string} key */
  const input = (key) => {
    const [label, value] = [LABELS[key] ?? capital(key), sheet[key]];
    if (typeof value === "boolean") return tick(label, key, { checked: value });
    const number = value === null || typeof value === "number";
    return field(label, key, {
      value,
      rows: key.endsWith("notes") && 2,
      inputmode: number ? "numeric" : null,
    });
  };
  const step = stepFields();
  /** @param {FormValues & {name: string}} fields */
  const save = async ({ name: called, ...values }) => {
    /** @param {[string, string | boolean]} entry */
    const changed = ([key, value]) => `${value}` !== `${sheet[key] ?? ""}`.trim();
    const keys = Object.fromEntries(
      Object.entries(values)
        .filter(([key]) => key in sheet)
        .filter(changed)
        .map(([key, value]) => [key, `${value}`]),
    );
    if (called !== name && !(await play(["rename", name, called]))?.events) return;
    name = called;
    const { note, tell } = stepIn(step).lines;
    const anything = Object.keys(keys).length || note || tell;
    if (anything && !(await playAs(step, ["set", name], { keys }))?.events) return;
    closeForm();
    showGroup([called]);
  };
  const remove = async () => (await play(["remove", name])) && closeForm();
  const node = form(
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
  openForm(`Edit ${name}`, () => node);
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

export function openTitling() {
  /** @param {{title: string}} keys */
  const save = async (keys) => (await play(["set"], { keys }))?.events && closeForm();
  const title = field("The campaign's title, which players see", "title", { value: PAGE.title });
  const node = form(save, title, buttonRow(submit("Save")));
  openForm("The title", () => node);
}
