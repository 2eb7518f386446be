// A browser has six lines to one server for all its windows. Streams may take four of them.
import { FOR_PLAYERS } from "../data.js";

const ANYONES = ["stream 1", "stream 2", "stream 3"];
const SEATS = FOR_PLAYERS ? ANYONES : ["the referee's stream", ...ANYONES];

// Whether this window may hold a stream. It keeps its seat until the signal aborts.
/** @param {AbortSignal} signal */
export async function takeSeat(signal) {
  const over = new Promise((resolve) => signal.addEventListener("abort", resolve));
  /** @param {string} seat @returns {Promise<boolean>} */
  const claim = (seat) =>
    new Promise((resolve, reject) => {
      /** @param {Lock | null} lock */
      const hold = (lock) => {
        resolve(Boolean(lock));
        return lock && over;
      };
      navigator.locks.request(seat, { ifAvailable: true }, hold).catch(reject);
    });
  // There are no locks over plain HTTP, or where a browser lets sites store nothing.
  for (const seat of SEATS) if (await claim(seat).catch(() => true)) return true;
  return false;
}
