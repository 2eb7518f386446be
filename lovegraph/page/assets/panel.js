// The side panel: suppositions, the verdict, a sheet; or, with nobody chosen, an overview.
function renderPanel() {
  const [panel, focused] = [$("panel"), document.activeElement?.dataset.key];
  const { picked, viewed } = state;
  const name = viewed ?? (picked.length === 1 ? picked[0] : null);
  const parts = [
    supposedPart(),
    pathPart(),
    picked.length > 1 && el("section", { id: "verdict" }, EDITION.verdict(world, picked)),
    name !== null && sheetOf(world.people.get(name)),
    ...(name === null && !picked.length ? overview() : [lensPart()]),
    castPart(),
  ];
  const subject = JSON.stringify([picked, name, state.path]);
  if (panel.dataset.subject !== subject) panel.scrollTop = 0;
  panel.dataset.subject = subject;
  panel.replaceChildren(...parts.flat(Infinity).filter(Boolean));
  const again = [...panel.querySelectorAll("[data-key]")].find(
    (node) => node.dataset.key === focused,
  );
  again?.focus({ preventScroll: true });
  renderNotice();
}

function overview() {
  const known = FOR_PLAYERS && " Every verdict here rests on what you know.";
  return [
    el("section", {}, el("p", { class: "faint" }, EDITION.invitation, known)),
    recapsPart(),
    lensPart(),
    EDITION.overview(world),
  ];
}

function supposedPart() {
  const statements = state.supposed.flatMap((each) => each.statements);
  if (!statements.length) return null;
  const verb = state.supposed.every((each) => each.applicable) ? "apply" : "whatif";
  return part("supposed", "Supposing", [
    el(
      "ul",
      {},
      statements.map((statement) => el("li", {}, statement)),
    ),
    commandBox([verb, ...statements]),
    el(
      "div",
      { class: "controls" },
      button("Take back the last", () => update({ supposed: state.supposed.slice(0, -1) })),
      button("Reset", () => update({ supposed: [] })),
    ),
  ]);
}

function castPart() {
  const entry = ({ name }) => {
    const choose = () => (pick(name), bringIntoView());
    return button(name, choose, {
      "data-key": `cast ${name}`,
      "aria-pressed": state.picked.includes(name),
    });
  };
  const people = [...world.people.values()];
  return part("cast", "The cast", [
    people.length > 0 && el("div", { class: "cast" }, someOf(people, entry, 60)),
  ]);
}

function renderNotice() {
  const { focus } = state;
  const unseen = drawing.people.length - web.people.length;
  const text = focus
    ? `Within ${counted(focus.depth, "step")} of ${focus.name}`
    : `${counted(unseen, "character")} filtered out`;
  const widen = () => (update({ focus: null, filtered: [] }), web.fit());
  $("notice").hidden = !focus && !unseen;
  $("notice").replaceChildren(text, button("Show everyone", widen));
}
