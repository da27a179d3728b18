// Sends changes to the server one at a time, and keeps the page in step with the answers.

import { call, complain } from "./api.js";
import { restoreFields } from "./dom.js";
import { afterDrawing, entries, say, set, store } from "./store.js";
import { pictureOf, resetView } from "./viewport.js";

const PULSE_MS = 1500;
const TYPING_PAUSE_MS = 120;

let queue = Promise.resolve();
let typed = null;
let lastDrawing = null;

// Resolves to whether the change was made. `values` can be a function, to be called in its turn.
export function change(name, values = {}) {
  sendTyped();
  if (name !== "text") queue.then(() => typed || set({ typing: null }));
  set({ pending: store.pending + 1 });
  queue = queue.then(async () => {
    let done = false;
    try {
      take(await call(name, { revision: store.map.revision, ...(values.call?.() ?? values) }));
      done = true;
    } catch (error) {
      complain(error);
      if (error.status === 409) await feel();
    }
    set({ pending: store.pending - 1 });
    if (!store.pending) afterDrawing(() => restoreFields({ alsoFocused: !done }));
    return done;
  });
  return queue;
}

export const edit = (kind, details) =>
  change("edit", () => ({ kind, details: details.call?.() ?? details }));
export const setValue = (path, value) => edit("set", { path, value });

export function type(text) {
  clearTimeout(typed?.timer);
  store.typing = text;
  typed = { text, timer: setTimeout(sendTyped, TYPING_PAUSE_MS) };
}

function sendTyped() {
  if (!typed) return;
  const { text, timer } = typed;
  typed = null;
  clearTimeout(timer);
  change("text", { text }).then((done) => done && store.typing === text && set({ typing: null }));
}

// Waits until the server has all that was typed, in a field that still has the focus too.
export function settled() {
  const field = document.activeElement;
  if (field?.matches("input")) {
    field.blur();
    field.focus();
  }
  sendTyped();
  return queue;
}

export const hasUnsent = () => Boolean(typed || store.pending);

export async function save(over) {
  settled();
  if (await change("save", { over })) say(`Saved ${store.map.file}`);
}

export function take(map) {
  if (map.file !== store.map?.file) {
    set({
      board: null,
      boardFailure: null,
      selected: null,
      playtest: null,
      variant: "",
    });
    set({ mode: "edit", panel: "board", tool: "select", origin: null, toast: null });
    resetView();
  }
  set({ map, stale: false, pointed: null });
  if (!map.revision) return;
  if (!map.variants.includes(store.variant)) set({ variant: "" });
  if (store.selected && !entries(store.selected.key)[store.selected.index]) set({ selected: null });
}

export function refresh() {
  set({ typing: null });
  return call("state").then(take, complain);
}

// The editor's board is the quicker one to draw, and only Print waits for the exact one.
const wantedDrawing = () => store.map.revision && `${store.map.revision} ${store.mode === "print"}`;

// Called just before the page is drawn, so that the board follows the map and the mode.
export async function keepBoardDrawn() {
  const wanted = wantedDrawing();
  if (store.drawing || !wanted || wanted === lastDrawing) return;
  const { file, revision } = store.map;
  lastDrawing = wanted;
  store.drawing = true;
  try {
    const board = await call("board", { exact: store.mode === "print" });
    const picture = pictureOf(board);
    if (file === store.map.file)
      set({ board: { ...board, revision, picture }, boardFailure: null });
  } catch (error) {
    set({ boardFailure: error.message });
  }
  const hasLanded = store.gesture?.dropped && revision === store.map.revision;
  set({ drawing: false, gesture: hasLanded ? null : store.gesture });
}

async function feel() {
  const { map } = store;
  const pulse = await call("pulse").catch(() => null);
  if (!pulse || store.map !== map) return;
  if (pulse.revision !== map.revision) set({ stale: true });
  else if (pulse.on_disk !== map.on_disk || pulse.saved !== map.saved)
    set({ map: { ...map, ...pulse } });
}

export function watchForChanges() {
  const look = () => {
    // In the queue, so that this tab's own edit is never taken for another tab's.
    if (!document.hidden && !store.pending && store.map.revision) queue = queue.then(feel);
  };
  setInterval(look, PULSE_MS);
  window.addEventListener("focus", look);
}
