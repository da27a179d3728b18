// The rules in force, as a form. A change is written as the map's difference from its ruleset.

import { button, choice, field, hint, row, section } from "../controls.js";
import { edit, setValue } from "../document.js";
import { h } from "../dom.js";
import { redraw, store } from "../store.js";
import { counted } from "../words.js";
import { IN_SENTENCES, ownRulesSections } from "./own-rules.js";
import { rulesForAll, valueAt, variesByPlayers } from "./rule-values.js";
import { schemaFields } from "./schema-form.js";
import { asTyped } from "./typed-values.js";

// The player count that the form is about, or null for all of them.
let players = null;

const changedAt = (path, count) =>
  valueAt(store.map.data, ["rules", ...(count ? ["by_players", count] : []), ...path]) !==
  undefined;

function note(path, { isGroup }) {
  const counts = players ? [players] : [null, ...store.map.players];
  const reset = () =>
    button("Changed: reset", () => edit("reset_rule", { path, players }), { class: "link" });
  const shown = (count) =>
    `${asTyped(valueAt(store.map.routes.by_players[count], path)) || "none"} with ${count}`;
  return [
    variesByPlayers(path) &&
      h(
        "span",
        { class: "badge note" },
        isGroup ? "varies by players" : store.map.players.map(shown).join(", "),
      ),
    counts.some((count) => changedAt(path, count)) &&
      (isGroup ? h("span", { class: "badge changed" }, "changed") : reset()),
  ];
}

const form = {
  write: (path, value) => edit("set_rule", { path, value, players }),
  clear: (path) => edit("reset_rule", { path, players, must_stay: true }),
  varies: (path) => !players && variesByPlayers(path),
  sample: (path) => (path.length === 1 ? store.forms.samples[path[0]] : undefined),
  note,
};

function settings() {
  const { rules, by_players } = store.map.routes;
  if (!rules) return hint("Choose a ruleset that can be read, to see its rules.");
  const schema = store.forms.rules;
  const elsewhere = players ? ["players"] : IN_SENTENCES;
  const keys = Object.keys(schema.properties).filter((key) => !elsewhere.includes(key));
  // Plain numbers lead, and the rulebook's wording comes last.
  const rank = (key) =>
    schema.properties[key].type === "integer" ? 0 : key === "rulebook" ? 2 : 1;
  keys.sort((a, b) => rank(a) - rank(b));
  const values = players ? by_players[players] : rulesForAll();
  return [
    players ? [null, null] : ownRulesSections(form),
    section("Settings", h("div", {}, schemaFields(schema, values, form, [], keys))),
  ];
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
