// Step through the history. The last stop on the slider is the present, with nothing marked.
const NOW = STEPS.length + 1;

function goTo(stop) {
  // A supposition was made of one moment, and does not travel.
  update({ step: stop >= NOW ? null : Math.max(0, stop), supposed: [] });
}

function startTimeline() {
  $("timeline").hidden = !STEPS.length;
  $("step").max = NOW;
  $("step").oninput = () => goTo(Number($("step").value));
  $("earlier").onclick = () => goTo((state.step ?? NOW) - 1);
  $("later").onclick = () => goTo((state.step ?? NOW) + 1);
}

function renderTimeline() {
  const stop = state.step ?? NOW;
  $("step").value = stop;
  $("earlier").disabled = stop === 0;
  $("later").disabled = stop === NOW;
  const { number, day, note, told } = STEPS[stop - 1] ?? {};
  const start = PAGE.earlier
    ? `${counted(PAGE.earlier, "earlier step")} are left to \`lovegraph log\`.`
    : "The beginning.";
  const ends = stop
    ? `Now. Step back through ${counted(STEPS.length, "step")} to watch the web change.`
    : start;
  const line = [
    number && el("small", {}, `${number} · ${day} `),
    note && el("i", {}, `${note}: `),
    told ?? ends,
  ];
  $("told").replaceChildren(el("span", {}, line));
}
