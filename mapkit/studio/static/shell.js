// The frame around every mode: the top bar, and what must be said about the file.

import { address, call, complain } from "./api.js";
import { button, iconButton, tabs } from "./controls.js";
import { confirm } from "./dialogs.js";
import { change, refresh, save, settled, take, unsentText } from "./document.js";
import { h } from "./dom.js";
import { showShortcuts } from "./keys.js";
import { REPEATS } from "./mouse.js";
import { set, store } from "./store.js";
import { discardButton, downloadButton, otherDraftNotice, unsentNotice } from "./unsaved-work.js";
import { asText } from "./words.js";

export const logo = () => h("img", { class: "logo", src: address("static/icon.svg"), alt: "" });
export const mapName = () => asText(store.map.data?.name ?? store.map.file);

export function topBar() {
  const { map } = store;
  const modes = [
    ["edit", "Edit", "pencil"],
    ["playtest", "Playtest", "chart"],
    ["play", "Play", "play"],
    ["print", "Print", "print"],
  ];
  const offered = modes.filter(([mode]) => mode !== "play" || map.routes || map.has_game);
  return h(
    "header",
    { class: "top" },
    h(
      "div",
      { class: "identity" },
      map.can_switch && iconButton("back", "Choose another map", chooseAnother),
      logo(),
      h("div", {}, h("h1", {}, mapName()), h("p", { title: map.file }, map.file)),
    ),
    tabs("Modes", offered, store.mode, (mode) => set({ mode, pointed: null })),
    h(
      "div",
      { class: "commands" },
      h(
        "span",
        { class: `status ${map.saved ? "saved" : ""}`, role: "status" },
        map.saved ? "Saved" : map.is_new ? "Not saved yet" : "Unsaved edits",
      ),
      iconButton("undo", "Undo (Ctrl+Z)", () => change("undo"), {
        ...REPEATS,
        disabled: !map.can_undo,
      }),
      iconButton("redo", "Redo (Ctrl+Shift+Z)", () => change("redo"), {
        ...REPEATS,
        disabled: !map.can_redo,
      }),
      discardButton(),
      iconButton("help", "Keyboard shortcuts (?)", showShortcuts),
      button("Save", save, { class: "gold", title: "Save (Ctrl+S)" }),
    ),
  );
}

async function chooseAnother() {
  await settled();
  call("open").then(take, complain);
}

export function banner() {
  const { map } = store;
  const say = (text, ...buttons) =>
    h("div", { class: "banner", role: "alert" }, h("p", {}, text), buttons);
  const unsent = map.revision ? unsentText() : null;
  if (store.offline && (unsent !== null || map.draft_trouble)) {
    return say(
      "The studio has stopped, and your latest edits are only in this tab. Download them before you close it.",
      downloadButton(unsent ?? map.text),
    );
  }
  if (store.offline) {
    return say(
      "The studio has stopped. Your edits are kept: run mapkit studio again, and open the new address that it prints.",
    );
  }
  if (store.stale) {
    return say(
      "This map was changed in another tab. Nothing has been overwritten.",
      button("Show the latest", refresh),
      unsentNotice()?.slice(1, 3),
    );
  }
  if (unsent !== null) return say(...unsentNotice());
  if (map.on_disk === "gone") {
    return say(
      `${map.file} is no longer on disk.`,
      button("Save it there again", () => save("gone")),
    );
  }
  if (map.on_disk) {
    const text =
      "The changes made on disk will be replaced by what you see here. Undo brings them back.";
    return say(
      `${map.file} has changed on disk. Nothing has been overwritten.`,
      button("Use the file on disk", () => change("reload"), {
        title: "Undo brings your edits back",
      }),
      !map.saved && downloadButton(map.text),
      !map.saved &&
        button("Replace the file with mine", () =>
          confirm("Replace the file?", text, "Replace", () => save(map.on_disk)),
        ),
    );
  }
  if (map.draft_trouble)
    return say(`Save often, as unsaved edits will not outlast the studio: ${map.draft_trouble}`);
  const other = map.revision && otherDraftNotice();
  return other ? say(...other) : null;
}

export function toast() {
  const shown = store.toast;
  return h(
    "div",
    { class: "toasts", "aria-live": "polite" },
    shown &&
      h(
        "div",
        { class: `toast ${shown.kind}`, key: shown },
        h("p", {}, shown.text),
        iconButton("close", "Dismiss", () => set({ toast: null })),
      ),
  );
}
