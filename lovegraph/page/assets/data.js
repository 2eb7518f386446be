// What Python put in the page. `PAGE` is filled anew when the page takes a new scene.

const DATA = JSON.parse(document.getElementById("data").textContent);
export const { page: PAGE, options: OPTIONS } = DATA;

export const FOR_PLAYERS = PAGE.viewer !== null;
export const NOBODY = FOR_PLAYERS ? "nobody you know of" : "nobody";
export const steps = () => PAGE.timeline ?? [];
