// Where the page is: a file on disk, or a server. `start` names it, and nothing else asks which.

/** @type {Host} */
export let HOST;

/** @param {Host} host */
export function setHost(host) {
  HOST = host;
}
