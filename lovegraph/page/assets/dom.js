// Elements and colours. Users' text only ever becomes text nodes, never markup.

/** @type {(id: string) => any} */
export const $ = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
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

// The style sheet's colours, resolved for the canvas.
export function readTheme() {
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

// A key of the element that has the keyboard's focus, by which it is found again after a redraw.
export const focusedKey = (name) => document.activeElement?.getAttribute(`data-${name}`);

// New children for a container. The keyboard's focus stays on its element, or on the one that has
// the same `data-key`. A button that has done its work and gone leaves it on the container.
export function redraw(container, children) {
  const [active, key] = [document.activeElement, focusedKey("key")];
  const inside = container.contains(active);
  const fresh = children.flat(Infinity).filter(Boolean);
  const same = (node, index) => node === container.children[index];
  if (fresh.length === container.children.length && fresh.every(same)) return;
  container.replaceChildren(...fresh);
  if (!inside) return;
  const keyed = [...container.querySelectorAll("[data-key]")];
  const again = active.isConnected ? active : keyed.find((node) => node.dataset.key === key);
  (again ?? container).focus({ preventScroll: true });
}
