// The page as a file on disk. It changes nothing, and offers commands to copy.
import { commandBox } from "./commands.js";
import { PAGE } from "./data.js";
import { $, el } from "./dom.js";
import { start } from "./main.js";
import { recapsPart } from "./recaps.js";
import { web } from "./stage.js";
import { download } from "./tools.js";

function savePlaces() {
  const places = Object.fromEntries([...web.ids.keys()].map((name) => [name, web.placeOf(name)]));
  download(
    new Blob([JSON.stringify({ audience: PAGE.audience, places })], { type: "application/json" }),
    "-places.json",
  );
  const advice =
    PAGE.audience === "referee"
      ? ["To keep these places, run ", el("code", {}, "lovegraph web --places FILE")]
      : ["To keep these places, give that file to your referee."];
  $("notice").replaceChildren(...advice);
  $("notice").hidden = false;
}

$("places").onclick = savePlaces;
start({ offer: commandBox, story: recapsPart });
