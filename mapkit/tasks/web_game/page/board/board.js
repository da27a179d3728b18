// The board: the printed picture, the game's marks over it, and what a tap on it means.

import { h, show } from "../dom.js";
import { iconButton } from "../parts.js";
import { art, is, set, state } from "../state.js";
import { Camera, apart } from "./camera.js";
import { cityNamed, marks, pointsOf } from "./marks.js";

/** @import {Thing} from "../state.js" */
/** @import {Board, Line, Point} from "../types.js" */

// A tap takes the nearest thing within this reach, so no route is too thin for a finger.
const FINGER_PIXELS = 26;
const CITY_PIXELS = 7;
// Around the outermost cities, for their names.
const MARGIN_MM = 34;

/** @type {{board: Board, frame: HTMLElement, world: HTMLElement, camera: Camera} | null} */
let drawn = null;

/** @param {Board} board */
function setUp(board) {
  const [frame, world] = [document.createElement("div"), document.createElement("div")];
  Object.assign(frame, { className: "frame", tabIndex: 0 });
  frame.setAttribute("role", "group");
  frame.setAttribute("aria-label", "Board. Arrow keys move it, and + and − zoom.");
  world.className = "world";
  frame.append(world);
  const all = [...board.cities.map((city) => city.at), ...board.tracks.flatMap((t) => t.line)];
  const corners = [-1, 1].map((side) => {
    const edge = (/** @type {number} */ axis) =>
      side * (all.reduce((most, at) => Math.max(most, side * at[axis]), -Infinity) + MARGIN_MM);
    const onBoard = [0, 1].map((axis) => Math.min(Math.max(edge(axis), 0), board.size[axis]));
    return /** @type {Point} */ (onBoard);
  });
  return { board, frame, world, camera: new Camera(frame, world, board.size, corners, onPoint) };
}

/** @type {WeakMap<Board, string>} */
const pictures = new WeakMap();

/** @param {Board} board As a picture, it can neither run anything nor disturb the page's styles. */
function pictureOf(board) {
  if (!pictures.has(board)) {
    const svg = board.svg.replace(">", () => `><style>${board.css}</style>`);
    pictures.set(board, `data:image/svg+xml,${encodeURIComponent(svg)}`);
  }
  return pictures.get(board);
}

/** @type {(at: Point, start: Point, end: Point) => number} */
function fromSegment(at, start, end) {
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const along = ((at[0] - start[0]) * dx + (at[1] - start[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return apart(at, [start[0] + share * dx, start[1] + share * dy]);
}

/** @type {(at: Point, scale: number, reach: number) => Thing | null} */
function thingAt(at, scale, reach) {
  const { cities, tracks, radius, space } = art().board;
  const cityReach = Math.max(radius * 1.2, CITY_PIXELS / scale);
  const city = cities.find((each) => apart(each.at, at) < cityReach);
  if (city) return { kind: "city", index: city.index };
  const gaps = tracks.map(({ line }) =>
    Math.min(...line.slice(1).map((end, place) => fromSegment(at, line[place], end))),
  );
  const least = Math.min(...gaps);
  return least < space / 2 + reach / scale ? { kind: "track", index: gaps.indexOf(least) } : null;
}

/** @type {Camera["onPoint"]} */
function onPoint(at, scale, isTap) {
  if (!state.game) return;
  const thing = at && thingAt(at, scale, isTap ? FINGER_PIXELS : 4);
  if (isTap) return choose(thing);
  const isSame = thing ? is(state.hovered, thing.kind, thing.index) : !state.hovered;
  if (!isSame) set({ hovered: thing });
}

/** @param {Thing | null} thing */
export function choose(thing) {
  set({ chosen: thing, marked: null, hovered: null, tab: thing ? "play" : state.tab });
  if (thing) drawn?.camera.reveal(pointsOf(thing));
}

/**
 * Picks a ticket or an award out on the board, or if it is picked out already, lets it go.
 * @param {Thing} thing
 */
export function mark(thing, toggles = true) {
  const isOff = toggles && is(state.marked, thing.kind, thing.index);
  set({ marked: isOff ? null : thing, hovered: null });
  if (!isOff) drawn?.camera.reveal(pointsOf(thing));
}

/** @type {(line: Line) => Point[]} */
const placeOf = ({ track, city }) =>
  track === undefined ? (city ? [cityNamed(city).at] : []) : art().board.tracks[track].line;

/** @param {Line} line */
export function follow(line) {
  if (state.art && !state.chosen && !state.marked) drawn?.camera.reveal(placeOf(line));
}

/** @param {Line} line Whether what it tells of lies where a caption at the top would hide it. */
export const isHighUp = (line) => placeOf(line).some((point) => drawn?.camera.isHighUp(point));

export const showWhole = () => drawn?.camera.showWhole();

export function boardView() {
  const { board } = art();
  if (drawn?.board !== board) drawn = setUp(board);
  const { frame, world } = drawn;
  const isOverBoard = state.hovered?.kind === "track" || state.hovered?.kind === "city";
  frame.classList.toggle("pointing", isOverBoard);
  show(world, [
    h("img", { src: pictureOf(board), alt: "", draggable: "false" }),
    h(
      "svg.marks",
      { viewBox: `0 0 ${board.size.join(" ")}`, vars: { space: `${board.space}px` } },
      state.game && marks(),
    ),
  ]);
  return h("div.holder", { holds: frame });
}

export const zoomButtons = () => [
  iconButton("plus", "Zoom in", () => drawn?.camera.zoomBy(1.6)),
  iconButton("minus", "Zoom out", () => drawn?.camera.zoomBy(1 / 1.6)),
  iconButton("fit", "Show the whole board", showWhole),
];
