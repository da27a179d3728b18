// Sends changes to the server one at a time, and keeps the page in step with the answers.

import { call, complain } from "./api.js";
import { showEarly } from "./board-drawing.js";
import { restoreFields } from "./dom.js";
import { followEntry } from "./edit/follow-entry.js";
import { keep, kept } from "./kept.js";
import { afterDrawing, entries, redraw, say, set, store } from "./store.js";
import { resetView } from "./viewport.js";

const PULSE_MS = 1500;
const TYPING_PAUSE_MS = 120;
const MOST_NOTES = 8;

let queue = Promise.resolve();
let typed = null;
let isUnsentInBox = false;

// Resolves to whether the change was made. `values` can be a function, to be called in its turn.
export function change(name, values = {}) {
  sendTyped();
  if (name !== "text") queue.then(() => typed || showMapsText());
  store.pending += 1;
  queue = queue.then(async () => {
    let done = false;
    try {
      const sent = { revision: store.map.revision, ...(values.call?.() ?? values) };
      const answer = await call(name, sent);
      const state = answer.network ? call("state") : answer;
      if (answer.network) showEarly(answer.network, answer.revision);
      take(await state);
      if (answer.notes?.length) say(answer.notes.slice(0, MOST_NOTES).join("\n"), "note");
      done = true;
    } catch (error) {
      complain(error);
      if (error.status === 409) await feel();
    }
    set({ pending: store.pending - 1 });
    if (!store.pending) afterDrawing(() => restoreFields({ alsoFocused: !done }));
    return done;
  });
  redraw(); // After the request has left, so that the server works meanwhile.
  return queue;
}

export const edit = (kind, details) =>
  change("edit", () => ({
    kind,
    details: details.call?.() ?? details,
    shown: store.board?.drawing,
  }));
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
  change("text", { text }).then((done) => {
    if (!done) keepUnsent(text);
    else if (isUnsentInBox) keepUnsent(null);
    isUnsentInBox = !done;
    if (done && store.typing === text) set({ typing: null });
  });
}

// Text that the server did not take is kept until the designer uses it or lets it go.
export const unsentText = () => kept(`text ${store.map.file}`);

export function keepUnsent(text) {
  keep(`text ${store.map.file}`, text);
  redraw();
}

function showMapsText() {
  isUnsentInBox = false;
  set({ typing: null });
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

export const hasUnsent = () => Boolean(typed || store.pending || unsentText() !== null);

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
      run: null,
      typing: null,
      variant: "",
    });
    set({ mode: "edit", panel: "board", tool: "select", origin: null, toast: null });
    resetView();
  }
  const before = store.selected && entries(store.selected.key);
  set({ map, stale: false, pointed: null });
  if (!map.revision) return;
  if (!map.variants.includes(store.variant)) set({ variant: "" });
  if (!store.selected) return;
  const { key } = store.selected;
  const index = followEntry(before, entries(key), store.selected.index);
  set({ selected: index < 0 ? null : { key, index } });
}

export async function refresh() {
  await settled();
  showMapsText();
  return call("state").then(take, complain);
}

async function feel() {
  const { map } = store;
  const pulse = await call("pulse").catch(() => null);
  if (!pulse || store.map !== map) return;
  if (pulse.revision !== map.revision) set({ stale: true });
  else if (pulse.edition !== map.edition) {
    // A file that the map names has changed, such as its ruleset.
    const latest = await call("state").catch(() => null);
    if (latest?.revision === map.revision) take(latest);
  } else if (pulse.on_disk !== map.on_disk || pulse.saved !== map.saved)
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
