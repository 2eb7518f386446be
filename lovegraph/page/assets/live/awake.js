// A phone that sleeps misses its turn. The browser lets go of the lock when the page is hidden.
let wanted = false;
/** @type {WakeLockSentinel | null} */
let lock = null;
let changing = Promise.resolve();

export function keepAwake(now = wanted) {
  wanted = now;
  // It is refused over plain HTTP, and on a low battery.
  changing = changing.then(change).catch(() => {});
}

async function change() {
  if (!wanted) await lock?.release();
  else if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
}

// Some browsers grant it only after a tap.
addEventListener("click", () => keepAwake(), true);
