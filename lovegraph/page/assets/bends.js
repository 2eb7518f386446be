// How far each line bends: apart from others between the same two, and around anyone between.
import { file, lookUp } from "./lists.js";
import { RADIUS } from "./paint.js";

// With more lines than this, there is seldom a clear way round.
const MOST_STEERED = 150;
const DETOURS = [0, 0.12, -0.12, 0.22, -0.22, 0.34, -0.34];
const CLEARANCE = RADIUS + 10;
const SAMPLES = 24;

// `faces` has everyone in sight, and `lit` the ids of what is in the spotlight.
/** @param {Line[]} lines @param {Map<string, Point>} faces @param {Set<string>} lit */
export function bent(lines, faces, lit) {
  const bright = new Map([...faces].filter(([name]) => lit.has(name)));
  /** @type {Map<string, Line[]>} */
  const pairs = new Map();
  for (const line of lines) file(pairs, JSON.stringify([line.from, line.to].sort()), line);
  return [...pairs.values()].flatMap((group) => {
    group.sort((a, b) => Number(b.kind === "mutual") - Number(a.kind === "mutual"));
    /** @param {Map<string, Point>} among @returns {(detour: number) => boolean} */
    const clearOf = (among) => (detour) =>
      fanned(group, detour).every((line) => isClear(line, faces, among));
    const isLit = lit.size <= MOST_STEERED && group.some(({ id }) => lit.has(id));
    const detour = isLit || lines.length <= MOST_STEERED ? DETOURS.find(clearOf(faces)) : 0;
    // With no way round everyone, it still goes round those whom it would seem to join.
    return fanned(group, detour ?? ((isLit && DETOURS.find(clearOf(bright))) || 0));
  });
}

/** @param {Line[]} group @param {number} detour */
function fanned(group, detour) {
  const straight = group.length % 2 || group[0].kind === "mutual";
  return group.map((line, index) => {
    const step = straight ? Math.ceil(index / 2) : Math.floor(index / 2) + 0.5;
    const apart = (index % 2 ? 1 : -1) * step * Math.min(0.3, 1.6 / group.length);
    return { ...line, bend: (apart + detour) * (line.from < line.to ? 1 : -1) };
  });
}

/** @param {BentLine} line @param {Map<string, Point>} faces @param {Map<string, Point>} among */
function isClear({ from, to, bend }, faces, among) {
  const [start, end] = [lookUp(faces, from), lookUp(faces, to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  /** @param {Point} point */
  const near = ({ x, y }) =>
    Math.hypot(x - (start.x + end.x) / 2, y - (start.y + end.y) / 2) < length / 2;
  const between = [...among.values()].filter((at) => at !== start && at !== end && near(at));
  // Where vis-network puts the control point of a curve that is this round.
  const angle = Math.atan2(end.y - start.y, end.x - start.x) - (bend * Math.PI) / 2;
  const reach = (length * (1 + Math.abs(bend))) / 2;
  const via = { x: start.x + reach * Math.cos(angle), y: start.y + reach * Math.sin(angle) };
  const samples = Math.max(SAMPLES, length / RADIUS);
  for (let step = 1; step < samples; step++) {
    const t = step / samples;
    /** @param {"x" | "y"} axis */
    const on = (axis) =>
      (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * via[axis] + t * t * end[axis];
    if (between.some(({ x, y }) => Math.hypot(x - on("x"), y - on("y")) < CLEARANCE)) return false;
  }
  return true;
}
