// The side panel while nothing is selected: the map as a whole.

import {
  button,
  choice,
  field,
  fileButton,
  form,
  hint,
  section,
  submit,
  textInput,
} from "../controls.js";
import { setValue } from "../document.js";
import { h } from "../dom.js";
import { traceOver, updateFrom } from "../importing.js";
import { parseMark } from "../marks.js";
import { entries, set, store } from "../store.js";
import { asText, endsOf } from "../words.js";
import { addCity, addLine, addRoute, append, freeName, select } from "./actions.js";
import { cityNames, pairForm } from "./places.js";
import { toolButton } from "./tools.js";

function counts() {
  const spaces = entries("routes").reduce((sum, route) => sum + (Number(route.length) || 0), 0);
  const figures = {
    Cities: entries("cities").length,
    Tracks: entries("routes").length,
    Spaces: spaces,
    Tickets: entries("tickets").length,
  };
  return h(
    "dl",
    { class: "figures four" },
    Object.entries(figures).map(([name, value]) =>
      h("div", {}, h("dd", {}, value), h("dt", {}, name)),
    ),
  );
}

function finder() {
  const listed = (key, nameOf) =>
    entries(key)
      .map((entry, index) => [`${key}/${index}`, nameOf(entry)])
      .sort((a, b) => a[1].localeCompare(b[1]));
  const options = [
    ["", "Find a city or a route…"],
    ...listed("cities", (city) => asText(city.name)),
    ...listed("routes", (route) => `${endsOf(route)}, ${asText(route.color ?? "gray")}`),
  ];
  return form(
    ({ mark }) => select(parseMark(mark), { focus: true }),
    { class: "adder" },
    choice(options, undefined, null, {
      name: "mark",
      required: true,
      "aria-label": "Find a city or a route",
    }),
    submit("Select"),
  );
}

function chips(key) {
  const chip = (entry, index) =>
    button(asText(entry.name), () => select({ key, index }, { focus: true }), {
      class: "chip",
      onpointerenter: () => set({ pointed: { key, index } }),
      onpointerleave: () => set({ pointed: null }),
    });
  return entries(key).map(chip);
}

function groups() {
  const cities = cityNames();
  const first = entries("routes")[0];
  const add = (label, onclick, disabled) =>
    button(label, onclick, { class: "link", symbol: "plus", disabled });
  return section(
    "Bonus lines, countries and districts",
    h("div", { class: "buttons" }, ["bonus_lines", "countries", "districts"].map(chips)),
    h(
      "div",
      { class: "buttons" },
      add("Bonus line", () => addLine([first.from, first.to]), !first),
      add(
        "Country",
        () =>
          append("countries", { name: freeName("countries", "Country"), ends: cities.slice(0, 1) }),
        !cities.length,
      ),
      add(
        "District",
        () =>
          append("districts", {
            name: freeName("districts", "District"),
            cities: cities.slice(0, 2),
            points: 2,
          }),
        !cities.length,
      ),
    ),
  );
}

export function mapPanel() {
  const { data } = store.map;
  const hasBackground = Boolean(data.print?.background);
  return h(
    "div",
    { class: "panel", key: "map" },
    field(
      "Name of the map",
      textInput(data.name, (name) => setValue(["name"], name), { required: true }),
    ),
    counts(),
    section(
      "Design help",
      h(
        "div",
        { class: "buttons even" },
        ["fresh_layout", "layout", "colors", "tickets"].map((name) => toolButton(name)),
      ),
    ),
    section(
      "Cities and routes",
      finder(),
      pairForm("route", cityNames(), addRoute),
      button("Add a city", addCity, { class: "link", symbol: "plus" }),
    ),
    groups(),
    section(
      "Bring in",
      h(
        "div",
        { class: "buttons even" },
        fileButton("A spreadsheet", (files) => updateFrom(files), {
          symbol: "table",
          multiple: true,
        }),
        fileButton("A picture to trace", traceOver, { symbol: "picture", accept: "image/*" }),
      ),
      hasBackground
        ? [
            hint("The picture prints with the board, until you remove it."),
            button("Remove the picture", () => setValue(["print", "background"], null), {
              class: "link",
            }),
          ]
        : hint("Or drop either anywhere on the page."),
    ),
  );
}
