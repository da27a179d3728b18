// Turns what is typed in one line into a value that a schema allows, and back.

/** @typedef {import("../typed-store.js").Json} Json */

/** @type {(schema: Json) => Json[]} */
export const alternatives = (schema) => schema.anyOf ?? [schema];
/** @type {(schema: Json) => string[]} */
export const typesOf = (schema) => alternatives(schema).flatMap((each) => each.type ?? []);

/** @param {unknown} value */
const isPlainWord = (value) =>
  typeof value === "number" || (typeof value === "string" && !/[,[\]{}"]/.test(value));

/** @param {unknown} value */
export function asTyped(value) {
  if (typeof value === "string" || value === undefined || value === null) return value ?? "";
  return Array.isArray(value) && value.every(isPlainWord)
    ? value.join(", ")
    : JSON.stringify(value);
}

/**
 * A list may stand with or without its brackets, and a size may be typed as 600 x 800.
 * @param {string} text
 * @param {Json} schema
 * @returns {unknown} Undefined if the text can be no such value.
 */
export function fromTyped(text, schema) {
  const types = typesOf(schema);
  const data = parsed(text);
  const isData = typeof data !== "string" && data !== null && data !== undefined;
  if (isData && types.some((type) => isOfType(data, type))) return data;
  const list = alternatives(schema).find((each) => [each.type].flat().includes("array"));
  const items = list && itemsIn(text, list);
  const isSize = list?.prefixItems && items?.length === list.prefixItems.length;
  if (items && (isSize || !types.includes("string"))) return items;
  const takesAnyText = alternatives(schema).some(
    (each) => [each.type].flat().includes("string") && !each.enum && !each.const,
  );
  const isKnown = alternatives(schema).some((each) => (each.enum ?? [each.const]).includes(text));
  const isBrokenData =
    types.some((type) => ["object", "array"].includes(type)) && /^[[{]/.test(text);
  return isKnown || (takesAnyText && !isBrokenData) ? text : undefined;
}

/**
 * @param {string} text
 * @param {Json} list
 */
function itemsIn(text, list) {
  const item = list.prefixItems?.[0] ?? list.items ?? {};
  const inner = text.replace(/^[[(](.*)[\])]$/, "$1");
  const ofNumbers = typesOf(item).some((type) => ["integer", "number"].includes(type));
  if (!ofNumbers && !typesOf(item).includes("string")) return undefined;
  const words = inner.split(ofNumbers ? /\s*(?:[,;x×]|by|\s)\s*/ : ",");
  const items = words.map((word) => word.trim().replace(/^"(.*)"$/, "$1")).filter(Boolean);
  if (!ofNumbers) return items;
  const numbers = items.map((word) => Number(word.replace("−", "-")));
  return numbers.every(Number.isFinite) ? numbers : undefined;
}

/** @param {string} text */
function parsed(text) {
  try {
    return /** @type {unknown} */ (JSON.parse(text));
  } catch {
    return undefined;
  }
}

/**
 * @param {unknown} value
 * @param {string} type
 */
function isOfType(value, type) {
  if (Array.isArray(value)) return type === "array";
  return type === "integer" ? Number.isInteger(value) : typeof value === type;
}
