// What has happened: the log, and the caption of the move that is being shown.

import { choose, isHighUp } from "../board/board.js";
import { h } from "../dom.js";
import { badge, button, fan, hint, inkOf } from "../parts.js";
import { game, isReplaying, linesShown, linesSinceMyTurn, result, state } from "../state.js";
import { nameOf } from "../words.js";

/** @import {Line} from "../types.js" */

/** @type {(lines: Line[]) => Line[][]} Each player's turn, in order. */
function turnsIn(lines) {
  /** @type {Line[][]} */
  const turns = [];
  for (const line of lines) {
    const last = turns.at(-1);
    if (last?.[0].mover === line.mover && last[0].turn === line.turn) last.push(line);
    else turns.push([line]);
  }
  return turns;
}

/** @param {Line[]} all One turn as a sentence. */
function told(all) {
  /** @type {Line[]} */
  const lines = [];
  const isLike = (/** @type {Line} */ one, /** @type {Line | undefined} */ other) =>
    one.text === other?.text && one.player === other.player;
  all.forEach((line, place) => {
    if (isLike(line, all[place - 1])) return;
    const end = all.findIndex((other, later) => later > place && !isLike(line, other));
    const times = (end < 0 ? all.length : end) - place;
    const often = times === 1 ? "" : times === 2 ? " twice" : ` ${times} times`;
    lines.push({ ...line, text: line.text + often });
  });
  const phrase = (/** @type {Line} */ line, /** @type {number} */ place) => {
    const isAnother = line.player !== lines[place - 1]?.player;
    return [
      place > 0 && (isAnother ? ". " : ", "),
      isAnother && [h("b", {}, nameOf(line.player)), " "],
      h("span", { class: line.news ? "news" : line.only !== undefined && "private" }, line.text),
    ];
  };
  return h("span.told", {}, lines.map(phrase), ".");
}

export function log() {
  const recent = new Set(linesSinceMyTurn());
  const entry = (/** @type {Line[]} */ lines) => {
    const [{ step, mover }] = lines;
    const index = lines.find((line) => line.track !== undefined)?.track;
    return h(
      "li",
      { key: step, class: recent.has(lines[0]) && "recent", vars: { ink: inkOf(mover) } },
      index === undefined
        ? told(lines)
        : button(told(lines), () => choose({ kind: "track", index })),
    );
  };
  const entries = turnsIn(linesShown()).reverse().map(entry);
  return h(
    "section.log",
    { "aria-label": "Log" },
    h("h3", {}, "Log"),
    entries.length ? h("ol", {}, entries) : hint("Nothing has happened yet."),
  );
}

export const recentTurns = () => turnsIn(linesSinceMyTurn()).length;

/** @param {Line | undefined} line */
const isDrawnCard = (line) => line?.only !== undefined && line.cards;

/** The latest turn. It fades by itself, and the player's own is shown only for what came of it. */
export function caption() {
  const lines = turnsIn(linesShown()).at(-1) ?? [];
  const isOwn = lines[0]?.mover === game().own?.player;
  const isWorthIt = !isOwn || lines.some((line) => line.built || line.only !== undefined);
  // A card that the player drew is shown by its face, and so not also by its back.
  const cards = lines.filter((line, place) => line.cards && !isDrawnCard(lines[place + 1]));
  const isInTheWay = state.chosen ?? state.marked;
  const place = isInTheWay && !isReplaying() ? "away" : lines.some(isHighUp) && "low";
  return h(
    "div.captions",
    { "aria-live": "polite", class: place },
    lines.length > 0 &&
      isWorthIt &&
      !result() &&
      h(
        "p.caption",
        { key: state.shown, class: !isReplaying() && "fading" },
        badge(lines[0].mover),
        told(lines),
        h(
          "span.shown",
          {},
          cards.map((line) => fan(line.cards ?? {})),
        ),
      ),
  );
}
