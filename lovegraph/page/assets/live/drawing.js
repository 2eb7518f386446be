// Drawing a love, a foe or a tie from one character to another.
import { $, el } from "../dom.js";
import { web } from "../stage.js";
import { world } from "../store.js";
import { desk } from "./desk.js";
import {
  asOptions,
  buttonRow,
  chooser,
  closeForm,
  everyone,
  field,
  form,
  hint,
  openForm,
  SECRETLY,
  submit,
  tick,
  valuesOf,
} from "./forms.js";
import { play } from "./playing.js";

const FEELINGS = [
  ["loves", "loves"],
  ["also loves", "also loves"],
  ["hates", "hates"],
  ["also hates", "also hates"],
  ["tie", "has a tie to"],
];

let sketch = null;

export function openDrawing(from, to = "") {
  const people = [["", "choose, or click them"], ...asOptions(everyone())];
  const draw = async ({ from, verb, to, label, secret }) => {
    const said = verb === "tie" ? `is "${label.replaceAll('"', "'")}" to` : verb;
    if (await play(["apply", world.phrase(from, said, [to])], { secret })) closeForm();
  };
  const label = field("The tie's word, such as cousin", "label");
  const node = form(
    draw,
    chooser("From", "from", people, from),
    chooser("Feeling or tie", "verb", FEELINGS),
    chooser("To", "to", people, to),
    label,
    tick(SECRETLY, "secret"),
    buttonRow(submit("Draw it")),
    hint("On the web, Shift and a drag from one face to another does this too."),
  );
  node.onchange = () => {
    label.hidden = valuesOf(node).verb !== "tie";
    node.elements.label.required = !label.hidden;
  };
  node.onchange();
  node.elements.from.required = node.elements.to.required = true;
  sketch = node;
  openForm("Draw a line", () => node);
  node.elements.verb.focus();
}

// While the form is open, a click on someone is the line's other end.
export function drawsTo(name) {
  if (!desk.form || !sketch?.isConnected) return false;
  sketch.elements.to.value = name;
  return true;
}

export function takeShiftDrags() {
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = $("web").getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const begin = (down) => {
    const from = down.shiftKey && web.hit(pointOf(down)).name;
    if (!from) return;
    // vis-network would take this for a drag of the face.
    down.stopPropagation();
    const [thread, done] = [el("div", { id: "thread" }), new AbortController()];
    const stretch = ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      thread.style = `left: ${down.clientX}px; top: ${down.clientY}px; width: ${Math.hypot(dx, dy)}px; rotate: ${Math.atan2(dy, dx)}rad`;
    };
    const end = (up) => {
      const to = web.hit(pointOf(up)).name;
      (done.abort(), thread.remove());
      if (to && to !== from) openDrawing(from, to);
    };
    document.body.append(thread);
    addEventListener("pointermove", stretch, { signal: done.signal });
    addEventListener("pointerup", end, { signal: done.signal });
  };
  $("web").addEventListener("pointerdown", begin, true);
}
