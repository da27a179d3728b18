// What claiming costs or gives, as a sentence with blanks: "Claiming [ferries] takes [1] card more".

import { choice, iconButton, numberInput } from "../controls.js";
import { h } from "../dom.js";
import { isObject } from "../store.js";
import { blank, counters, subjects } from "./rule-subjects.js";
import { valueAt } from "./rule-values.js";

/**
 * @typedef {import("../typed-store.js").Json} Json
 * @typedef {import("./award-sentence.js").Revise} Revise
 * @typedef {{path: string[], words: string}} Effect
 */

const UNITS = [
  ["", "a route"],
  ["length", "a space"],
  ["amount", "× its amount"],
];

/**
 * With those that name a counter which is gone, so that they can be changed.
 * @param {Json} cost
 */
function countersFor(cost) {
  const named = [cost.pay, cost.gain].filter(isObject).flatMap(Object.keys);
  return [...new Map([...named.map((name) => /** @type {const} */ ([name, name])), ...counters()])];
}

/** @type {(cost: Json) => Effect[]} */
const effects = (cost) => [
  { path: ["extra_cards"], words: "takes more cards:" },
  { path: ["extra_trains"], words: "takes more trains:" },
  { path: ["points"], words: "scores more points:" },
  { path: ["draw"], words: "draws cards:" },
  ...countersFor(cost).flatMap(([name, label]) => [
    { path: ["pay", name], words: `costs ${label}:` },
    { path: ["gain", name], words: `gains ${label}:` },
  ]),
  { path: ["shared"], words: "serves everyone's tickets" },
];

/** @type {(rule: Json, path: string[], value: unknown) => Json} */
const withValue = (rule, [key, inner], value) => ({
  ...rule,
  [key]: inner === undefined ? value : { ...rule[key], [inner]: value },
});

/** @type {(rule: Json, effect: Effect, quantity?: unknown) => Json} */
const withEffect = (rule, { path }, quantity = 1) =>
  withValue(rule, path, path[0] === "shared" ? true : quantity === true ? 1 : quantity);

/**
 * @param {Json} cost
 * @param {Revise} revise
 */
export function costSentence(cost, revise) {
  const all = effects(cost);
  const used = all.filter(({ path }) => valueAt(cost, path));
  const unused = all.filter((effect) => !used.includes(effect));
  /** @type {(offered: Effect[]) => (string | number)[][]} */
  const options = (offered) => offered.map((effect) => [all.indexOf(effect), effect.words]);

  /** @param {Effect} effect */
  const line = (effect) => {
    const quantity = valueAt(cost, effect.path);
    /** @param {Json} rule */
    const cleared = (rule) => withValue(rule, effect.path, undefined);
    /** @param {string} index */
    const swap = (index) =>
      revise((rule) => withEffect(cleared(rule), all[Number(index)], quantity));
    return h(
      "p",
      { class: "sentence" },
      choice(options([effect, ...unused]), all.indexOf(effect), swap, { "aria-label": "Effect" }),
      quantity !== true &&
        quantityBlanks(quantity, (value) => revise((rule) => withValue(rule, effect.path, value))),
      iconButton("close", "Remove this effect", () => revise(cleared)),
    );
  };
  /** @param {string} index */
  const add = (index) => index && revise((rule) => withEffect(rule, all[Number(index)]));
  return [
    h(
      "p",
      { class: "sentence" },
      h("span", {}, "Claiming"),
      blank("Which routes", subjects("routes"), cost.where, (where) =>
        revise((rule) => ({ ...rule, where })),
      ),
    ),
    h("div", { class: "effects" }, used.map(line)),
    h(
      "p",
      { class: "sentence" },
      choice([["", "and also…"], ...options(unused)], "", add, {
        "aria-label": "Another effect",
        key: used.length,
      }),
    ),
  ];
}

/**
 * @param {any} quantity A number, a route's measure, or a multiple of that.
 * @param {(quantity: unknown) => unknown} write
 */
function quantityBlanks(quantity, write) {
  const { per, each } = isObject(quantity)
    ? quantity
    : typeof quantity === "string"
      ? { per: quantity, each: 1 }
      : { per: "", each: quantity };
  /** @type {(unit: string, times: number) => unknown} */
  const send = (unit, times) =>
    write(!times ? undefined : !unit ? times : times === 1 ? unit : { per: unit, each: times });
  return [
    numberInput(each, (/** @type {number} */ times) => send(per, times), {
      "aria-label": "How many",
      required: true,
    }),
    choice(UNITS, per, (/** @type {string} */ unit) => send(unit, each), { "aria-label": "Per" }),
  ];
}
