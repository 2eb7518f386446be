// Small helpers. Users' text only ever becomes text nodes, never markup.

const $ = (id) => document.getElementById(id);

function el(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [key, value] of Object.entries(properties)) {
    if (key.startsWith("on")) node[key] = value;
    else if (typeof value === "boolean" && !key.startsWith("aria"))
      node.toggleAttribute(key, value);
    else if (value !== undefined && value !== null) node.setAttribute(key, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

function listed(items, word = "and") {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const toggled = (items, item) =>
  items.includes(item) ? items.filter((x) => x !== item) : [...items, item];

function file(map, key, value) {
  if (!map.has(key)) map.set(key, []);
  map.get(key).push(value);
}

// The style sheet's colours, resolved for the canvas.
function readTheme() {
  const names =
    "paper card ink faint love foe tie gold gold-wash union union-wash love-wash safe tragic";
  const probe = document.body.appendChild(el("i"));
  const style = getComputedStyle(probe);
  const theme = { font: style.fontFamily, serif: style.getPropertyValue("--serif") };
  for (const name of names.split(" ")) {
    probe.style.color = `var(--${name})`;
    theme[name] = style.color;
  }
  probe.remove();
  return theme;
}
