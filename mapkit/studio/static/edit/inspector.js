// The side panel for the city, route, bonus line, country or district that is selected.

import {
  button,
  choice,
  field,
  hint,
  iconButton,
  numberInput,
  row,
  section,
  textInput,
} from "../controls.js";
import { edit, setValue } from "../document.js";
import { h } from "../dom.js";
import { entries, findingsOn, store } from "../store.js";
import { asText, endsOf, sentence, titleOf } from "../words.js";
import { deleteSelected, doubleSelected, select, setLength, useTool } from "./actions.js";
import { cityList, cityNames } from "./places.js";
import { schemaFields } from "./schema-form.js";

// Each kind's own fields come first, and the rest of its schema is folded away under them.
const KINDS = {
  cities: { noun: "city", model: "City", fields: city, shown: ["name"] },
  routes: {
    noun: "route",
    model: "Route",
    fields: route,
    shown: ["from", "to", "length", "color", "locomotives", "special", "bend"],
  },
  bonus_lines: {
    noun: "bonus line",
    model: "BonusLine",
    fields: bonusLine,
    shown: ["name", "via", "awards"],
  },
  countries: { noun: "country", model: "Country", fields: country, shown: ["name", "ends"] },
  districts: {
    noun: "district",
    model: "District",
    fields: district,
    shown: ["name", "cities", "points"],
  },
};

export const canInspect = (selected) => Boolean(selected && KINDS[selected.key]);

const nameField = (entry, rename) =>
  field(
    "Name",
    textInput(entry.name, rename, { id: "entry-name", maxlength: 200, required: true }),
  );

function placeName(entry) {
  const { key, index } = store.selected;
  return nameField(entry, (name) => edit("rename", { key, index, name }));
}

const routeChip = ([route, index]) =>
  button(
    `${endsOf(route)} (${asText(route.length)})`,
    () => select({ key: "routes", index }, { focus: true }),
    { class: "chip" },
  );

function city(entry) {
  const routes = entries("routes")
    .map((each, index) => [each, index])
    .filter(([each]) => [each.from, each.to].includes(entry.name));
  return [
    placeName(entry),
    section(
      "Routes",
      routes.length
        ? h("div", { class: "buttons" }, routes.map(routeChip))
        : hint("None yet. Pick the Route tool, and drag from this city to another."),
    ),
  ];
}

function swatches(entry, write) {
  const swatch = ([name, ink]) =>
    h(
      "label",
      { class: "swatch", title: name, vars: { ink } },
      h("input", {
        type: "radio",
        name: "color",
        "aria-label": name,
        checked: (entry.color ?? "gray") === name,
        onchange: () => write(["color"], name),
      }),
    );
  return h(
    "fieldset",
    {},
    h("legend", {}, `Colour: ${asText(entry.color ?? "gray")}`),
    h("div", { class: "swatches" }, Object.entries(store.map.routes.colors).map(swatch)),
  );
}

function route(entry, { write }, schema) {
  const end = (label, key) =>
    field(
      label,
      choice(cityNames(), entry[key] ?? "", (name) => write([key], name)),
    );
  const { specials } = store.map.routes;
  const most = schema.properties.length.maximum;
  return [
    row(end("From", "from"), end("To", "to")),
    row(
      field("Length", numberInput(entry.length, setLength, { min: 1, max: most, required: true })),
      field(
        "Locomotives",
        numberInput(entry.locomotives ?? 0, (count) => write(["locomotives"], count || null), {
          min: 0,
          max: most,
        }),
      ),
      field(
        "Bend (°)",
        numberInput(entry.bend, (bend) => write(["bend"], bend), {
          min: -180,
          max: 180,
          step: 5,
          placeholder: "auto",
        }),
      ),
    ),
    swatches(entry, write),
    field(
      "Special cost",
      choice(
        [["", "None"], ...specials.map((name) => [name, titleOf(name)])],
        entry.special ?? "",
        (name) => write(["special"], name || null),
      ),
      specials.length === 0 &&
        "These rules have none. Under Rules, pick a ruleset with tunnels, or add a special.",
    ),
    button("Double it", doubleSelected, {
      symbol: "plus",
      title: "Add a track beside this one (D)",
    }),
  ];
}

function bonusLine(entry, form, schema) {
  return [
    nameField(entry, (name) => form.write(["name"], name)),
    schemaFields(schema, entry, form, [], ["awards"]),
    section(
      "Cities, in order",
      cityList(entry.via, (via) => form.write(["via"], via)),
      button("Go on picking on the board", () => useTool("line"), { class: "link" }),
    ),
  ];
}

function country(entry, { write }) {
  return [
    placeName(entry),
    section(
      "Border ends",
      cityList(entry.ends, (ends) => write(["ends"], ends)),
    ),
  ];
}

function district(entry, form, schema) {
  return [
    nameField(entry, (name) => form.write(["name"], name)),
    schemaFields(schema, entry, form, [], ["points"]),
    section(
      "Cities",
      cityList(entry.cities, (cities) => form.write(["cities"], cities)),
    ),
  ];
}

export function inspector() {
  const { key, index } = store.selected;
  const { noun, model, fields, shown } = KINDS[key];
  const entry = entries(key)[index];
  const schema = store.forms.map.$defs[model];
  const form = {
    write: (path, value) => setValue([key, index, ...path], value === false ? null : value),
  };
  const others = Object.keys(schema.properties).filter((name) => !shown.includes(name));
  const own = findingsOn(key, index);
  return h(
    "div",
    { class: "panel inspector", key: `${key}/${index}` },
    h(
      "header",
      {},
      h(
        "div",
        {},
        h("small", {}, sentence(noun)),
        h("h2", {}, key === "routes" ? endsOf(entry) : asText(entry.name)),
      ),
      iconButton("close", "Deselect (Esc)", () => select(null)),
    ),
    h("div", { class: "stack" }, fields(entry, form, schema)),
    others.length > 0 &&
      h("details", {}, h("summary", {}, "More"), schemaFields(schema, entry, form, [], others)),
    button(`Delete the ${noun}`, deleteSelected, { class: "danger", symbol: "trash" }),
    own
      .slice(0, 4)
      .map((finding) =>
        h("div", { class: `notice ${finding.severity}` }, sentence(finding.message)),
      ),
  );
}
