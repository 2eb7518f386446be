// Scenarios: the what-ifs that are kept, and how they compare with the present.
import { liveTable } from "../data.js";
import { el } from "../dom.js";
import { update } from "../store.js";
import { button } from "../widgets.js";
import { answerPart, asked, isStale } from "./answers.js";
import { buttonRow, field, forget, form, hint, kept, submit } from "./forms.js";
import { play } from "./playing.js";
import { supposeAll } from "./supposing.js";
import { playAs, stepFields } from "./witnesses.js";

// Under what is being supposed.
/** @param {string[]} statements */
export function keepingForm(statements) {
  /** @param {{name: string}} values */
  const keep = async ({ name }) => {
    if (!(await play(["keep", name, ...statements]))) return;
    forget("keeping");
    update({});
  };
  const make = () => {
    const name = field("To compare it later, give it a name", "name", { required: true });
    const line = form(keep, name, submit("Keep", { class: null }));
    line.className = "inline";
    return line;
  };
  return kept("keeping", make, JSON.stringify(statements));
}

export function scenariosView() {
  const { scenarios } = liveTable();
  if (!scenarios.length)
    return hint("None is kept yet. Suppose something in the box below, and give it a name.");
  /** @type {Asked<ComparisonReport>} */
  const answer = asked("compare", ["compare"]);
  const problems = new Map(answer?.problems);
  const step = kept("scenario step", stepFields);
  /** @param {LiveTable["scenarios"][number]} scenario */
  const card = ({ name, statements }) => {
    const [at, problem] = [`@${name}`, problems.get(name)];
    /** @param {string} text @param {() => unknown} onclick */
    const act = (text, onclick) => button(text, onclick, { "aria-label": `${text}: ${at}` });
    const makeItSo = async () => {
      if (!(await playAs(step, ["apply", at]))) return;
      forget("scenario step");
      update({ supposed: [] });
    };
    return el(
      "div",
      { class: "scenario" },
      el("p", {}, el("strong", {}, at), `: ${statements.join("; ")}.`),
      problem && el("p", { class: "barred" }, problem),
      buttonRow(
        !problem && act("Show it", () => supposeAll([at], undefined, { anew: true })),
        !problem && act("Make it so", makeItSo),
        act("Drop", () => play(["remove", at])),
      ),
    );
  };
  const stale = isStale("compare");
  return [
    scenarios.map(card),
    step,
    stale && el("p", { class: "notice", role: "status" }, "Out of date. Comparing again…"),
    el("div", { class: stale ? "stale" : null }, answerPart(answer, "Comparing…")),
  ];
}
