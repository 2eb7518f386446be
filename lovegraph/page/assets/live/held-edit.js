// An edit made by hand reaches the players only when the referee says so.
import { liveTable } from "../data.js";
import { $, el } from "../dom.js";
import { onUpdate } from "../store.js";
import { button } from "../widgets.js";
import { buttonRow } from "./forms.js";
import { play } from "./playing.js";

export function askAboutEdits() {
  const show = () => play(["show edit"], { state: liveTable().edit });
  const keep = () => play(["keep edit"]);
  const text = el("p", { role: "status" });
  // Neither is the usual answer, since what is shown cannot be taken back.
  const choices = buttonRow(button("Show the players", show), button("Keep it secret", keep));
  const banner = el("div", { id: "held", hidden: true }, text, choices);
  $("web").before(banner);
  onUpdate(() => {
    const { edit, file } = liveTable();
    if (banner.hidden === !edit) return;
    if (banner.contains(document.activeElement)) $("message").focus();
    banner.hidden = !edit;
    text.textContent = edit && `You edited ${file}. The players have not seen that yet.`;
  });
}
