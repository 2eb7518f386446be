// The tool bar: fit, light and dark, an image and paper.
import { FOR_PLAYERS, PAGE } from "./data.js";
import { $, el } from "./dom.js";
import { image, paperParts } from "./poster.js";
import { web } from "./stage.js";
import { isPlayersView, state, update } from "./store.js";

const REMEMBERED = "lovegraph theme";
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

const isDark = () => (state.theme ? state.theme === "dark" : darkScheme.matches);

/** @param {string | null} theme */
function showTheme(theme) {
  state.theme = theme;
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
  $("theme").textContent = isDark() ? "Light" : "Dark";
}

/** @param {string | null} theme */
function setTheme(theme) {
  showTheme(theme);
  update({ theme });
}

/** @param {Blob} blob @param {string} ending */
export function download(blob, ending) {
  const shared = FOR_PLAYERS || (ending === ".png" && isPlayersView());
  const name = `${document.title}${shared ? `-${PAGE.viewer || "players"}` : ""}${ending}`;
  const link = el("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function layOutPaper() {
  const { theme } = state;
  setTheme("light");
  $("paper").replaceChildren(...paperParts());
  setTheme(theme);
}

// A browser may refuse a page its storage. What is kept there then lasts only for the visit.
/** @type {<T>(act: (storage: Storage) => T, kind?: "localStorage" | "sessionStorage") => T | null} */
export function stored(act, kind = "localStorage") {
  try {
    return act(window[kind]);
  } catch {
    return null;
  }
}

function switchTheme() {
  const theme = isDark() ? "light" : "dark";
  setTheme(theme);
  stored((storage) => storage.setItem(REMEMBERED, theme));
}

export function startTools() {
  $("fit").onclick = () => web.fit();
  showTheme(stored((storage) => storage.getItem(REMEMBERED)));
  $("theme").onclick = switchTheme;
  darkScheme.onchange = () => setTheme(state.theme);
  $("png").onclick = () => image().toBlob((blob) => blob && download(blob, ".png"));
  $("print").onclick = () => print();

  addEventListener("beforeprint", layOutPaper);
  addEventListener("afterprint", () => $("paper").replaceChildren());
}
