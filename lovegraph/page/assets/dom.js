// Elements and colours. Users' text only ever becomes text nodes, never markup.
import { tabulated } from "./lists.js";

// The page's own elements are still found once a cancelled link has taken them off the screen.
const BODY = document.body;

/** @type {<Id extends keyof Ids>(id: Id) => Ids[Id]} */
export const $ = (id) => /** @type {Ids[typeof id]} */ (BODY.querySelector(`#${id}`));

/** @type {(content: Content) => (Node | string)[]} */
export const flattened = (content) =>
  Array.isArray(content) ? content.flatMap(flattened) : [content].filter(Boolean);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Properties<HTMLElementTagNameMap[Tag]>} properties
 * @param {Content[]} children
 */
export function el(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [key, value] of Object.entries(properties)) {
    if (key.startsWith("on")) Object.assign(node, { [key]: value });
    else if (typeof value === "boolean" && !key.startsWith("aria"))
      node.toggleAttribute(key, value);
    else if (value !== undefined && value !== null) node.setAttribute(key, String(value));
  }
  node.append(...flattened(children));
  return node;
}

/** @param {HTMLCanvasElement} canvas */
export const brushOf = (canvas) => /** @type {Brush} */ (canvas.getContext("2d"));

// prettier-ignore
export const COLOR_NAMES = /** @type {const} */ ([
  "paper", "card", "ink", "faint", "love", "foe", "tie", "gold", "gold-wash", "union",
  "union-wash", "love-wash", "safe", "tragic",
]);

// The style sheet's colours, resolved for the canvas.
/** @returns {Theme} */
export function readTheme() {
  const probe = document.body.appendChild(el("i"));
  const style = getComputedStyle(probe);
  const colors = tabulated(COLOR_NAMES, (name) => {
    probe.style.color = `var(--${name})`;
    return style.color;
  });
  const theme = { ...colors, font: style.fontFamily, serif: style.getPropertyValue("--serif") };
  probe.remove();
  return theme;
}

// A button that is disabled under the keyboard's focus would lose it, so `heir` takes it.
/** @param {HTMLButtonElement} button @param {boolean} disabled @param {HTMLElement} heir */
export function disable(button, disabled, heir) {
  if (disabled && document.activeElement === button) heir.focus();
  button.disabled = disabled;
}

// New children for a container. The keyboard's focus stays on its element, or on the one that has
// the same `data-key`. A button that has done its work and gone leaves it on the container.
/** @param {HTMLElement} container @param {Content} children */
export function redraw(container, children) {
  const [active, key] = [document.activeElement, document.activeElement?.getAttribute("data-key")];
  const inside = container.contains(active);
  const fresh = flattened(children);
  /** @param {Node | string} node @param {number} index */
  const same = (node, index) => node === container.children[index];
  if (fresh.length === container.children.length && fresh.every(same)) return;
  container.replaceChildren(...fresh);
  if (!inside) return;
  const keyed = [...container.querySelectorAll("[data-key]")];
  const again = active?.isConnected
    ? active
    : keyed.find((node) => node.getAttribute("data-key") === key);
  (again instanceof HTMLElement ? again : container).focus({ preventScroll: true });
}
