// The players, and how each stands in the counters and the awards.

import { choose, mark } from "../board/board.js";
import { h } from "../dom.js";
import { badge, button, chip, counterTitle, hint, icon, inkOf, more } from "../parts.js";
import { explanations, game, is, result, set, state, table } from "../state.js";
import { counted, nameOf, plain, under } from "../words.js";
import { showsOnHover } from "./tickets.js";

/** @import {Child, View} from "../dom.js" */
/** @import {Thing} from "../state.js" */
/** @import {Standing} from "../types.js" */

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
// Any more counters than this are shown only in the standings.
const COUNTERS_BY_THE_NAME = 2;
const SECRET = "?";

/** @type {string | null} */
let explainedCounter = null;

/** @type {(player: number, name: string) => number | string} */
function held(player, name) {
  const { own } = game();
  const known = under(table().players[player].counters, name);
  return known ?? (own?.player === player ? own.counters[name] : SECRET);
}

/** @type {(player: number) => ["trains" | "cards" | "tickets" | "stations", number, string][]} */
function piecesOf(player) {
  const kinds = /** @type {const} */ (["trains", "cards", "tickets", "stations"]);
  return kinds.slice(0, game().has_stations ? 4 : 3).map((kind) => {
    const count = table().players[player][kind];
    return [kind, count, counted(count, kind.slice(0, -1))];
  });
}

export function players() {
  const ended = result();
  const counters = Object.entries(explanations().counters);
  /** @type {(words: string, symbol: Child, count: Child) => View} */
  const fact = (words, symbol, count) =>
    h("span", { role: "img", title: words, "aria-label": words }, symbol, count);
  const seat = (/** @type {unknown} */ _, /** @type {number} */ player) => {
    const points = ended ? ended.sheet[player].total : table().players[player].points;
    const isMarked = ended ? ended.winners.includes(player) : player === table().current_player;
    const facts = [
      piecesOf(player).map(([kind, count, words]) => fact(words, icon(kind), count)),
      counters.length <= COUNTERS_BY_THE_NAME &&
        counters.map(([name, { title }]) =>
          fact(`${title}: ${held(player, name)}`, chip(name), held(player, name)),
        ),
    ];
    const isChosen = is(state.chosen, "player", player);
    return button(
      [
        badge(player),
        h("b", {}, nameOf(player)),
        h("span.score", { title: ended ? "Total" : "Points so far" }, plain(points)),
        h("small", {}, facts),
      ],
      () => choose(isChosen ? null : { kind: "player", index: player }),
      {
        key: player,
        class: player === game().own?.player ? "player own" : "player",
        "aria-current": isMarked,
        vars: { ink: inkOf(player) },
      },
    );
  };
  return h(
    "section.players",
    { "aria-label": "Players", class: game().seats.length > 3 && "many" },
    game().seats.map(seat),
  );
}

/** @param {number} player */
export function aboutPlayer(player) {
  const { counters, topics } = explanations();
  const points = counted(table().players[player].points, "point");
  return [
    h(
      "p.cost",
      {},
      piecesOf(player)
        .map((piece) => piece[2])
        .join(" · "),
    ),
    !result() && hint(`${points} so far. Tickets and most awards are scored at the end.`),
    h(
      "ul.facts",
      {},
      Object.keys(counters).map((name) =>
        h("li", {}, counterTitle(name), `: ${held(player, name)}`.replace(SECRET, "secret")),
      ),
    ),
    more("When the game ends", topics.ending),
  ];
}

/** @type {(standing: Standing, player: number) => Child} */
function placeIn({ award, counts, firsts, progress }, player) {
  const { own } = game();
  if (firsts.includes(player)) return h("b", {}, PLACES[firsts.indexOf(player)]);
  const count = counts?.[player] ?? (own?.player === player ? own.counts[award] : SECRET);
  if (progress) return count ? h("b", {}, "Done") : `${progress.held[player]}/${progress.of}`;
  return counts && count === Math.max(...counts) && count !== Math.min(...counts)
    ? h("b", {}, count)
    : count;
}

/** @type {(key: string, title: View, cells: Child[], text: string | false) => Child} */
const rows = (key, title, cells, text) => [
  h(
    "tr",
    { key },
    h("th", { scope: "row" }, title),
    cells.map((cell) => h("td", {}, cell)),
  ),
  text && h("tr.why", { key: `${key} why` }, h("td", { colspan: cells.length + 1 }, hint(text))),
];

export const headings = () =>
  h(
    "thead",
    {},
    h(
      "tr",
      {},
      h("td"),
      game().seats.map(({ name }, player) =>
        h("th", { scope: "col", title: name, "aria-label": name }, badge(player)),
      ),
    ),
  );

export function standings() {
  const { counters, awards, topics } = explanations();
  const everyone = game().seats.map((_, player) => player);
  const counter = (/** @type {string} */ name) => {
    const [isOpen, stock] = [explainedCounter === name, under(table().stocks, name)];
    const lying = Object.values(table().tokens).map((counts) => under(counts, name) ?? 0);
    const left = stock === undefined ? stock : lying.reduce((sum, count) => sum + count, stock);
    const toggle = () => {
      explainedCounter = isOpen ? null : name;
      set();
    };
    const label = [counterTitle(name), left !== undefined && h("small", {}, ` ${left} left`)];
    const title = button(label, toggle, { "aria-expanded": isOpen });
    const cells = everyone.map((player) => held(player, name));
    return rows(`counter ${name}`, title, cells, isOpen && counters[name].text);
  };
  const award = (/** @type {Standing} */ standing) => {
    /** @type {Thing} */
    const thing = { kind: "award", index: standing.award };
    const [isOpen, { title, text }] = [is(state.marked, "award", thing.index), awards[thing.index]];
    const name = button(title, () => mark(thing), {
      "aria-expanded": isOpen,
      ...showsOnHover(thing),
    });
    const note = standing.progress
      ? ` The numbers are ${standing.progress.parts}.`
      : standing.counts
        ? ""
        : " The others' counts are secret.";
    const cells = everyone.map((player) => placeIn(standing, player));
    return rows(`award ${thing.index}`, name, cells, isOpen && text + note);
  };
  const bodies = [Object.keys(counters).map(counter), table().awards.map(award)];
  return h(
    "section.standings",
    { "aria-label": "Standings" },
    h("h3", {}, "Standings"),
    bodies.some((body) => body.length) &&
      h(
        "table",
        {},
        headings(),
        bodies.map((body) => h("tbody", {}, body)),
      ),
    more("The end, and who wins", `${topics.ending} ${topics.winning}`),
  );
}
