// Beside a playtest: its profile, the saved version to compare with, and people's own games.

import { complain, uploads } from "./api.js";
import { button, fileButton, hint, section } from "./controls.js";
import { actions, closeDialog, openDialog, waitFor } from "./dialogs.js";
import { settled } from "./document.js";
import { h } from "./dom.js";
import { toolButton } from "./edit/tools.js";
import { store } from "./typed-store.js";
import { sentence } from "./words.js";

/**
 * @typedef {{name: string, value: string, range: string, side: string}} Trait
 * @typedef {{games: number, players: number | undefined}} Table
 */

/** @type {(headings: string[], rows: unknown[][], kind: string) => Element} */
const table = (headings, rows, kind) =>
  h(
    "table",
    { class: `plain-table ${kind}` },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((text) => h("th", {}, text)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((cells) =>
        h(
          "tr",
          {},
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/** @param {Trait[]} profile */
export function profileSection(profile) {
  const rows = profile.map(({ name, value, range, side }) => [
    name,
    side ? h("span", { class: "badge warning", title: `It is ${side} the range` }, value) : value,
    range,
  ]);
  return (
    rows.length > 0 && section("Profile", table(["", "This map", "Published"], rows, "profile"))
  );
}

/** @param {() => Table} chosen */
export function toolsSection(chosen) {
  const { routes, counts, has_saved_text, editable } = store.map;
  const disabled = counts.error > 0;
  return h(
    "div",
    { class: "buttons even" },
    routes && toolButton("improve", { disabled: disabled || !editable }),
    button("Compare with saved", () => compare(chosen), {
      symbol: "chart",
      disabled: disabled || !has_saved_text,
    }),
    routes &&
      fileButton("People's results", showResults, {
        symbol: "table",
        multiple: true,
        accept: ".json",
        disabled,
      }),
  );
}

/** @type {(title: string, content: () => unknown) => void} */
const showReport = (title, content) =>
  openDialog(title, () => [
    h("div", { class: "scrolls" }, content()),
    actions(button("Close", closeDialog, { autofocus: true })),
  ]);

/** @type {(title: string, lines: string[]) => unknown} */
const list = (title, lines) =>
  lines.length > 0 && [
    h("h3", {}, title),
    h(
      "ul",
      { class: "changes" },
      lines.map((line) => h("li", {}, sentence(line))),
    ),
  ];

/** @param {() => Table} chosen */
async function compare(chosen) {
  await settled();
  const title = "Compared with the saved version";
  const values = { ...chosen(), variant: store.variant };
  const found = await waitFor(title, "Bots play both versions.", "compare", values).catch(complain);
  if (!found) return;
  /** @type {{name: string, before: string, after: string}[]} */
  const changes = found.changes;
  const rows = changes.map(({ name, before, after }) => [name, before, after]);
  showReport(title, () => [
    hint(`Of each version, ${found.conditions}.`),
    rows.length
      ? table(["", "Saved", "Now"], rows, "")
      : h("p", {}, `None of ${found.tested} figures moved by more than noise explains.`),
    list("New findings", found.new_findings),
    list("Findings that are gone", found.mended_findings),
    list("What differs", found.differences) || h("p", {}, "Nothing differs that bears on play."),
  ]);
}

/** @param {File[]} files Games that were saved from the play page. */
export async function showResults(files) {
  const title = "People's results";
  try {
    const values = { files: await uploads(files), variant: store.variant };
    const found = await waitFor(title, "Bots play the same map.", "results", values);
    if (!found) return;
    showReport(title, () => [
      list("Files that could not be used", found.faults),
      h("pre", { class: "report" }, found.text),
    ]);
  } catch (error) {
    complain(error);
  }
}
