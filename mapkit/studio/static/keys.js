// Keyboard shortcuts.

import { openDialog } from "./dialogs.js";
import { change, save } from "./document.js";
import { h } from "./dom.js";
import {
  TOOLS,
  deleteSelected,
  doubleSelected,
  select,
  setLength,
  useTool,
} from "./edit/actions.js";
import { set, store } from "./store.js";
import { cancelDrag, resetView, zoomBy } from "./viewport.js";

const SHORTCUTS = [
  ["Ctrl+S", "Save"],
  ["Ctrl+Z, Ctrl+Shift+Z", "Undo, redo"],
  [
    TOOLS.map((tool) => tool.key.toUpperCase()).join(", "),
    TOOLS.map((tool) => tool.label).join(", "),
  ],
  ["Delete", "Delete what is selected"],
  ["1 to 9", "Set the selected route's length"],
  ["D", "Double the selected route"],
  ["Arrows", "Move the selected city (further with Shift), or pan"],
  ["+, −, 0", "Zoom in, zoom out, show the whole board"],
  ["Esc", "Leave a field, stop drawing, or deselect"],
];

export function showShortcuts() {
  const line = ([keys, effect]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, effect)];
  openDialog("Keyboard shortcuts", () => h("dl", { class: "shortcuts" }, SHORTCUTS.map(line)));
}

export function onKey(event) {
  if (store.dialog || !store.map?.revision || event.altKey) return;
  const action = event.ctrlKey || event.metaKey ? command(event) : plainKey(event);
  if (!action) return;
  event.preventDefault();
  action();
}

function command({ key, shiftKey, target }) {
  if (key.toLowerCase() === "s") return () => save();
  // Text that has not been sent yet is the field's own to undo.
  const isTyping =
    target.matches("textarea") ||
    (target.matches("input") && target.value !== String(target.props.value));
  if (store.mode === "play" || (isTyping && target.type !== "checkbox" && target.type !== "radio"))
    return null;
  const name = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
  return name && (() => change(name));
}

const TAKES_LETTERS = "input:not([type=radio], [type=checkbox], [type=file]), select, textarea";

function plainKey({ key, target, repeat }) {
  if (target.matches(TAKES_LETTERS)) {
    return key === "Escape" && (() => document.querySelector(".viewport")?.focus());
  }
  const anywhere = {
    "+": () => zoomBy(1.4),
    "=": () => zoomBy(1.4),
    "-": () => zoomBy(1 / 1.4),
    0: resetView,
    "?": showShortcuts,
  };
  if (anywhere[key] || store.mode !== "edit" || !store.map.routes) return anywhere[key];
  if (repeat) return null;
  const tool = TOOLS.find((each) => each.key === key.toLowerCase());
  if (tool) return () => useTool(tool.name);
  if (/^[1-9]$/.test(key)) return () => setLength(Number(key));
  return { Delete: deleteSelected, Backspace: deleteSelected, d: doubleSelected, Escape: escape }[
    key
  ];
}

function escape() {
  cancelDrag();
  if (store.origin) set({ origin: null, gesture: null });
  else if (store.tool !== "select") useTool("select");
  else select(null);
}
