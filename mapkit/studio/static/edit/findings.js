// The validator's findings. A click on one selects its cause.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { afterDrawing, entries, set, store } from "../store.js";
import { counted, sentence } from "../words.js";
import { select, useTool } from "./actions.js";
import { showLine } from "./text.js";
import { toolButton } from "./tools.js";

const SELECTABLE = ["cities", "routes", "tickets", "bonus_lines", "countries", "districts"];

export function showCause({ pointer, line, code, in_map }) {
  const [key, index] = pointer.split("/").slice(1);
  set({ mode: "edit" });
  useTool("select");
  // The forms have no field for a key that is unknown.
  const hasForm = store.map.routes && store.map.editable && code !== "unknown-key";
  if (hasForm && (!in_map || key === "rules" || key === "ruleset"))
    showRule(in_map ? pointer : `/rules${pointer}`);
  else if (hasForm && SELECTABLE.includes(key) && entries(key)[index])
    select({ key, index: Number(index) });
  else if (hasForm && index === undefined && [...SELECTABLE, "layout"].includes(key))
    set({ selected: null, panel: key === "tickets" ? key : "board" });
  else if (in_map && line) showLine(line);
}

function showRule(pointer) {
  set({ panel: "rules" });
  afterDrawing(() => {
    const settings = [...document.querySelectorAll("[data-path]")];
    const nearest = settings.findLast((each) =>
      `${pointer}/`.startsWith(`/rules/${each.dataset.path}/`),
    );
    for (let fold = nearest?.closest("details"); fold; fold = fold.parentElement.closest("details"))
      fold.open = true;
    (nearest ?? document.querySelector(".panel")).querySelector("input, select")?.focus();
  });
}

// Where a message names a command, the tool that does the same is offered beside it.
function remedy(message) {
  const [, command] = message.match(/\bmapkit (layout|colors|tickets)\b/) ?? [];
  return store.map.routes && command && toolButton(command, { class: "chip", symbol: null });
}

function item(finding) {
  const { severity, message, line, file, in_map, code } = finding;
  return h(
    "li",
    { class: severity, "data-code": code },
    h(
      "button",
      { type: "button", class: "cause", title: code, onclick: () => showCause(finding) },
      h("span", { class: `badge ${severity}` }, severity),
      h("span", {}, sentence(message)),
    ),
    remedy(message),
    in_map
      ? button(`line ${line}`, () => showLine(line), { class: "link" })
      : h("small", {}, `${file}, line ${line}`),
  );
}

export function findings(playtestNow) {
  const { counts, findings: found } = store.map;
  const count = ([severity, number]) =>
    number > 0 && h("span", { class: `badge ${severity}` }, counted(number, severity));
  return h(
    "section",
    { class: "findings", "aria-label": "Findings" },
    h(
      "header",
      { "aria-live": "polite" },
      h("h2", {}, "Findings"),
      Object.entries(counts).map(count),
      counts.error === 0 && h("span", { class: "fine" }, icon("check"), "Ready to play"),
      counts.error === 0 &&
        button("Playtest it", playtestNow, {
          class: "link",
          symbol: "chart",
          title: "Let bots play it now",
        }),
    ),
    h(
      "ul",
      {},
      found.length
        ? found.map(item)
        : h("li", { class: "hint" }, "No problems. The map is checked again after every edit."),
    ),
  );
}
