// What the tools, the panels and the shortcuts all do to a route map.

import { edit, setValue } from "../document.js";
import { cityNamed, middleOf } from "../marks.js";
import { afterDrawing, asList, entries, namesIn, set, store } from "../store.js";
import { reveal } from "../viewport.js";

export const TOOLS = [
  {
    name: "select",
    key: "v",
    label: "Select",
    help: "Click to select. Drag a city to move it, a route to bend it, or the board to pan.",
  },
  {
    name: "city",
    key: "c",
    label: "City",
    help: "Click the board to add a city, then type its name.",
  },
  {
    name: "route",
    key: "r",
    label: "Route",
    help: "Drag from one city to another, or click one and then the other.",
  },
  { name: "ticket", key: "t", label: "Ticket", help: "Click the two cities of a new ticket." },
  {
    name: "line",
    key: "b",
    label: "Bonus line",
    help: "Click the line's cities in order. Click the last one again to take it off.",
  },
  { name: "paint", key: "p", label: "Paint" },
];

const FIRST_AWARD = 10;

export const useTool = (tool) => set({ tool, origin: null, gesture: null });
export const isSelected = (key, index) =>
  store.selected?.key === key && store.selected.index === index;

// With `focus`, the keyboard follows to the new panel, as the control that had it is gone.
export function select(selected, { focus } = {}) {
  set({ selected, pointed: null });
  if (!selected) return;
  const { key, index } = selected;
  set({ panel: key === "tickets" ? "tickets" : "board" });
  afterDrawing(() => {
    document.querySelector("tr.opened")?.scrollIntoView({ block: "nearest" });
    if (focus) document.querySelector(".inspector :is(input, select)")?.focus();
  });
  const { board } = store;
  const track = key === "routes" && board?.tracks?.find((each) => each.index === index);
  const city = key === "cities" && board?.cities && cityNamed(board, entries(key)[index]?.name);
  if (track || city) reveal(track ? middleOf(track) : city.at);
}

const isInPanel = () => Boolean(document.activeElement.closest("aside"));
const selectLast = (key) => select({ key, index: entries(key).length - 1 }, { focus: isInPanel() });

export async function addCity(place = {}) {
  if (!(await edit("add_city", place))) return;
  selectLast("cities");
  afterDrawing(() => {
    const field = document.getElementById("entry-name");
    field?.focus();
    field?.select();
  });
}

export async function addRoute(start, end) {
  if (!(await edit("add_route", { start, end }))) return;
  const joins = (route) =>
    [route.from, route.to].includes(start) && [route.from, route.to].includes(end);
  const index = entries("routes").findLastIndex(joins);
  if (index >= 0) select({ key: "routes", index }, { focus: isInPanel() });
}

export async function addTicket(start, end) {
  if (await edit("add_ticket", { start, end })) selectLast("tickets");
}

export async function append(key, value) {
  if (await edit("append", { key, value })) selectLast(key);
}

export function freeName(key, stem) {
  let number = 1;
  while (namesIn(key).includes(`${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}

export const addLine = (via) =>
  append("bonus_lines", {
    name: freeName("bonus_lines", "Bonus line"),
    via,
    awards: [FIRST_AWARD],
  });

export function extendLine(index, city) {
  return edit("set", () => {
    const via = asList(entries("bonus_lines")[index]?.via);
    const shortened = via.length > 2 ? via.slice(0, -1) : via;
    return {
      path: ["bonus_lines", index, "via"],
      value: via.at(-1) === city ? shortened : [...via, city],
    };
  });
}

export async function deleteSelected() {
  if (!store.selected) return;
  const { key, index } = store.selected;
  set({ selected: null });
  if (key !== "cities") return setValue([key, index], null);
  return edit("delete_city", { index });
}

export async function doubleSelected() {
  if (store.selected?.key !== "routes") return;
  const { index } = store.selected;
  if (await edit("double", { index }))
    select({ key: "routes", index: index + 1 }, { focus: isInPanel() });
}

export function setLength(length) {
  if (store.selected?.key === "routes") edit("set_length", { index: store.selected.index, length });
}
