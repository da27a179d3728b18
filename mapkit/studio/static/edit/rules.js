// The rules in force, as a form. A change is written as the map's difference from its ruleset.

import { button, choice, field, hint } from "../controls.js";
import { edit, setValue } from "../document.js";
import { h } from "../dom.js";
import { store } from "../store.js";
import { schemaFields } from "./schema-form.js";

function note(path, { isGroup }) {
  const own = path.reduce((rules, key) => rules?.[key], store.map.data.rules);
  const varies = path.length === 1 && store.map.routes.by_players.includes(path[0]);
  const reset = () => button("Changed: reset", () => setValue(["rules", ...path], null), { class: "link" });
  return [
    varies && h("span", { class: "badge note", title: "See by_players in the text" }, "varies by players"),
    own !== undefined && (isGroup ? h("span", { class: "badge changed" }, "changed") : reset()),
  ];
}

const form = {
  write: (path, value) => edit("set_rule", { path, value }),
  sample: (path) => store.forms.samples[path[0]],
  note,
};

export function rulesPanel() {
  const { forms, map } = store;
  const ruleset = map.data.ruleset ?? forms.default_ruleset;
  const keys = Object.keys(forms.rules.properties);
  const isPlain = (key) => forms.rules.properties[key].type === "integer";
  const ordered = [...keys.filter(isPlain), ...keys.filter((key) => !isPlain(key) && key !== "rulebook"), "rulebook"];
  return h("div", { class: "panel", key: "rules" },
    field("Ruleset", choice(Object.entries(forms.rulesets), ruleset, (name) => setValue(["ruleset"], name)), "What you change below applies to this map alone."),
    map.routes.rules ? h("div", {}, schemaFields(forms.rules, map.routes.rules, form, [], ordered)) : hint("Choose a ruleset that can be read, to see its rules."),
  );
}
