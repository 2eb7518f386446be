// Where the page is: a file on disk, or a server. `start` names it, and nothing else asks which.

/**
 * @typedef {object} Host
 * @property {(words: string[], options?: object) => any} offer A way to carry out a command.
 * @property {() => any} story What has happened so far, for the overview.
 * @property {() => any} [opening] What to do next, at the head of the overview.
 * @property {(person: any) => any} [sheetTools]
 * @property {(romance: any) => any} [romanceTools]
 * @property {(hook: string[]) => any} [verdictTools]
 * @property {() => any} [castTools]
 * @property {(statements: string[]) => any} [consequences]
 * @property {(name: string) => boolean} [takes] Whether it has a use for a click on someone.
 */

/** @type {Host} */
export let HOST;

export function setHost(host) {
  HOST = host;
}
