// Small pieces of English, and names as people type them.

/** @param {string[]} items */
export function listed(items, word = "and") {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
/** @param {string} word */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** @type {Record<string, string>} */
const STROKED = { ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe", ß: "ss", "’": "'" };

/** @param {string} text */
export const folded = (text) => text.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

/** @param {string} text */
export const unaccented = (text) =>
  folded(text)
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[øłđıæœß’]/g, (letter) => STROKED[letter]);

// Each letter with its accents.
/** @param {string} word @returns {string[]} */
export const lettersOf = (word) => word.match(/\P{M}\p{M}*/gu) ?? [word];

// A word with more letters than this is no word, and may be broken anywhere.
const LONGEST_WORD = 30;

// Lines of at most `width` letters, broken after a space or a hyphen. A longer word stays whole.
/** @param {string} text @param {number} width @returns {string[]} */
export function wrapped(text, width) {
  const lines = [""];
  for (const word of text.match(new RegExp(`[^\\s-]{0,${LONGEST_WORD}}[\\s-]*`, "gu")) ?? []) {
    const line = lines[lines.length - 1];
    if (line && word && (line + word).trimEnd().length > width) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.replace(/\s+/g, " ").trim());
}
