// The pieces that panels are made of. A `data-key` lets the keyboard's focus survive a redraw.
const MOST_LISTED = 40;

const button = (text, onclick, more = {}) =>
  el("button", { onclick, "data-key": more["aria-label"] ?? text, ...more }, text);
const cross = (label, onclick) =>
  button("×", onclick, { class: "drop", "aria-label": label, title: label });
const nameButton = (name) => button(name, () => update({ viewed: name }), { class: "name" });

function choice(text, note, onclick) {
  return el(
    "button",
    { class: "choice", onclick, "data-key": text },
    el("span", {}, text),
    note && el("small", {}, note),
  );
}

function part(id, title, children) {
  const content = children.flat(Infinity).filter(Boolean);
  return content.length > 0 && el("section", { id }, el("h3", {}, title), content);
}

function someOf(items, render, most = MOST_LISTED) {
  const more =
    items.length > most &&
    el("p", { class: "faint" }, `And ${(items.length - most).toLocaleString("en")} more.`);
  return [...items.slice(0, most).map(render), more];
}

function facts(pairs) {
  const filled = pairs.filter(([, value]) => [value].flat(Infinity).some(Boolean));
  return el(
    "dl",
    {},
    filled.map(([label, value]) => [el("dt", {}, label), el("dd", { "data-fact": label }, value)]),
  );
}

function menu(label, options, chosen, onpick) {
  const select = el("select", { "aria-label": label, "data-key": label });
  select.append(
    ...options.map(([value, text], index) =>
      el("option", { value: index, selected: value === chosen }, text),
    ),
  );
  select.onchange = () => onpick(options[select.selectedIndex][0]);
  return select;
}

function face(person) {
  const canvas = el("canvas", { class: "face", width: 120, height: 120, "aria-hidden": "true" });
  const ctx = canvas.getContext("2d");
  ctx.scale(2, 2);
  paintFace(ctx, person, { x: 30, y: 30 }, web.look(person));
  return canvas;
}

// A `mood` is good, bad or unsure.
function outcomeBanner(word, mood, summary) {
  const clear = button("Clear", () => update(NOTHING_PICKED), { class: "drop" });
  return el(
    "div",
    { class: `outcome ${mood}`, role: "status" },
    el("h2", {}, el("span", { id: "outcome" }, word), clear),
    el("p", {}, summary),
    FOR_PLAYERS && el("p", { class: "faint" }, "This rests on what you know."),
  );
}

function memberRows(world, names, { frivolous }) {
  return names.map((name, guest) => {
    const without = (key) => state[key].filter((other) => other !== name);
    const given = ["bonus", "penalty"].filter((key) => state[key].includes(name));
    const grant = (key) =>
      update({
        bonus: without("bonus"),
        penalty: without("penalty"),
        ...(key && { [key]: [...without(key), name] }),
      });
    const mood = {
      type: "checkbox",
      role: "switch",
      "aria-label": `${name} is frivolous`,
      "data-key": `frivolous ${name}`,
    };
    const lighten = () => update({ frivolous: toggled(state.frivolous, name) });
    const lead = () => update({ picked: [name, ...without("picked")] });
    return el(
      "div",
      { class: "member" },
      face(world.people.get(name)),
      el(
        "span",
        { class: "who" },
        nameButton(name),
        " ",
        guest
          ? button("↑", lead, {
              class: "drop",
              "aria-label": `${name} initiates`,
              title: "Let them initiate",
            })
          : el("small", {}, "initiates"),
      ),
      frivolous &&
        el(
          "label",
          {},
          el("input", { ...mood, checked: state.frivolous.includes(name), onchange: lighten }),
          "frivolous",
        ),
      menu(
        `${name}'s modifier`,
        [
          ["", "±0"],
          ["bonus", "bonus"],
          ["penalty", "penalty"],
        ],
        given.length === 1 ? given[0] : "",
        grant,
      ),
      cross(`Leave out ${name}`, () => pick(name)),
    );
  });
}

function assumption(world, key, names) {
  const unknown = names.filter((name) => world.unknown(name, key));
  const doubt = unknown.length
    ? ` You do not know the true score of ${listed(unknown, "or")}.`
    : "";
  return names.length
    ? `${capital(key)} ${world.rules.default_score} for ${listed(names)}.${doubt}`
    : "";
}

function choiceOptions(names, keys) {
  return keys.flatMap((key) =>
    names.filter((name) => state[key].includes(name)).flatMap((name) => [`--${key}`, name]),
  );
}

// On Windows the shell is taken to be PowerShell, to which a curly apostrophe is a quote too.
function shellWord(text) {
  if (/^[\p{L}\p{N}_./][\p{L}\p{N}_./=+:@-]*$/u.test(text)) return text;
  if (!/["$`\\!%\n“”„]/.test(text)) return `"${text}"`;
  if (navigator.userAgent.includes("Windows")) return `'${text.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return `'${text.replaceAll("'", `'"'"'`)}'`;
}

// `options` are flags, each followed by its value.
function commandBox([command, ...names], options = []) {
  if (FOR_PLAYERS) return null;
  const flags = [...options, ...(PAGE.options ?? [])].map((x, i) => (i % 2 ? shellWord(x) : x));
  const words = names.map(shellWord);
  // After two dashes, a name that starts with one is no option.
  const dashed = names.some((name) => name.startsWith("-"));
  const rest = dashed ? [...flags, "--", ...words] : [...words, ...flags];
  const code = el("code", {}, ["lovegraph", command, ...rest].join(" "));
  const copy = async ({ target }) => {
    getSelection().selectAllChildren(code);
    // Where the clipboard is out of reach, the command is at least selected.
    const copied = await navigator.clipboard?.writeText(code.textContent).then(
      () => true,
      () => false,
    );
    target.textContent = copied ? "Copied" : "Press Ctrl-C";
  };
  return el(
    "div",
    { class: "command" },
    code,
    button("Copy", copy, { "data-key": `copy ${command}` }),
  );
}
