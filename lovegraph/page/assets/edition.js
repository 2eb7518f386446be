// The edition that is played, which `main.js` names. Nothing else asks which it is.

/** @type {Edition} */
export let EDITION;

/** @param {Edition} edition */
export function playEdition(edition) {
  EDITION = edition;
}
