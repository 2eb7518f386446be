// Commands to copy. One is offered only where it would do what the page shows.
import { FOR_PLAYERS, PAGE } from "./data.js";
import { el } from "./dom.js";
import { HOST } from "./host.js";
import { isAway, state, suppositions } from "./store.js";
import { button } from "./widgets.js";

// Of these names, those that the reader has marked with each key.
/** @param {string[]} names @param {(keyof Marks)[]} keys */
export const choiceOptions = (names, keys) =>
  Object.fromEntries(keys.map((key) => [key, names.filter((name) => state[key].includes(name))]));

// On Windows the shell is taken to be PowerShell, to which a curly apostrophe is a quote too.
/** @param {string} text */
function shellWord(text) {
  if (/^[\p{L}\p{N}_./][\p{L}\p{N}_./=+:@-]*$/u.test(text)) return text;
  if (!/["$`\\!%\n“”„]/.test(text)) return `"${text}"`;
  if (navigator.userAgent.includes("Windows")) return `'${text.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return `'${text.replaceAll("'", `'"'"'`)}'`;
}

/** @param {string[]} all @param {Flags} options */
export function commandBox(all, options = {}) {
  const [command, ...names] = all;
  if (FOR_PLAYERS) return null;
  const pairs = Object.entries(options).flatMap(([key, values]) =>
    [values].flat().flatMap((value) => [`--${key}`, value]),
  );
  const flags = [...pairs, ...(PAGE.options ?? [])].map((x, i) => (i % 2 ? shellWord(x) : x));
  const words = names.map(shellWord);
  // After two dashes, a name that starts with one is no option.
  const dashed = names.some((name) => name.startsWith("-"));
  const rest = dashed ? [...flags, "--", ...words] : [...words, ...flags];
  const code = el("code", {}, ["lovegraph", command, ...rest].join(" "));
  /** @param {{currentTarget: HTMLButtonElement}} event */
  const copy = async ({ currentTarget: pressed }) => {
    getSelection()?.selectAllChildren(code);
    // Where the clipboard is out of reach, the command is at least selected.
    const copied = await navigator.clipboard?.writeText(code.textContent).then(
      () => true,
      () => false,
    );
    pressed.textContent = copied ? "Copied" : "Press Ctrl-C";
  };
  return el(
    "div",
    { class: "command" },
    code,
    button("Copy", copy, { "data-key": `copy ${command}` }),
  );
}

// The command that plays a verdict, which holds only of the campaign as it really stands.
/** @param {string[]} words @param {Flags} [options] */
export function playBox(words, options) {
  if (isAway()) return null;
  if (!suppositions().length) return HOST.offer(words, options);
  if (FOR_PLAYERS) return null;
  return el("p", { class: "faint" }, "This is only supposed. To play it, first make that true.");
}
