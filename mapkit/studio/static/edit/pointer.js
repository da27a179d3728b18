// What a click or a drag on the board does, under each tool.

import { edit } from "../document.js";
import { parseMark } from "../marks.js";
import { entries, set, store } from "../store.js";
import { addCity, addLine, addRoute, addTicket, extendLine, select } from "./actions.js";
import { paint, stroke } from "./paint.js";

const NUDGE_MM = 2;
const LARGE_NUDGE_MM = 10;

// The city or the track that was pointed at. A board that is one edit behind may number them
// otherwise than the map does, and then nothing is pointed at.
function shapeOf(mark) {
  const target = parseMark(mark);
  if (!target) return {};
  const { board, map } = store;
  const isCurrent = board.revision === map.revision;
  const entry = entries(target.key)[target.index] ?? {};
  const found = (shapes) => shapes.find((each) => each.index === target.index);
  if (target.key === "routes") {
    const track = found(board.tracks);
    return isCurrent || (entry.from === track?.from && entry.to === track?.to)
      ? { target, track }
      : {};
  }
  const city = found(board.cities);
  if (!city || isCurrent || entry.name === city.name) return city ? { target, city } : {};
  const wasRenamed = entry.x === city.at[0] && entry.y === city.at[1];
  return wasRenamed ? { target, city: { ...city, name: entry.name } } : {};
}

const onBoard = ([x, y]) => ({
  x: Math.min(store.board.size[0], Math.max(0, x)),
  y: Math.min(store.board.size[1], Math.max(0, y)),
});

function join(city) {
  const { origin, tool, selected } = store;
  if (tool === "line" && selected?.key === "bonus_lines" && !origin)
    return extendLine(selected.index, city.name);
  set({ origin: origin ? null : city, gesture: null });
  if (!origin || origin.name === city.name) return;
  if (tool === "route") addRoute(origin.name, city.name);
  else if (tool === "ticket") addTicket(origin.name, city.name);
  else addLine([origin.name, city.name]);
}

function onclick(mark, at) {
  const { target, city } = shapeOf(mark);
  const joins = ["route", "ticket", "line"].includes(store.tool);
  const [width, height] = store.board.size;
  if (store.tool === "paint") target && paint(target);
  else if (joins && city) join(city);
  else if (store.origin) set({ origin: null, gesture: null });
  else if (
    store.tool === "city" &&
    !mark &&
    at[0] > 0 &&
    at[0] < width &&
    at[1] > 0 &&
    at[1] < height
  )
    addCity(onBoard(at));
  else select(target ?? null);
}

const cancel = () => set({ gesture: null, origin: null });

// The ghost stays where it was dropped until the board has been drawn again.
async function dropWith(kind, details) {
  const gesture = { ...store.gesture };
  set({ gesture });
  await edit(kind, details);
  if (store.gesture === gesture)
    set({
      gesture: store.board.revision !== store.map.revision ? { ...gesture, dropped: true } : null,
    });
}

function ondrag(mark, start) {
  const { target, city, track } = shapeOf(mark);
  if (target && store.tool === "paint") return stroke(target);
  if (city && ["route", "ticket"].includes(store.tool)) {
    set({ origin: city });
    const drop = (_, end) => (shapeOf(end).city ? join(shapeOf(end).city) : cancel());
    return { move: onhover, drop, cancel };
  }
  if (!target || !["select", "city"].includes(store.tool)) return null;
  select(target);
  // A city keeps its distance from the pointer, so that it does not jump when it is picked up.
  const held = (at) => (city ? at.map((value, axis) => value + city.at[axis] - start[axis]) : at);
  return {
    move: (at) => set({ gesture: { city, track, at: held(at) } }),
    drop: (at) =>
      dropWith(city ? "move_city" : "bend", { index: target.index, ...onBoard(held(at)) }),
    cancel,
  };
}

function onhover(at) {
  if (store.origin) set({ gesture: { at } });
}

function onarrow([right, down], isLarge) {
  const { city } =
    store.selected?.key === "cities" ? shapeOf(`cities/${store.selected.index}`) : {};
  if (!city) return false;
  const step = isLarge ? LARGE_NUDGE_MM : NUDGE_MM;
  edit("move_city", () => {
    const { x = city.at[0], y = city.at[1] } = entries("cities")[city.index];
    return { index: city.index, ...onBoard([x + right * step, y + down * step]) };
  });
  return true;
}

export const handlers = { onclick, ondrag, onhover, onarrow };
