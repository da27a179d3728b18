// One dialog at a time. `store.dialog` is {title, body}, where `body` gives its elements.

import { runJob, stopJob } from "./api.js";
import { button, hint, iconButton, progress } from "./controls.js";
import { h } from "./dom.js";
import { redraw, set, store } from "./store.js";
import { sentence } from "./words.js";

export const openDialog = (title, body, onclose) => set({ dialog: { title, body, onclose } });
export const closeDialog = () => set({ dialog: null });
export const actions = (...buttons) => h("footer", {}, buttons);

function dismiss() {
  store.dialog?.onclose?.();
  closeDialog();
}

export function dialog() {
  const shown = store.dialog;
  const header = () =>
    h(
      "header",
      {},
      h("h2", { id: "dialog-title" }, shown.title),
      iconButton("close", "Close", dismiss),
    );
  return h(
    "dialog",
    { "aria-labelledby": "dialog-title", oncancel: dismiss },
    shown && h("div", { key: shown }, header(), shown.body()),
  );
}

export function showDialog() {
  const element = document.querySelector("dialog");
  if (!store.dialog) return element.close();
  if (
    element.open &&
    element.contains(document.activeElement) &&
    document.activeElement !== element
  )
    return;
  if (!element.open) element.showModal();
  element.querySelector("[autofocus]")?.focus();
}

export function confirm(title, text, verb, onconfirm) {
  const yes = () => {
    closeDialog();
    onconfirm();
  };
  openDialog(title, () => [
    h("p", {}, text),
    actions(
      button("Cancel", closeDialog, { autofocus: true }),
      button(verb, yes, { class: "primary" }),
    ),
  ]);
}

// Shows a job's progress. Resolves to its result, or to null if it was cancelled.
export async function waitFor(title, text, name, values) {
  let status = {};
  let cancelled = false;
  const cancel = () => {
    cancelled = true;
    if (status.job) stopJob(status.job);
  };
  openDialog(
    title,
    () => [hint(text), progress(status), actions(button("Cancel", dismiss))],
    cancel,
  );
  try {
    const result = await runJob(name, values, (latest) => {
      status = latest;
      redraw();
    });
    return cancelled ? null : result;
  } catch (error) {
    if (cancelled) return null;
    throw error;
  } finally {
    if (!cancelled) closeDialog();
  }
}

// What a tool or an import would do, with a button to have it done.
export function propose(title, { changes = [], summary }, verb, onaccept, ...otherButtons) {
  const accept = () => {
    closeDialog();
    onaccept();
  };
  const line = ({ what, why }) =>
    h("li", {}, h("b", {}, sentence(what)), why && h("span", {}, why));
  openDialog(title, () => [
    h(
      "div",
      { class: "scrolls" },
      h(
        "div",
        { class: "summary" },
        summary.map((text) => h("p", {}, text)),
      ),
      h("ul", { class: "changes" }, changes.map(line)),
    ),
    verb
      ? actions(
          ...otherButtons.map((make) => make()),
          button("Cancel", closeDialog),
          button(verb, accept, { class: "primary", autofocus: true }),
        )
      : actions(
          hint("There is nothing to change."),
          button("Close", closeDialog, { autofocus: true }),
        ),
  ]);
}
