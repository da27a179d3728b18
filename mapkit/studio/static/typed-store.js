// The store, with the types that the checked modules rely on.

import { store as untyped } from "./store.js";

/**
 * @typedef {Record<string, any>} Json An object from the map, which may hold anything.
 * @typedef {(string | number)[]} Path
 * @typedef {{key: string, index: number}} Mark
 * @typedef {{kind: "tag" | "region", name: string}} Brush
 * @typedef {{severity: string, message: string, pointer: string, in_map: boolean}} Finding
 * @typedef {{name: string, changed: number, in_use: boolean}} OtherDraft
 */

/**
 * @typedef {object} RouteFacts
 * @property {Json | null} rules
 * @property {Record<string, Json>} by_players
 * @property {Record<string, string | null>} colors
 * @property {string[]} specials
 * @property {string[]} decks
 * @property {Record<string, Record<string, {title: string, sentences: string[]}>>} worded
 */

/**
 * @typedef {object} OpenMap
 * @property {string} revision
 * @property {string} edition
 * @property {string} file
 * @property {string} text
 * @property {Json} data
 * @property {boolean} editable
 * @property {boolean} saved
 * @property {boolean} is_new
 * @property {boolean} has_saved_text
 * @property {boolean} can_switch
 * @property {Record<string, number>} counts
 * @property {Finding[]} findings
 * @property {OtherDraft[]} other_drafts
 * @property {RouteFacts} routes Null unless it is a route map.
 */

/**
 * @typedef {object} Board
 * @property {SVGSVGElement} picture
 * @property {string} revision
 * @property {string} drawing
 * @property {number[]} size
 * @property {{index: number, at: number[]}[]} [cities]
 * @property {{index: number}[]} [tracks]
 */

/**
 * @typedef {object} Forms
 * @property {Json} rules
 * @property {string[]} themes
 * @property {Record<string, {picks: string | null}>} counts
 * @property {{section: string, wish: string}[]} cookbook
 */

/**
 * @typedef {object} Store
 * @property {OpenMap} map
 * @property {Forms} forms
 * @property {Board | null} board
 * @property {boolean} drawing
 * @property {boolean} finishing
 * @property {number} pending
 * @property {string} mode
 * @property {string} tool
 * @property {string} variant
 * @property {Brush} brush
 * @property {{dropped?: boolean} | null} gesture
 */

export const store = /** @type {Store} */ (/** @type {unknown} */ (untyped));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
