// Every export as a download, and the settings that shape them.

import { address, complain, runJob, saveAs } from "./api.js";
import { button, errorsNotice, hint, section, variantField } from "./controls.js";
import { setValue, settled } from "./document.js";
import { h } from "./dom.js";
import { schemaFields } from "./edit/schema-form.js";
import { boardView } from "./stage.js";
import { redraw, say, store } from "./store.js";
import { sentence } from "./words.js";

const making = new Set();

async function download(key) {
  if (making.has(key)) return;
  making.add(key);
  redraw();
  try {
    await settled();
    const { job, notes } = await runJob("download", { key, variant: store.variant });
    saveAs(address(`download/${job}`));
    if (notes.length) say(notes.slice(0, 3).map(sentence).join("\n"));
  } catch (error) {
    complain(error);
  }
  making.delete(key);
  redraw();
}

function group(title) {
  const offer = ({ key, label, what }) =>
    button(label, () => download(key), {
      symbol: "download",
      class: `${what === "build" ? "primary" : ""} ${making.has(key) ? "busy" : ""}`,
      "aria-label": `${title}: ${label}`,
      "aria-busy": making.has(key),
    });
  return section(
    title,
    h(
      "div",
      { class: "buttons" },
      store.map.downloads.filter((each) => each.group === title).map(offer),
    ),
  );
}

function settings() {
  const write = (path, value) => setValue(["print", ...path], value);
  return h(
    "details",
    {},
    h("summary", {}, "Paper, card size, language and more"),
    schemaFields(store.forms.map.properties.print, store.map.data.print, { write }),
  );
}

export function printMode() {
  const { map } = store;
  return h(
    "main",
    { key: "print" },
    h("div", { class: "work" }, h("div", { class: "stage" }, boardView())),
    h(
      "aside",
      {},
      h(
        "div",
        { class: "panel downloads" },
        h("h2", {}, "Print and share"),
        errorsNotice("to print the cards and the rulebook"),
        (store.board?.warnings ?? [])
          .slice(0, 3)
          .map((warning) => h("div", { class: "notice" }, sentence(warning))),
        variantField(),
        [...new Set(map.downloads.map((each) => each.group))].map(group),
        hint("Print at 100%, and not “fit to page”, so that the trains fit their spaces."),
        map.routes && map.editable && settings(),
      ),
    ),
  );
}
