// The editor: the board and its tools, the findings under it, and a panel beside it.

import { button, tabs } from "../controls.js";
import { h } from "../dom.js";
import { playtestNow } from "../playtest.js";
import { boardView, workClass } from "../stage.js";
import { set, store } from "../store.js";
import { TOOLS, select, useTool } from "./actions.js";
import { findings } from "./findings.js";
import { canInspect, inspector } from "./inspector.js";
import { mapPanel } from "./map-panel.js";
import { overlay } from "./overlay.js";
import { brushFields } from "./paint.js";
import { handlers } from "./pointer.js";
import { rulesPanel } from "./rules.js";
import { textPanel } from "./text.js";
import { ticketsPanel } from "./tickets.js";

const PANELS = {
  board: ["Map", () => (canInspect(store.selected) ? inspector() : mapPanel())],
  tickets: ["Tickets", ticketsPanel],
  rules: ["Rules", rulesPanel],
  text: ["Text", textPanel],
};

function toolbar() {
  const tool = ({ name, key, label }) =>
    button(h("span", {}, label), () => useTool(name), {
      symbol: name,
      "aria-label": label,
      class: "plain",
      "aria-pressed": store.tool === name,
      title: `${label} (${key.toUpperCase()})`,
    });
  const help = store.origin
    ? `From ${store.origin.name}: now click the next city.`
    : TOOLS.find(({ name }) => name === store.tool).help;
  return h(
    "div",
    { class: "strip" },
    h("div", { class: "tools", role: "toolbar", "aria-label": "Tools" }, TOOLS.map(tool)),
    store.tool === "paint" ? brushFields() : h("p", { class: "hint" }, help),
  );
}

function showPanel(panel) {
  if (store.selected && (store.selected.key === "tickets") !== (panel === "tickets")) select(null);
  set({ panel, pointed: null });
}

export function editMode() {
  const hasForms = store.map.routes && store.map.editable;
  // The text stays open once its syntax is mended, since the designer is typing in it.
  if (!hasForms) store.panel = "text";
  const offered = Object.entries(PANELS).filter(([name]) => hasForms || name === "text");
  return h(
    "main",
    { key: "edit", class: store.panel === "text" ? "with-text" : "" },
    h(
      "div",
      { class: workClass(store.panel !== "text" && store.board) },
      hasForms && toolbar(),
      h(
        "div",
        { class: `stage tool-${store.tool}` },
        hasForms ? boardView(overlay(), handlers) : boardView(),
      ),
      findings(playtestNow),
    ),
    h(
      "aside",
      {},
      tabs(
        "Panels",
        offered.map(([name, [label]]) => [name, label]),
        store.panel,
        showPanel,
      ),
      PANELS[store.panel][1](),
    ),
  );
}
