// What a player's browser remembers from one visit to the next.
import { stored } from "../tools.js";

// Each link remembers for itself, under too little of its key to open anything.
/** @param {string} name */
const keyOf = (name) => `lovegraph ${name} ${location.pathname.slice(1, 7)}`;

// Where the browser refuses its storage, it lasts for the visit.
/** @type {Map<string, string>} */
const VISIT = new Map();

/** @type {<T>(name: string, otherwise: T) => T} */
export function recall(name, otherwise) {
  const text = stored((storage) => storage.getItem(keyOf(name))) ?? VISIT.get(name);
  return text ? JSON.parse(text) : otherwise;
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  const text = JSON.stringify(value);
  VISIT.set(name, text);
  stored((storage) => storage.setItem(keyOf(name), text));
}
