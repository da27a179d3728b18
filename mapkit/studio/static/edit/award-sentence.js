// An award as a sentence with blanks: "The player with the most [ferries] scores [12]".

import { choice, numberInput, refuse, textInput } from "../controls.js";
import { h } from "../dom.js";
import { asList, entries } from "../store.js";
import { store } from "../typed-store.js";
import { titleOf } from "../words.js";
import { cityList } from "./places.js";
import { blank, counters, knownTags, subjects } from "./rule-subjects.js";
import { asTyped, fromTyped } from "./typed-values.js";

/**
 * @typedef {import("../typed-store.js").Json} Json
 * @typedef {import("./rule-subjects.js").Phrase} Phrase
 * @typedef {(revised: (rule: Json) => Json) => unknown} Revise
 */

const OPENINGS = {
  by_rank: "The player with the most",
  first: "The first player with",
  each: "A player with any",
  table: "A player with 1, 2, 3…",
  "": "Ties go to the most",
};
/** @type {Record<string, string>} */
const NOUNS = {
  spaces: "train spaces",
  longest_path: "trains in one path",
  cities: "cities reached",
  regions: "regions reached",
  monopolies: "cornered cities",
  tickets: "completed tickets",
  kinds: "kinds of counter",
  link: "a link between tags",
  group: "a group of cities joined",
  line: "a whole line",
};
// A player has one of these, or none.
const SINGLE = ["link", "group", "line"];
const PAYOUT_KEYS = ["by_rank", "first", "each", "table", "last_is_each", "ties", "rank_zero"];
const COUNT_KEYS = ["where", "between", "via", "of", "within", "double_regions", "at_least"];
const USUAL_POINTS = 10;
const POINTS = { type: "array", items: { type: "integer" } };

/** @type {(rule: Json, keys: string[]) => Json} */
const without = (rule, keys) =>
  Object.fromEntries(Object.entries(rule).filter(([key]) => !keys.includes(key)));
/** @param {Json} award */
const payoutOf = (award) => Object.keys(OPENINGS).find((key) => key in award) ?? "";

/** @returns {Phrase[]} */
function things() {
  const others = Object.keys(store.forms.counts).filter(
    (count) => !["routes", "counter"].includes(count) && (count !== "kinds" || counters().length),
  );
  return /** @type {Phrase[]} */ ([
    ...subjects("routes").map(([where, words]) => [{ count: "routes", where }, words]),
    ...counters().map(([of, label]) => [{ count: "counter", of }, label]),
    ...others.map((count) => [{ count }, NOUNS[count] ?? titleOf(count).toLowerCase()]),
  ]);
}

/** @type {(award: Json, thing: Json) => Json} */
function counting(award, thing) {
  const [tag = "north", other = "south"] = knownTags();
  const [route = {}] = entries("routes");
  /** @type {Record<string, Json>} */
  const needs = {
    link: { between: [tag, other] },
    line: { via: [route.from, route.to] },
    kinds: { of: counters().map(([name]) => name) },
  };
  const at_least = SINGLE.includes(thing.count) ? undefined : award.at_least;
  return { ...without(award, COUNT_KEYS), ...thing, ...needs[thing.count], at_least };
}

/** @type {(award: Json, payout: string) => Json} */
function paying(award, payout) {
  const points = [award[payoutOf(award)] ?? USUAL_POINTS].flat();
  const rest = without(award, [...PAYOUT_KEYS, "at_least"]);
  return payout ? { ...rest, [payout]: payout === "each" ? points[0] : points } : rest;
}

/**
 * @param {Json} award
 * @param {Revise} revise
 */
export function awardSentence(award, revise) {
  const { count, where, of } = award;
  const payout = payoutOf(award);
  /** @type {(key: string) => (value: unknown) => unknown} */
  const write = (key) => (value) => revise((rule) => ({ ...rule, [key]: value }));
  const thing = { routes: { count, where }, counter: { count, of } }[String(count)] ?? { count };
  const picks = count !== "routes" && store.forms.counts[count]?.picks;
  /** @param {string} chosen */
  const pay = (chosen) => revise((rule) => paying(rule, chosen));
  return [
    h(
      "p",
      { class: "sentence" },
      choice(Object.entries(OPENINGS), payout, pay, { "aria-label": "Who scores" }),
      payout === "first" &&
        !SINGLE.includes(count) &&
        numberInput(award.at_least ?? 1, write("at_least"), {
          "aria-label": "How many",
          min: 1,
          required: true,
        }),
      blank("What is counted", things(), thing, (chosen) =>
        revise((rule) => counting(rule, chosen)),
      ),
      picks && [h("span", {}, "among"), blank("Among", subjects(picks), where, write("where"))],
      count === "link" && tagBlanks(asList(award.between), write("between")),
      payout && [h("span", {}, "scores"), pointsBlank(award[payout], payout, write(payout))],
      payout === "each" && !SINGLE.includes(count) && h("span", {}, "for each"),
    ),
    ["by_rank", "first"].includes(payout) &&
      h("small", {}, "For second and third places too, type such as 12, 6, 3."),
    count === "line" && cityList(award.via, write("via")),
  ];
}

/**
 * @param {string[]} tags
 * @param {(tags: string[]) => unknown} write
 */
const tagBlanks = (tags, write) =>
  tags.map((tag, n) => [
    h("span", {}, n ? "to" : "from"),
    textInput(tag, (/** @type {string} */ other) => write(tags.with(n, other)), {
      "aria-label": `Tag ${n + 1}`,
      list: "known-tags",
      required: true,
    }),
  ]);

/**
 * @param {unknown} points
 * @param {string} payout
 * @param {(points: unknown) => unknown} write
 */
function pointsBlank(points, payout, write) {
  const props = { "aria-label": "Points", required: true };
  if (payout === "each") return numberInput(points, write, props);
  /** @param {string} text */
  const commit = (text) => {
    const typed = fromTyped(text, POINTS);
    if (typed === undefined) refuse("Type the points as numbers, such as 12, 6.");
    else write(typed);
  };
  return textInput(asTyped(points), commit, props);
}
