// Drawing a love, a foe or a tie from one character to another.
import { $, el } from "../dom.js";
import { web } from "../stage.js";
import { world } from "../store.js";
import { asOptions } from "../widgets.js";
import { desk } from "./desk.js";
import {
  buttonRow,
  chooser,
  closeForm,
  everyone,
  field,
  form,
  hint,
  inputOf,
  openForm,
  submit,
} from "./forms.js";
import { whenSaved } from "./playing.js";
import { playAs, stepFields } from "./witnesses.js";

/** @type {Choice[]} */
const FEELINGS = [
  ["loves", "loves"],
  ["also loves", "also loves"],
  ["hates", "hates"],
  ["also hates", "also hates"],
  ["tie", "has a tie to"],
];

/** @type {HTMLFormElement | null} */
let sketch = null;

/** @param {string} from */
export function openDrawing(from, to = "") {
  /** @type {Choice[]} */
  const people = [["", "choose, or click them"], ...asOptions(everyone())];
  /** @param {{from: string, verb: string, to: string, label: string}} fields */
  const draw = async ({ from, verb, to, label }) => {
    const said = verb === "tie" ? `is "${label.replaceAll('"', "'")}" to` : verb;
    whenSaved(await playAs(node, ["apply", world.phrase(from, said, [to])]), closeForm);
  };
  const label = field("The tie's word, such as cousin", "label");
  const node = form(
    draw,
    chooser("From", "from", people, from),
    chooser("Feeling or tie", "verb", FEELINGS),
    chooser("To", "to", people, to),
    label,
    stepFields(),
    buttonRow(submit("Draw it")),
    hint("On the web, Shift and a drag from one face to another does this too."),
  );
  const showLabel = () => {
    label.hidden = inputOf(node, "verb").value !== "tie";
    inputOf(node, "label").required = !label.hidden;
  };
  node.onchange = showLabel;
  showLabel();
  inputOf(node, "from").required = inputOf(node, "to").required = true;
  sketch = node;
  openForm("Draw a line", () => node);
  inputOf(node, "verb").focus();
}

// While the form is open, a click on someone is the line's other end.
/** @param {string} name */
export function drawsTo(name) {
  if (!desk.form || !sketch?.isConnected) return false;
  inputOf(sketch, "to").value = name;
  return true;
}

export function takeShiftDrags() {
  /** @param {PointerEvent} event */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = $("web").getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  /** @param {PointerEvent} down */
  const begin = (down) => {
    const from = down.shiftKey && web.hit(pointOf(down)).name;
    if (!from) return;
    // vis-network would take this for a drag of the face.
    down.stopPropagation();
    const [thread, done] = [el("div", { id: "thread" }), new AbortController()];
    /** @param {PointerEvent} event */
    const stretch = ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      thread.style = `left: ${down.clientX}px; top: ${down.clientY}px; width: ${Math.hypot(dx, dy)}px; rotate: ${Math.atan2(dy, dx)}rad`;
    };
    /** @param {PointerEvent} up */
    const end = (up) => {
      const to = web.hit(pointOf(up)).name;
      done.abort();
      thread.remove();
      if (to && to !== from) openDrawing(from, to);
    };
    document.body.append(thread);
    addEventListener("pointermove", stretch, { signal: done.signal });
    addEventListener("pointerup", end, { signal: done.signal });
  };
  $("web").addEventListener("pointerdown", begin, true);
}
