// What can be done with edits that are in no file: unsent text, other studios' drafts, or these.

import { call, complain, saveText } from "./api.js";
import { button, iconButton } from "./controls.js";
import { confirm } from "./dialogs.js";
import { change, keepUnsent, refresh, take, unsentText } from "./document.js";
import { store } from "./typed-store.js";

/** @typedef {[string, ...(Element | false)[]]} Notice Its text, then its buttons. */

/** @param {string} text */
export const downloadButton = (text) =>
  button("Download my version", () => saveText(text, "my-version.json"));

/** @returns {Notice | null} */
export function unsentNotice() {
  const text = unsentText();
  if (text === null) return null;
  const use = async () => {
    await refresh();
    await change("text", { text });
    if (store.map.text.replaceAll("\r\n", "\n") === text) keepUnsent(null);
  };
  return [
    "What you typed under Text has not reached the map. It is kept in this tab.",
    button("Use my text", use, { title: "Undo brings the other version back" }),
    downloadButton(text),
    button("Discard my text", () => keepUnsent(null)),
  ];
}

/** @returns {Notice | null} */
export function otherDraftNotice() {
  const [other] = store.map.other_drafts;
  if (!other) return null;
  const draft = other.name;
  const when = new Date(other.changed * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const discard = () =>
    confirm("Discard the other edits?", "They cannot be brought back.", "Discard", () =>
      change("discard", { draft }),
    );
  return [
    other.in_use
      ? "Another studio is running on this map, and has other unsaved edits."
      : `Other unsaved edits of this map are kept, from ${when}.`,
    button("Open those", () => change("switch_draft", { draft }), {
      title: "The edits that you see now are kept too",
    }),
    !other.in_use && button("Discard those", discard),
  ];
}

export function discardButton() {
  const { saved, is_new, can_switch, has_saved_text } = store.map;
  const isLost = is_new && can_switch;
  const ask = () =>
    confirm(
      isLost ? "Discard this map?" : "Discard the unsaved edits?",
      isLost ? "It has no file, and cannot be brought back." : "Undo brings them back.",
      "Discard",
      () => change("discard"),
    );
  const disabled = saved || !(isLost || has_saved_text);
  return iconButton("trash", "Discard unsaved edits", ask, { disabled });
}

/** @param {{place: string, has_file: boolean}} map One of those on the start page. */
export function discardOfferedButton({ place, has_file }) {
  const fate = has_file ? "The saved map stays as it is." : "It has no file, so nothing is left.";
  const ask = () =>
    confirm(`Discard the edits of ${place}?`, fate, "Discard", () =>
      call("discard_offered", { place }).then(take, complain),
    );
  return iconButton("trash", `Discard the edits of ${place}`, ask);
}
