// The legend: a sample of each thing that the web shows.

function sample(width, paint) {
  const canvas = el("canvas", { width: width * 3, height: 60, "aria-hidden": "true" });
  const ctx = canvas.getContext("2d");
  ctx.scale(3, 3);
  paint(ctx);
  return canvas;
}

function lineSample(style, theme) {
  return sample(34, (ctx) => {
    Object.assign(ctx, { strokeStyle: theme[style.color], lineWidth: style.width, lineCap: "round" });
    ctx.setLineDash(style.dashes?.map((length) => length * 0.8) ?? []);
    ctx.stroke(new Path2D(`M2 10H${style.head ? 26 : 32}`));
    const head = style.head === "vee" ? "M0 0-11-5-7 0-11 5Z" : "M0 0-10-4.5V4.5Z";
    if (style.head) stamp(ctx, new Path2D(head), { x: 33, y: 10 }, theme[style.color]);
    if (style.heart) stamp(ctx, HEART, { x: 17, y: 9.5 }, theme.love);
  });
}

function ribbonSample({ strokes }, theme) {
  const shrink = Math.max(10, strokes[0][1] - 18);
  const small = strokes.map(([color, width, dashes]) => [color, width - shrink, dashes?.map((n) => n / 2)]);
  const ends = [{ x: strokes[0][2] ? 2 : 10, y: 10 }, { x: strokes[0][2] ? 32 : 24, y: 10 }];
  return sample(34, (ctx) => paintRibbon(ctx, small, ends, theme));
}

function legendEntries(web, world) {
  const { theme } = web;
  const used = new Set([...linesOf(world), ...ribbonsOf(world)].map((each) => each.kind));
  const kinds = (styles, draw) =>
    Object.entries(styles)
      .filter(([kind]) => used.has(kind))
      .map(([kind, style]) => ({ key: kind, title: style.title, picture: draw(style, theme) }));
  const people = [...world.people.values()];
  const mark = (key, title, path, color) =>
    people.some((person) => person[key]) && {
      key,
      title,
      picture: sample(22, (ctx) => badge(ctx, { x: 11, y: 10 }, 0, 0, path, color, theme)),
    };
  return [
    ...kinds(LINES, lineSample),
    ...kinds(RIBBONS, ribbonSample).reverse(),
    mark("player", "player", STAR, theme.gold),
    mark("destroyed", "dead", CROSS, theme.ink),
  ].filter(Boolean);
}
