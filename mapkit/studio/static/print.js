// Every export as a download, and the settings that shape them.

import { address, complain, saveAs } from "./api.js";
import { cardsView, themesSection } from "./card-previews.js";
import { button, errorsNotice, hint, section, tabs, variantField } from "./controls.js";
import { waitFor } from "./dialogs.js";
import { setValue, settled } from "./document.js";
import { h } from "./dom.js";
import { schemaFields } from "./edit/schema-form.js";
import { boardView } from "./stage.js";
import { redraw, say, store } from "./store.js";
import { sentence } from "./words.js";

async function download({ key, group, label }) {
  await settled();
  const values = { key, variant: store.variant };
  const made = await waitFor(
    `${group}: ${label}`,
    "The download starts when it is ready.",
    "download",
    values,
  ).catch(complain);
  if (!made) return;
  saveAs(address(`download/${made.job}`));
  if (made.notes.length) say(made.notes.slice(0, 3).map(sentence).join("\n"), "note");
}

function group(title) {
  const offer = (each) =>
    button(each.label, () => download(each), {
      symbol: "download",
      class: each.what === "build" ? "primary" : "",
      "aria-label": `${title}: ${each.label}`,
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
    schemaFields(store.forms.print[store.map.game], store.map.data.print, { write }),
  );
}

const PREVIEWS = [
  ["board", "Board"],
  ["cards", "Cards"],
];
let preview = "board";

function show(chosen) {
  preview = chosen;
  redraw();
}

export function printMode() {
  const { map } = store;
  const hasForms = map.game && map.editable;
  return h(
    "main",
    { key: "print" },
    h(
      "div",
      { class: "work" },
      h("div", { class: "strip" }, tabs("Previews", PREVIEWS, preview, show)),
      h("div", { class: "stage", key: preview }, preview === "cards" ? cardsView() : boardView()),
    ),
    h(
      "aside",
      {},
      h(
        "div",
        { class: "panel downloads" },
        h("h2", {}, "Print and share"),
        errorsNotice("to print the cards and the rulebook"),
        [0, 1, 2]
          .map((n) => store.board?.warnings?.[n])
          .map((warning) => warning && h("div", { class: "notice" }, sentence(warning))),
        hasForms && themesSection(),
        hasForms && settings(),
        variantField(),
        [...new Set(map.downloads.map((each) => each.group))].map(group),
        hint("Print at 100%, and not “fit to page”, so that the trains fit their spaces."),
      ),
    ),
  );
}
