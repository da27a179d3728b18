// The designer's own awards, costs and counters, each with the words that the rulebook gives it.

import { button, hint, iconButton, numberInput, section, textInput } from "../controls.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { edit } from "../document.js";
import { h } from "../dom.js";
import { isObject } from "../store.js";
import { store } from "../typed-store.js";
import { sentence } from "../words.js";
import { awardSentence } from "./award-sentence.js";
import { costSentence } from "./cost-sentence.js";
import { paintButton, paintSection } from "./paint.js";
import { tagsIn } from "./rule-subjects.js";
import { ownRules, reviseRule, variesByPlayers } from "./rule-values.js";
import { schemaFields } from "./schema-form.js";

/**
 * @typedef {import("../typed-store.js").Json} Json
 * @typedef {import("./award-sentence.js").Revise} Revise
 * @typedef {{noun: string, first: Json, blanks: (rule: Json, revise: Revise) => unknown}} Kind
 */

/** @type {Record<string, Kind>} */
const KINDS = {
  scoring: { noun: "award", first: { count: "routes", by_rank: [10] }, blanks: awardSentence },
  on_claim: { noun: "cost", first: { extra_cards: 1 }, blanks: costSentence },
  counters: { noun: "counter", first: { start: 5 }, blanks: counterSentence },
};

export const IN_SENTENCES = Object.keys(KINDS);

/** @param {object} form The form of all the rules, for the keys that no blank holds. */
export function ownRulesSections(form) {
  /** @param {string} kind */
  const adder = (kind) =>
    button(sentence(KINDS[kind].noun), () => add(kind), {
      symbol: "plus",
      "aria-label": `New ${KINDS[kind].noun}`,
    });
  const cards = IN_SENTENCES.flatMap((kind) =>
    ownRules(kind).map(([name, rule]) => card(kind, name, rule, form)),
  );
  return [
    section(
      "Rules of your own",
      h("div", { class: "stack" }, cards),
      h("div", { class: "buttons" }, IN_SENTENCES.map(adder)),
      button("Start from the cookbook", showCookbook, { class: "link" }),
    ),
    paintSection(),
  ];
}

/** @param {string} kind */
function add(kind) {
  const { noun, first } = KINDS[kind];
  return edit("set_rules", () => {
    const taken = IN_SENTENCES.flatMap(ownRules).map(([name]) => name);
    let number = 1;
    while (taken.includes(`${noun}-${number}`)) number += 1;
    const rule = { label: `${sentence(noun)} ${number}`, ...first };
    return { changes: [[[kind, `${noun}-${number}`], rule]] };
  });
}

/**
 * @param {string} kind
 * @param {string} name
 * @param {Json} rule
 * @param {object} form
 */
function card(kind, name, rule, form) {
  const { noun, blanks } = KINDS[kind];
  const path = [kind, name];
  /** @type {Revise} */
  const revise = (revised) => reviseRule(path, revised);
  const worded = store.map.routes.worded[kind]?.[name];
  const place = `/${kind}/${name.replaceAll("~", "~0").replaceAll("/", "~1")}/`;
  const findings = store.map.findings.filter(({ pointer }) => `${pointer}/`.includes(place));
  return h(
    "div",
    { class: "own-rule", key: path.join("/"), "data-path": path.join("/") },
    h(
      "header",
      {},
      labelField(rule.label ?? name, `Name of the ${noun}`, revise),
      variesByPlayers(path) && h("span", { class: "badge note" }, "varies by players"),
      iconButton("trash", `Delete the ${noun}`, () => reviseRule(path, () => undefined)),
    ),
    h("div", { class: "blanks" }, blanks(rule, revise)),
    worded?.sentences.length > 0 &&
      h("blockquote", { title: "As the rulebook will have it" }, worded.sentences.join(" ")),
    h(
      "div",
      { class: "blanks" },
      findings
        .slice(0, 3)
        .map((each) => h("div", { class: `notice ${each.severity}` }, sentence(each.message))),
    ),
    h(
      "div",
      { class: "buttons" },
      tagsIn(rule).map((tag) => paintButton({ kind: "tag", name: tag })),
    ),
    h(
      "details",
      {},
      h("summary", {}, "More"),
      schemaFields(store.forms.rules.properties[kind].additionalProperties, rule, form, path),
    ),
  );
}

/**
 * A label can be written in several languages, and the first is the one shown.
 * @param {any} label
 * @param {string} title
 * @param {Revise} revise
 */
function labelField(label, title, revise) {
  const [language] = isObject(label) ? Object.keys(label) : [];
  /** @param {string} text */
  const write = (text) =>
    revise((rule) => ({ ...rule, label: language ? { ...label, [language]: text } : text }));
  return textInput(language ? label[language] : label, write, {
    "aria-label": title,
    required: true,
  });
}

/** @type {Kind["blanks"]} */
function counterSentence(counter, revise) {
  /** @type {(key: string, props: object) => Element} */
  const number = (key, props) =>
    numberInput(
      counter[key],
      (/** @type {number | null} */ value) =>
        revise((rule) => ({ ...rule, [key]: value ?? undefined })),
      { min: 0, ...props },
    );
  return h(
    "p",
    { class: "sentence" },
    h("span", {}, "Each player starts with"),
    number("start", { "aria-label": "At the start", placeholder: "0" }),
    h("span", {}, "out of"),
    number("stock", { "aria-label": "In all", placeholder: "any" }),
  );
}

function showCookbook() {
  const { cookbook } = store.forms;
  /** @param {string} wish */
  const recipe = (wish) =>
    button(
      wish,
      () => {
        closeDialog();
        edit("add_recipe", { wish });
      },
      { class: "chip" },
    );
  /** @param {string} title */
  const chapter = (title) => [
    h("h3", {}, title),
    h(
      "div",
      { class: "buttons" },
      cookbook.filter((each) => each.section === title).map(({ wish }) => recipe(wish)),
    ),
  ];
  const titles = [...new Set(cookbook.map((each) => each.section))];
  openDialog("The cookbook", () => [
    hint("A click adds the rule to this map, where you can change it or undo it."),
    h("div", { class: "scrolls" }, titles.map(chapter)),
  ]);
}
