// The rules in force, as a form. A change is written as the map's difference from its ruleset.

import { button, choice, field, hint, row } from "../controls.js";
import { edit, setValue } from "../document.js";
import { h } from "../dom.js";
import { redraw, store } from "../store.js";
import { counted } from "../words.js";
import { schemaFields } from "./schema-form.js";

// The player count that the form is about, or null for all of them.
let players = null;

function note(path, { isGroup }) {
  const place = ["rules", ...(players ? ["by_players", String(players)] : []), ...path];
  const own = place.reduce((holder, key) => holder?.[key], store.map.data);
  const varies = path.length === 1 && store.map.routes.varying.includes(path[0]);
  const reset = () => button("Changed: reset", () => setValue(place, null), { class: "link" });
  return [
    varies && h("span", { class: "badge note" }, "varies by players"),
    own !== undefined && (isGroup ? h("span", { class: "badge changed" }, "changed") : reset()),
  ];
}

const form = {
  write: (path, value) => edit("set_rule", { path, value, players }),
  sample: (path) => store.forms.samples[path[0]],
  note,
};

function settings() {
  const { rules, by_players } = store.map.routes;
  if (!rules) return hint("Choose a ruleset that can be read, to see its rules.");
  const schema = store.forms.rules;
  const keys = Object.keys(schema.properties).filter((key) => !players || key !== "players");
  // Plain numbers lead, and the rulebook's wording comes last.
  const rank = (key) =>
    schema.properties[key].type === "integer" ? 0 : key === "rulebook" ? 2 : 1;
  keys.sort((a, b) => rank(a) - rank(b));
  return h("div", {}, schemaFields(schema, players ? by_players[players] : rules, form, [], keys));
}

export function rulesPanel() {
  const { forms, map } = store;
  if (!map.players.includes(players)) players = null;
  const ruleset = map.data.ruleset ?? forms.default_ruleset;
  const counts = [
    ["", "Any number"],
    ...map.players.map((count) => [count, counted(count, "player")]),
  ];
  const chooseCount = (count) => {
    players = Number(count) || null;
    redraw();
  };
  return h(
    "div",
    { class: "panel", key: "rules" },
    row(
      field(
        "Ruleset",
        choice(Object.entries(forms.rulesets), ruleset, (name) => setValue(["ruleset"], name)),
      ),
      field("Players", choice(counts, players ?? "", chooseCount)),
    ),
    hint("What you change below applies to this map alone."),
    settings(),
  );
}
