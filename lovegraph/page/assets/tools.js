// The tool bar: fit, light and dark, an image, paper, and the places as a file.
const POSTER = { side: 2400, margin: 130, title: 70, row: 26 };
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

const isDark = () => (state.theme ? state.theme === "dark" : darkScheme.matches);

function setTheme(theme) {
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
  update({ theme });
  $("theme").textContent = isDark() ? "Light" : "Dark";
}

// The whole web as it is filtered now, with its title and legend, at twice the screen's detail.
function poster() {
  const box = web.bounds(web.people.map(({ name }) => name));
  const scale = Math.min(1.2, POSTER.side / box.width, POSTER.side / box.height);
  const width = Math.round(Math.max(700, box.width * scale + 2 * POSTER.margin));
  const canvas = el("canvas", { width: 2 * width });
  const ctx = canvas.getContext("2d");
  const keys = flowed(
    ctx,
    legendEntries().filter(({ key }) => !state.filtered.includes(key)),
    width,
  );
  const bottom = POSTER.title + box.height * scale + POSTER.margin;
  const height = Math.round(bottom + (keys.at(-1)?.y ?? 0) + POSTER.row + 14);
  canvas.height = 2 * height;
  const view = {
    scale,
    x: width / 2 - box.x * scale,
    y: (POSTER.title + bottom) / 2 - box.y * scale,
    width,
    height,
  };
  const picture = new Picture(web, ctx, view);
  ctx.setTransform(2 * scale, 0, 0, 2 * scale, 2 * view.x, 2 * view.y);
  picture.under();
  web.lines.forEach((line) => web.stroke(ctx, line));
  picture.over();
  ctx.setTransform(2, 0, 0, 2, 0, 0);
  Object.assign(ctx, {
    font: `600 30px ${web.theme.serif}`,
    fillStyle: web.theme.ink,
    textAlign: "left",
    textBaseline: "middle",
  });
  ctx.fillText(document.title, 30, 42, width - 60);
  Object.assign(ctx, { font: `13px ${web.theme.font}`, fillStyle: web.theme.faint });
  for (const { picture: sample, title, x, y } of keys) {
    ctx.drawImage(sample, x, bottom + y, sample.width / 3, 20);
    ctx.fillText(title, x + sample.width / 3 + 5, bottom + y + 10);
  }
  return canvas;
}

function flowed(ctx, entries, width) {
  ctx.font = `13px ${web.theme.font}`;
  let [x, y] = [30, 0];
  return entries.map((entry) => {
    const size = entry.picture.width / 3 + ctx.measureText(entry.title).width + 22;
    if (x + size > width - 10) [x, y] = [30, y + POSTER.row];
    x += size;
    return { ...entry, x: x - size, y };
  });
}

function download(blob, ending) {
  const name = `${document.title}${FOR_PLAYERS ? `-${PAGE.viewer || "players"}` : ""}${ending}`;
  const link = el("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function savePlaces() {
  const places = Object.fromEntries(
    NODES.map(({ name }) => [name, [web.at(name).x, web.at(name).y].map(Math.round)]),
  );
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

function layOutPaper() {
  const theme = state.theme;
  setTheme("light");
  web.theme.paper = "#fff";
  const verdict =
    state.picked.length > 1 && el("section", {}, EDITION.verdict(world, state.picked));
  $("paper").replaceChildren(...[poster(), verdict, EDITION.sheets(world)].flat().filter(Boolean));
  setTheme(theme);
}

function startTools() {
  $("fit").onclick = () => web.fit();
  $("theme").textContent = isDark() ? "Light" : "Dark";
  $("theme").onclick = () => setTheme(isDark() ? "light" : "dark");
  darkScheme.onchange = () => setTheme(state.theme);
  $("png").onclick = () => poster().toBlob((blob) => download(blob, ".png"));
  $("print").onclick = () => print();
  $("places").onclick = savePlaces;
  addEventListener("beforeprint", layOutPaper);
  addEventListener("afterprint", () => $("paper").replaceChildren());
}
