// Files and folders from the referee's computer, made ready to send.
import { el } from "../dom.js";
import { Refusal } from "./connection.js";
import { tellMessage } from "./desk.js";
import { tellFailure } from "./playing.js";

// As in lovegraph/limits.py. A browser cannot read a refusal while it is still sending.
const MEGABYTES = { file: 16, all: 64 };
const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;
const megabytes = (pairs) => pairs.reduce((sum, [, { size }]) => sum + size, 0) / 2 ** 20;

// Pairs of a path and a File become what a command carries. If they cannot, it says why.
export async function encoded(pairs) {
  const huge = pairs.find((pair) => megabytes([pair]) > MEGABYTES.file);
  if (huge || megabytes(pairs) > MEGABYTES.all) {
    const limit = huge ? `${MEGABYTES.file} MB a file` : `${MEGABYTES.all} MB at a time`;
    const text = `${huge?.[0] ?? "That"} is past the limit of ${limit}. Nothing was changed.`;
    tellMessage("bad", el("p", { role: "alert" }, text, " Send less, or a smaller picture."));
    return null;
  }
  const read = ([path, blob]) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve([path, String(reader.result).split("base64,")[1] ?? ""]);
      reader.onerror = () => reject(new Refusal({ text: `${path} cannot be read.`, cure: {} }));
      reader.readAsDataURL(blob);
    });
  return Promise.all(pairs.map(read)).then(Object.fromEntries, tellFailure);
}

// Of a folder only the notes and pictures matter, and the pictures only while they fit.
export function worthSending(pairs) {
  const inFolder = ([path]) => path.includes("/");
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

export async function droppedFiles(items) {
  const call = (act) => new Promise((resolve, reject) => act(resolve, reject));
  const walk = async (entry) => {
    if (entry.isFile) return [[entry.fullPath.slice(1), await call(entry.file.bind(entry))]];
    const [reader, found] = [entry.createReader(), []];
    for (let batch; (batch = await call(reader.readEntries.bind(reader))).length; )
      found.push(...batch.filter(({ name }) => !name.startsWith(".")));
    return (await Promise.all(found.map(walk))).flat();
  };
  const read = (item) => {
    const [entry, blob] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? walk(entry) : blob ? [[blob.name, blob]] : [];
  };
  return (await Promise.all([...items].map(read))).flat();
}
