// Finds the selected entry again after its list has changed, as an undo can change any part of it.

/** @typedef {import("../typed-store.js").Json} Json */

/** @param {Json} entry */
const whole = (entry) => JSON.stringify(entry);
/** @param {Json} entry */
const identity = (entry) =>
  JSON.stringify("from" in entry ? [entry.from, entry.to] : (entry.name ?? entry.problem));

/**
 * @param {Json[]} before
 * @param {Json[]} after
 * @param {number} index
 * @returns {number} Its new index, or -1 if it is gone.
 */
export function followEntry(before, after, index) {
  const entry = before[index];
  if (!entry) return -1;
  const [old, fresh] = [before.map(whole), after.map(whole)];
  const shorter = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === fresh[head]) head += 1;
  while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail += 1;
  if (index < head) return index;
  if (index >= old.length - tail) return index + fresh.length - old.length;

  const changed = [...after.keys()].slice(head, after.length - tail);
  const isInPlace = before.length === after.length;
  /** @param {(entry: Json) => string} by */
  const match = (by) => {
    const same = changed.filter((n) => by(after[n]) === by(entry));
    return isInPlace && same.includes(index) ? index : same[0];
  };
  // A renamed city changes one end of each of its routes and tickets.
  const keepsAnEnd = ["from", "to"].some(
    (end) => end in entry && entry[end] === after[index]?.[end],
  );
  const wasEdited = isInPlace && (changed.length === 1 || keepsAnEnd);
  return match(whole) ?? match(identity) ?? (wasEdited ? index : -1);
}
