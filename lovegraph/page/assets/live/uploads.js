// Files and folders from the referee's computer, made ready to send.
import { el } from "../dom.js";
import { Refusal } from "./connection.js";
import { tellMessage } from "./desk.js";
import { tellFailure } from "./playing.js";

// As in lovegraph/limits.py. A browser cannot read a refusal while it is still sending.
const MEGABYTES = { file: 16, all: 64 };
const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;
/** @param {Upload[]} pairs */
const megabytes = (pairs) => pairs.reduce((sum, [, { size }]) => sum + size, 0) / 2 ** 20;

// Pairs of a path and a File become what a command carries. If they cannot, it says why.
/** @param {Upload[]} pairs @returns {Promise<Record<string, string> | null>} */
export async function encoded(pairs) {
  const huge = pairs.find((pair) => megabytes([pair]) > MEGABYTES.file);
  if (huge || megabytes(pairs) > MEGABYTES.all) {
    const limit = huge ? `${MEGABYTES.file} MB a file` : `${MEGABYTES.all} MB at a time`;
    const text = `${huge?.[0] ?? "That"} is past the limit of ${limit}. Nothing was changed.`;
    tellMessage("bad", el("p", { role: "alert" }, text, " Send less, or a smaller picture."));
    return null;
  }
  /** @param {Upload} upload @returns {Promise<[string, string]>} */
  const read = ([path, blob]) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve([path, String(reader.result).split("base64,")[1] ?? ""]);
      reader.onerror = () => reject(new Refusal({ text: `${path} cannot be read.`, cure: {} }));
      reader.readAsDataURL(blob);
    });
  try {
    return Object.fromEntries(await Promise.all(pairs.map(read)));
  } catch (error) {
    tellFailure(error);
    return null;
  }
}

// Of a folder only the notes and pictures matter, and the pictures only while they fit.
/** @param {Upload[]} pairs */
export function worthSending(pairs) {
  /** @param {Upload} upload */
  const inFolder = ([path]) => path.includes("/");
  /** @param {Upload} upload */
  const hidden = ([path]) =>
    path
      .split("/")
      .slice(1)
      .some((part) => part.startsWith("."));
  const seen = pairs.filter((pair) => !hidden(pair));
  const needed = seen.filter((pair) => !inFolder(pair) || /\.md$/i.test(pair[0]));
  const pictures = seen.filter((pair) => inFolder(pair) && PICTURE.test(pair[0]));
  const fitting = [];
  let room = MEGABYTES.all - megabytes(needed);
  for (const pair of pictures.sort((a, b) => a[1].size - b[1].size))
    if (megabytes([pair]) <= MEGABYTES.file && (room -= megabytes([pair])) >= 0) fitting.push(pair);
  return { pairs: [...needed, ...fitting], left: pictures.length - fitting.length };
}

/** @param {DataTransferItemList} items @returns {Promise<Upload[]>} */
export async function droppedFiles(items) {
  /** @param {DataTransferItem} item @returns {Promise<Upload[]>} */
  const read = async (item) => {
    const [entry, blob] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry) return filesUnder(entry);
    return blob ? [[blob.name, blob]] : [];
  };
  return (await Promise.all([...items].map(read))).flat();
}

// Chromium has no names for these two classes, so `instanceof` cannot tell them apart.
/** @param {FileSystemEntry} entry @returns {Promise<Upload[]>} */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [[entry.fullPath.slice(1), await new Promise(file.file.bind(file))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise(reader.readEntries.bind(reader));
    if (!batch.length) return (await Promise.all(found.map(filesUnder))).flat();
    found.push(...batch.filter(({ name }) => !name.startsWith(".")));
  }
}
