// Keeps the board in step with the map. The routes, cities and names follow an edit at once. The
// scenery and the legend, which take longer to make room for them, follow when the designer pauses.

import { call } from "./api.js";
import { redraw, set } from "./store.js";
import { messageOf, store } from "./typed-store.js";
import { parsedSvg, pictureOf } from "./viewport.js";

/** @typedef {{layers: Record<string, (number | string)[]>, size: number[], since: string | null}} Network */

const PAUSE_MS = 150;

let lastWanted = "";
// The settings with which the whole board was last drawn.
let lastLook = "";
let shownEarly = "";
let finished = Promise.resolve();

// Only Print waits for the exact board.
const isExact = () => store.mode === "print";
const wanted = () => `${store.map.revision} ${store.map.edition} ${isExact()}`;
const look = () => JSON.stringify(store.map.data?.print ?? {});
const canBeQuick = () => Boolean(store.board?.cities) && !isExact() && look() === lastLook;

/** Called just before the page is drawn, so that the board follows the map and the mode. */
export async function keepBoardDrawn() {
  if (store.drawing || wanted() === lastWanted) return;
  const { revision, routes } = store.map;
  const drawing = (lastWanted = wanted());
  const isQuick = Boolean(routes) && canBeQuick();
  store.finishing = isQuick;
  if (isQuick && shownEarly === revision) return finishSoon(drawing);
  store.drawing = true;
  await (isQuick ? drawNetwork() : drawWhole(() => true));
  const hasLanded = store.gesture?.dropped && revision === store.map.revision;
  set({ drawing: false, gesture: hasLanded ? null : store.gesture });
  if (isQuick) finishSoon(drawing);
}

/** @param {string} drawing */
function finishSoon(drawing) {
  const early = shownEarly;
  const isLatest = () => drawing === lastWanted && drawing === wanted() && early === shownEarly;
  const finish = async () => {
    if (!isLatest()) return;
    if (store.pending) return finishSoon(drawing);
    await drawWhole(isLatest);
    if (isLatest()) set({ finishing: false });
  };
  setTimeout(() => (finished = finished.then(finish)), PAUSE_MS);
}

/** @param {() => boolean} isStillWanted */
async function drawWhole(isStillWanted) {
  const { file, revision } = store.map;
  const drawnLook = look();
  try {
    const board = await call("board", { exact: isExact() });
    if (file !== store.map.file || !isStillWanted()) return;
    const fresh = pictureOf(board);
    const picture = store.board && mend(store.board.picture, fresh) ? store.board.picture : fresh;
    lastLook = drawnLook;
    set({ board: { ...board, revision, picture }, boardFailure: null });
  } catch (error) {
    if (isStillWanted()) set({ boardFailure: messageOf(error) });
  }
}

async function drawNetwork() {
  const { file, revision } = store.map;
  try {
    const network = await call("network", { shown: store.board?.drawing });
    if (file !== store.map.file) return;
    if (!showNetwork(network, revision)) await drawWhole(() => true);
    redraw();
  } catch (error) {
    set({ boardFailure: messageOf(error) });
  }
}

/**
 * For the answer to an edit, which comes ahead of the map that it made.
 * @param {Network} network
 * @param {string} revision
 */
export function showEarly(network, revision) {
  if (!store.drawing && canBeQuick() && showNetwork(network, revision)) shownEarly = revision;
}

/**
 * @param {Network} network
 * @param {string} revision
 */
function showNetwork(network, revision) {
  const { board } = store;
  if (!board || String(network.size) !== String(board.size)) return false;
  if (network.since && network.since !== board.drawing) return false;
  for (const layer of board.picture.children) {
    const items = network.layers[layer.getAttribute("inkscape:label") ?? ""];
    if (items) splice(layer, items);
  }
  Object.assign(store, { board: { ...board, ...network, revision }, boardFailure: null });
  return true;
}

/**
 * @param {Element} layer
 * @param {(number | string)[]} items Each is the place of a child that stays, or a new one's SVG.
 */
function splice(layer, items) {
  const old = [...layer.children];
  const text = items.filter((item) => typeof item === "string").join("");
  const fresh = text
    ? [...parsedSvg(`<svg xmlns="${layer.namespaceURI}">${text}</svg>`).children]
    : [];
  const staying = new Set(items);
  old.forEach((child, place) => staying.has(place) || child.remove());
  /** @type {Element | null} */
  let next = null;
  for (const item of items.toReversed()) {
    next = typeof item === "number" ? old[item] : layer.insertBefore(fresh.splice(-1)[0], next);
  }
}

/**
 * Makes `old` like `fresh`, unless they are different things. What is the same is left alone, so
 * that the browser repaints only around an edit.
 * @param {Element} old
 * @param {Element} fresh
 */
function mend(old, fresh) {
  if (!old.matches("svg, g") || !old.cloneNode().isEqualNode(fresh.cloneNode())) return false;
  const [before, after] = [[...old.children], [...fresh.children]];
  /** @type {Element | null} */
  let tail = null;
  while (after.length && before.at(-1)?.isEqualNode(after[after.length - 1])) {
    tail = before.pop() ?? null;
    after.pop();
  }
  after.forEach((child, index) => {
    const former = before[index];
    if (!former) old.insertBefore(child, tail);
    else if (!former.isEqualNode(child) && !mend(former, child)) former.replaceWith(child);
  });
  for (const extra of before.slice(after.length)) extra.remove();
  return true;
}
