// Small pieces that several panels use.

import { h } from "./dom.js";
import { art, explanations } from "./state.js";

/** @import {Child, View} from "./dom.js" */
/** @import {Counts} from "./types.js" */

const INKS = "#d81b60 #0d47a1 #00796b #d35400 #5e35b1 #455a64 #776c00 #5d4037".split(" ");
const ICONS = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  check: "M5 13l4 4L19 7",
  trains: "M3 7h18v8H3zM7 18.5h.01M17 18.5h.01M9 7v8M15 7v8",
  cards: "M7 4h10v16H7z",
  tickets: "M3 7h18v3a2 2 0 000 4v3H3v-3a2 2 0 000-4z",
  stations: "M5 20V11l7-7 7 7v9z",
};

export const inkOf = (/** @type {number} */ player) => INKS[player];

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/** @param {number} player */
export const badge = (player) =>
  h("span.badge", { vars: { ink: inkOf(player) }, "aria-hidden": true }, player + 1);

/**
 * With no `onclick` it is switched off, but unlike a disabled button it keeps the focus.
 * @type {(label: Child, onclick: ((event: MouseEvent) => void) | null, props?: object) => View}
 */
export const button = (label, onclick, props = {}) =>
  h("button", { type: "button", onclick, "aria-disabled": !onclick, ...props }, label);

/** @type {(name: keyof typeof ICONS, label: string, onclick: (() => void) | null) => View} */
export const iconButton = (name, label, onclick) =>
  button(icon(name), onclick, { class: "round", key: label, "aria-label": label, title: label });

/** @type {(...text: Child[]) => View | false} */
export const hint = (...text) => text.some(Boolean) && h("p.hint", {}, ...text);

/** @type {(title: string, text: string) => View | false} A rule, folded away. */
export const more = (title, text) =>
  text !== "" && h("details.more", { key: title }, h("summary", {}, title), hint(text));

/** @param {string} name */
export const card = (name) =>
  h("img.card", { src: art().cards[name], alt: "", draggable: "false" });

/** @param {Counts} cards */
export const fan = (cards) =>
  h(
    "span.fan",
    {},
    Object.entries(cards).map(([name, count]) => Array.from({ length: count }, () => card(name))),
  );

/** @param {string} name A counter, in the ink of its sign on the board. */
export const chip = (name) => h("span.chip", { vars: { chip: explanations().counters[name].ink } });

/** @param {string} name */
export const counterTitle = (name) => [chip(name), explanations().counters[name].title];
