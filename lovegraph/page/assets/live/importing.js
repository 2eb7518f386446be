// Bringing a cast in from a file or a folder of notes: first its account, and then the step.
import { liveTable } from "../data.js";
import { el } from "../dom.js";
import { update } from "../store.js";
import { counted } from "../text.js";
import { asOptions, button, choice, menu } from "../widgets.js";
import { answerPart, ask } from "./answers.js";
import {
  buttonRow,
  chooser,
  closeForm,
  field,
  hint,
  openForm,
  primary,
  tick,
  valuesOf,
} from "./forms.js";
import { play, tellFailure } from "./playing.js";
import { droppedFiles, encoded, worthSending } from "./uploads.js";
import { stepFields, stepIn } from "./witnesses.js";

/** @type {Record<string, string | undefined>} */
const USES = {
  source: "who feels it",
  target: "for whom",
  notes: "notes that players read",
  referee_notes: "your own notes",
  extra: "plain text",
  ignore: "nothing",
};
const KINDS = ["love", "foe", "bond", "union", "romance", "tie", "skip"];

/** @type {Choice[]} */
export const EDITIONS = [
  ["embrace", "Embrace: loves, foes and bonds"],
  ["kiss", "Kiss: romance sheets"],
];

export function pickers() {
  /** @param {string} label @param {Properties} more */
  const picker = (label, more) => {
    /** @param {{currentTarget: HTMLInputElement}} event */
    const onchange = ({ currentTarget: target }) => {
      /** @type {Upload[]} */
      const pairs = [...(target.files ?? [])].map((each) => [
        each.webkitRelativePath || each.name,
        each,
      ]);
      target.value = "";
      openImport(pairs);
    };
    const input = el("input", { type: "file", hidden: true, onchange, ...more });
    return [button(label, () => input.click()), input];
  };
  return [
    picker("Import a file", { multiple: true }),
    picker("Import a folder of notes", { webkitdirectory: true }),
  ];
}

export function takeDrops() {
  /** @param {DragEvent} event */
  const hasFiles = ({ dataTransfer, target }) =>
    dataTransfer?.types.includes("Files") &&
    !(target instanceof HTMLInputElement && target.type === "file");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    droppedFiles(event.dataTransfer.items).then(openImport, tellFailure);
  });
}

/** @param {Upload[]} found */
async function openImport(found) {
  const { pairs, left } = worthSending(found);
  // What was typed on the start page counts for a file too.
  /** @type {{title?: string, edition?: string}} */
  const begun = valuesOf(document.querySelector("#from-names") ?? el("div"));
  const files = await encoded(pairs);
  if (!files) return;
  /** @type {Record<string, string>} */
  const words = {};
  /** @type {Record<string, string>} */
  const columns = {};
  /** @type {Asked<ImportReport>} */
  let account = null;
  let latest = 0;
  const step = stepFields();
  const choices = () => {
    const { people, encoding, ...values } = valuesOf(settings);
    const typed = {
      people: `${people}`.split(/\s*;\s*/).filter(Boolean),
      encoding: encoding || null,
    };
    return { ...values, ...typed, ...stepIn(step).witnesses, words, columns };
  };
  const preview = async () => {
    const mine = ++latest;
    /** @type {Asked<ImportReport>} */
    const answer = await ask({ words: ["import"], options: { choices: choices() }, files });
    if (mine === latest) ((account = answer), update({}));
  };
  const settings = el(
    "div",
    { onchange: preview },
    liveTable().absent && chooser("Edition", "edition", EDITIONS, begun.edition),
    el(
      "details",
      {},
      el("summary", {}, "Choices"),
      tick("Unknown names become new characters", "new"),
      tick("Let the players read notes and descriptions", "public_notes"),
      !liveTable().absent && tick("Where they disagree, overrule the campaign", "replace"),
      field("The tags, folders, notes or sheets of people, with ; between", "people"),
      field("The encoding, if names look wrong", "encoding"),
    ),
  );
  /** @param {ImportReport["words"][number]} found */
  const meaning = ({ word, kind, count }) =>
    buttonRow(
      el("span", { class: "grows" }, `${word} (${count})`),
      menu(
        `Take ${word} as`,
        asOptions(KINDS),
        words[word] ?? kind,
        (chosen) => ((words[word] = chosen), preview()),
      ),
    );
  /** @param {ImportReport["columns"][number]} found */
  const column = ({ title, use, uses, guessed }) =>
    buttonRow(
      el("span", { class: "grows" }, guessed ? `${title} (a guess)` : title),
      menu(
        `Take the column ${title} as`,
        uses.map((each) => [each, USES[each] ?? each.replaceAll("_", " ")]),
        columns[title] ?? use,
        (chosen) => {
          columns[title] = chosen;
          preview();
        },
      ),
    );
  /** @param {ImportAnswers} cure */
  const settle = (cure) => {
    Object.assign(words, cure.words);
    Object.assign(columns, cure.columns);
    for (const input of settings.querySelectorAll("input")) {
      if (input.name === "people" && cure.people) input.value = cure.people.join("; ");
      if (input.name === "new" && cure.new) input.checked = true;
    }
    preview();
  };
  const afresh = () => {
    for (const title of Object.keys(columns)) delete columns[title];
    preview();
  };
  const bring = async () => {
    if (!(await play(["import"], { choices: choices() }, { files, ...stepIn(step).lines }))) return;
    closeForm();
    if (begun.title) await play(["set"], { keys: { title: begun.title } });
  };
  openForm("Import", () => [
    settings,
    step,
    account?.ways?.length === 0 && buttonRow(primary("Bring them in", bring)),
    left > 0 && hint(`${counted(left, "picture")} would not fit, and will be left out.`),
    answerPart(account, "Reading…"),
    account?.ways?.map(({ text, cure }) => choice(text, null, () => settle(cure))),
    Object.keys(columns).length > 0 && buttonRow(button("Read the columns afresh", afresh)),
    account?.columns?.length && [
      el("h3", { class: "spaced" }, "What each column is taken as"),
      account.columns.map(column),
    ],
    account?.words?.length && [
      el("h3", { class: "spaced" }, "What each word is taken as"),
      hint("A tie is drawn, and plays no part in the rules."),
      account.words.map(meaning),
    ],
  ]);
  preview();
}
