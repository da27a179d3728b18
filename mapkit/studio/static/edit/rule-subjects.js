// The routes, cities and tickets that a rule can be about, in words.

import { choice } from "../controls.js";
import { asList, entries } from "../store.js";
import { store } from "../typed-store.js";
import { ownRules } from "./rule-values.js";

/**
 * @typedef {import("../typed-store.js").Json} Json
 * @typedef {[Json | undefined, string]} Phrase A part of a rule, and the words for it.
 */

/** @type {(values: unknown[]) => string[]} */
const distinctNames = (values) => [...new Set(values)].filter((each) => typeof each === "string");

/** @param {Json} rule */
export const tagsIn = ({ where, between }) =>
  distinctNames([where?.tag, where?.not_tag, where?.city_tag, ...asList(between)]);

/** Those on the map, and those that a rule is waiting for. */
export const knownTags = () =>
  distinctNames([
    ...["cities", "routes", "tickets"].flatMap(entries).flatMap((entry) => asList(entry.tags)),
    ...["scoring", "on_claim"].flatMap(ownRules).flatMap(([, rule]) => tagsIn(rule)),
  ]);

export const knownRegions = () =>
  distinctNames(entries("cities").map((/** @type {Json} */ city) => city.region));

/** @returns {[string, string][]} Each counter's key and its printed name. */
export const counters = () =>
  ownRules("counters").map(([name, { label }]) => [
    name,
    distinctNames([label, ...Object.values(label ?? {})])[0] ?? name,
  ]);

/** @type {(key: string, names: string[], words: (name: string) => string) => Phrase[]} */
const each = (key, names, words) => names.map((name) => [{ [key]: name }, words(name)]);

/**
 * @param {string} list The list of the map that the rule picks from.
 * @returns {Phrase[]} Each `where` on offer.
 */
export function subjects(list) {
  const { colors, specials, decks } = store.map.routes;
  const tagged = each("tag", knownTags(), (tag) => `${list} tagged ${tag}`);
  const atTagged = each("city_tag", knownTags(), (tag) => `${list} to a city tagged ${tag}`);
  if (list === "cities") return [[undefined, list], [{ marked: true }, "marked cities"], ...tagged];
  if (list === "tickets") {
    const inDecks = each("deck", decks.length > 1 ? decks : [], (deck) => `${deck} tickets`);
    return [[undefined, list], ...inDecks, ...tagged, ...atTagged];
  }
  return [
    [undefined, list],
    [{ ferry: true }, "ferries"],
    ...each("special", specials, (special) => `${special} routes`),
    ...tagged,
    ...atTagged,
    [{ length: [1, 2] }, "routes of 1 or 2 spaces"],
    [{ length: [4, 20] }, "routes of 4 spaces or more"],
    [{ amount: [1, 99] }, "routes with an amount"],
    ...each("color", Object.keys(colors), (color) => `${color} routes`),
  ];
}

/**
 * One blank of a sentence. A value that no phrase has was set in the rule's other fields.
 * @param {string} label
 * @param {Phrase[]} phrases
 * @param {Json | undefined} value
 * @param {(value: any) => unknown} onchoose
 */
export function blank(label, phrases, value, onchoose) {
  const chosen = phrases.findIndex(([part]) => JSON.stringify(part) === JSON.stringify(value));
  const options = phrases.map(([, words], index) => [index, words]);
  return choice(
    chosen < 0 ? [[chosen, "those set under More"], ...options] : options,
    chosen,
    (/** @type {string} */ index) => Number(index) >= 0 && onchoose(phrases[Number(index)][0]),
    { "aria-label": label },
  );
}
