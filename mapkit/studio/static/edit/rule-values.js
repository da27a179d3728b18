// The rules in force, as the forms show them and change them.

import { edit } from "../document.js";
import { asList, isObject } from "../store.js";
import { store } from "../typed-store.js";

/**
 * @typedef {import("../typed-store.js").Json} Json
 * @typedef {import("../typed-store.js").Path} Path
 */

/** @type {(data: unknown, path: Path) => any} */
export const valueAt = (data, path) =>
  path.reduce(
    (holder, key) => (isObject(holder) ? holder[key] : undefined),
    /** @type {any} */ (data),
  );

/** @type {(one: any, other: any) => any} */
function united(one, other) {
  if (!isObject(one) || !isObject(other)) return one ?? other;
  const keys = Object.keys({ ...one, ...other });
  return Object.fromEntries(keys.map((key) => [key, united(one[key], other[key])]));
}

/** @returns {Json} All that holds at any player count; where they differ, as for the fewest. */
export function rulesForAll() {
  const { rules, by_players } = store.map.routes;
  return Object.values(by_players).reduce(united, null) ?? rules ?? {};
}

/** @param {Path} path */
export function variesByPlayers(path) {
  const every = Object.values(store.map.routes.by_players);
  return new Set(every.map((rules) => JSON.stringify(valueAt(rules, path)))).size > 1;
}

/**
 * @param {string} section
 * @returns {[string, Json][]}
 */
export function ownRules(section) {
  const rules = rulesForAll()[section];
  return Object.entries(isObject(rules) ? rules : {}).filter(([, rule]) => isObject(rule));
}

/** @type {(before: any, after: any, path: Path) => [Path, unknown][]} */
function changesBetween(before, after, path) {
  if (!isObject(before) || !isObject(after)) {
    return JSON.stringify(before) === JSON.stringify(after) ? [] : [[path, after ?? null]];
  }
  const keys = Object.keys({ ...before, ...after });
  return keys.flatMap((key) => changesBetween(before[key], after[key], [...path, key]));
}

/**
 * Changes one rule in one step. The rule is looked up in its turn, after the edits before it.
 * @param {Path} path
 * @param {(rule: Json) => Json | undefined} revised Undefined removes the rule, or one of its keys.
 */
export const reviseRule = (path, revised) =>
  edit("set_rules", () => {
    const rule = valueAt(rulesForAll(), path);
    const wanted = revised(rule ?? {});
    const ties = path[0] === "scoring" ? tieBreakChanges(path[1], rule, wanted) : [];
    return { changes: [...changesBetween(rule, wanted, path), ...ties] };
  });

/** @param {Json | undefined} award */
const paysNothing = (award) =>
  award && ["by_rank", "first", "each", "table", "none"].every((key) => award[key] === undefined);

/**
 * An award that pays nothing serves only as a tie-break, so the list of those follows it.
 * @param {string | number} name
 * @param {Json | undefined} before
 * @param {Json | undefined} after
 */
function tieBreakChanges(name, before, after) {
  if (after && paysNothing(before) === paysNothing(after)) return [];
  const old = asList(rulesForAll().tie_breaks);
  const others = old.filter((each) => each !== name);
  return changesBetween(old, paysNothing(after) ? [...others, name] : others, ["tie_breaks"]);
}
