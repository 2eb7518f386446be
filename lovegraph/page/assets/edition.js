// The edition that is played, which `main.js` names. Nothing else asks which it is.

export let EDITION;

export function playEdition(edition) {
  EDITION = edition;
}
