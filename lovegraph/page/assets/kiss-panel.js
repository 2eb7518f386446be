// What the page says and lights up in the kiss edition.
const chosenRomance = (world, people) => {
  const shared = sharedRomances(world, people);
  return shared.find(({ key }) => key === state.romance) ?? shared[0];
};

const EDITION = {
  playsSlots: false,
  invitation: "Click two or more characters for the odds of their kiss and their romance sheet.",

  barred: (world, name) =>
    world.people.get(name).destroyed && `${name} is dead, and takes part in nothing.`,

  spotlight(world, people) {
    const romance = chosenRomance(world, people);
    return {
      blamed: people.filter((name) => world.people.get(name).interference),
      blames: (line) =>
        ["rival", "grudge"].includes(line.kind) &&
        people.includes(line.to) &&
        (line.kind === "grudge" || line.key === romance?.key),
      lights: (link) =>
        link.key?.startsWith("romance") && link.members?.some((name) => people.includes(name)),
    };
  },

  verdict(world, people) {
    const [shared, romance] = [sharedRomances(world, people), chosenRomance(world, people)];
    const { reasons, cost, odds, happens, alerted, interference } = foresee(
      world,
      people,
      romance,
      state,
    );
    const scores = ["heart", "wits"];
    const unset = (key) =>
      people.filter((name) => world.people.get(name).scores[key] === undefined);
    const assumed = scores
      .map((key) => assumption(world, key, unset(key)))
      .join(" ")
      .trim();
    const unsure = people.some((name) => scores.some((key) => world.unknown(name, key)));
    const which = shared.length > 1 ? ["--romance", romance.name] : [];
    const options = shared.map(({ key, name }) => [key, name]);
    const next = romance
      ? [
          ["kiss", ...people],
          [...which, ...choiceOptions(people, ["bonus", "penalty"])],
        ]
      : [["romance start", ...people]];
    return [
      outcomeBanner(
        reasons.length ? "Not allowed" : unsure ? "Uncertain" : "Allowed",
        reasons.length ? "bad" : unsure ? "unsure" : "good",
        reasons.join("\n") || `${listed(people)} may kiss.`,
      ),
      memberRows(world, people, { frivolous: false }),
      oddsBar(odds),
      facts([
        [
          "romance",
          which.length > 0 &&
            menu("Romance", options, romance.key, (key) => update({ romance: key })),
        ],
        ["passion", `${odds.passion}`],
        ["interruption", `${odds.interruption}`],
        [
          "tragedy",
          `${odds.tragedy}, on ${interference ? "any failure, through interference" : "a fumble"}.`,
        ],
        ["wits", `${listed(people.map((name, index) => `${name} ${cost[index] || "a check"}`))}.`],
        ["happens", happens.ways !== happens.throws && `${happens}, by the horde's wits.`],
        ["would hear", `${listed(alerted) || capital(NOBODY)}, of a tragedy.`],
        ["assumed", assumed],
      ]),
      !(romance && world.locked(romance)) && commandBox(...next),
      romance && el("div", { class: "romance" }, romanceSheet(romance)),
    ];
  },

  overview(world) {
    const offer = (romance) => {
      const living = world.living(romance.participants);
      const note = world.locked(romance)
        ? "union"
        : `passion ${romance.passion}, dedication ${romance.dedication}`;
      return choice(romance.name, note, () => showGroup(living, { romance: romance.key }));
    };
    return part("romances", "Romances", someOf(world.romances, offer));
  },

  // The dead leave their romances. What else a death ticks on a sheet, `whatif` tells.
  death(world, name) {
    return world.romancesOf(name).map((romance) => {
      const participants = romance.participants.filter((other) => other !== name);
      return [romance, world.living(participants).length ? { participants, union: false } : null];
    });
  },

  links: (world, name) =>
    world
      .romancesOf(name)
      .map((romance) => [
        "romance",
        el("details", {}, el("summary", {}, romance.name), romanceSheet(romance)),
      ]),

  sheets: (world) =>
    world.romances.map((romance) => el("section", { class: "printed" }, romanceSheet(romance))),
};

function romanceSheet(romance) {
  return [
    el("h2", {}, romance.name),
    el("small", {}, listed(romance.participants), romance.secret && " (secret)"),
    romance.notes && el("p", {}, romance.notes),
    facts([...romance.sheet, ["referee", romance.referee_notes]]),
  ];
}

function oddsBar(odds) {
  const share = ({ ways, throws }) => Number((ways * 1000n) / throws);
  const piece = ([kind, each]) => el("i", { class: kind, style: `flex: ${share(each)}` });
  return el("div", { class: "bar", "aria-hidden": "true" }, Object.entries(odds).map(piece));
}
