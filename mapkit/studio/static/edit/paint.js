// Painting tags on cities and routes, and regions on cities, for rules to pick them by.

import { button, choice, hint, section } from "../controls.js";
import { edit, setValue } from "../document.js";
import { h } from "../dom.js";
import { glow, parseMark, ring } from "../marks.js";
import { asList, entries, say, set } from "../store.js";
import { store } from "../typed-store.js";
import { useTool } from "./actions.js";
import { knownRegions, knownTags } from "./rule-subjects.js";

/**
 * @typedef {import("../typed-store.js").Brush} Brush
 * @typedef {import("../typed-store.js").Mark} Mark
 */

const paintedName = () => store.brush.name.trim().normalize();

/** @param {Mark} mark */
function isPainted({ key, index }) {
  const entry = entries(key)[index] ?? {};
  const names = store.brush.kind === "tag" ? asList(entry.tags) : [entry.region];
  return names.includes(paintedName());
}

/**
 * @param {Mark} mark
 * @param {boolean} [on] By default, the opposite of what it is.
 */
export function paint(mark, on = !isPainted(mark)) {
  const { key, index } = mark;
  const { kind } = store.brush;
  if (!paintedName()) say(`Type a name for the ${kind} first, above the board.`, "error");
  else if (kind === "tag") edit("tag", { key, index, tag: paintedName(), on });
  else if (key === "cities") setValue([key, index, "region"], on ? paintedName() : null);
  else say("A region is made of cities. Use a tag for routes.", "error");
}

/**
 * A drag does to all that it passes what it did to the first, if they are of that kind.
 * @param {Mark} first
 */
export function stroke(first) {
  const on = !isPainted(first);
  const passed = new Set([first.index]);
  paint(first, on);
  /** @type {(at: number[], under: string | undefined) => void} */
  const move = (_, under) => {
    const mark = parseMark(under);
    if (mark?.key !== first.key || passed.has(mark.index)) return;
    passed.add(mark.index);
    if (isPainted(mark) !== on) paint(mark, on);
  };
  return { move, drop: move, cancel: () => {} };
}

/** @param {import("../typed-store.js").Board} board */
export function paintMarks(board) {
  const { cities = [], tracks = [] } = board;
  const lit = tracks.filter(({ index }) => isPainted({ key: "routes", index }));
  return [
    glow(board, lit, "painted"),
    cities
      .filter(({ index }) => isPainted({ key: "cities", index }))
      .map(({ at }) => ring(board, [at[0], at[1]], "painted-city")),
  ];
}

/** @param {Brush} brush */
function takeUp(brush) {
  set({ brush });
  useTool("paint");
}

/** @param {Brush} brush */
export const paintButton = (brush) =>
  button(brush.name, () => takeUp(brush), {
    class: "chip",
    symbol: "paint",
    "aria-label": `Paint ${brush.name}`,
    "aria-pressed": store.tool === "paint" && JSON.stringify(brush) === JSON.stringify(store.brush),
  });

/** @type {(id: string, names: string[]) => Element} */
const suggestions = (id, names) =>
  h(
    "datalist",
    { id },
    names.map((value) => h("option", { value })),
  );

export function brushFields() {
  const { brush } = store;
  const kinds = [
    ["tag", "Tag"],
    ["region", "Region"],
  ];
  return h(
    "div",
    { class: "brush" },
    choice(kinds, brush.kind, (/** @type {string} */ kind) => set({ brush: { ...brush, kind } }), {
      "aria-label": "What to paint",
    }),
    h("input", {
      "aria-label": "Name to paint",
      placeholder: "Name it, then click cities",
      value: brush.name,
      maxlength: 200,
      list: "brushes",
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        set({ brush: { ...brush, name: target.value } }),
    }),
    suggestions("brushes", brush.kind === "tag" ? knownTags() : knownRegions()),
  );
}

export function paintSection() {
  /** @type {Brush[]} */
  const brushes = [
    ...knownTags().map((name) => /** @type {Brush} */ ({ kind: "tag", name })),
    ...knownRegions().map((name) => /** @type {Brush} */ ({ kind: "region", name })),
  ];
  return section(
    "Tags and regions",
    h("div", { class: "buttons" }, brushes.map(paintButton)),
    suggestions("known-tags", knownTags()),
    hint("Rules pick cities and routes by these. The Paint tool, above the board, makes new ones."),
  );
}
