// Names and numbers in words.

import { art, game } from "./state.js";

/** @import {Counts, Journey, Track} from "./types.js" */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const plain = (/** @type {number} */ number) => String(number).replace("-", "−");
export const signed = (/** @type {number} */ number) => (number > 0 ? "+" : "") + plain(number);
export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (/** @type {string} */ text) => capital(text).replace(/[^.?!…]$/, "$&.");

/** @type {<T>(record: Record<string, T>, name: string) => T | undefined} Any name may be a key. */
export const under = (record, name) => (Object.hasOwn(record, name) ? record[name] : undefined);

export const nameOf = (/** @type {number} */ player) => game().seats[player].name;
export const placeName = (/** @type {string} */ name) => under(art().labels, name) ?? name;
export const trackName = (/** @type {Track} */ t) => `${placeName(t.from)} – ${placeName(t.to)}`;

/** @param {Journey} ticket */
export function journeyName({ from, via, destinations }) {
  const ends = destinations.map((goal) => placeName(goal.to)).join(" / ");
  return [...[from, ...via].map(placeName), ends].join(" – ");
}

/** @param {Counts} cards */
export const cardsInWords = (cards) =>
  Object.entries(cards)
    .map(([name, count]) => (name === "locomotive" ? counted(count, name) : `${count} ${name}`))
    .join(" + ") || "no cards";
