// The final score, where each point came from, and the file for the designer.

import { h } from "../dom.js";
import { saveRecord } from "../moves.js";
import { badge, button, hint } from "../parts.js";
import { explanations, game, set, state } from "../state.js";
import { counted, nameOf, plain, signed } from "../words.js";
import { newGame } from "./dialogs.js";
import { headings } from "./players.js";

/** @import {Result} from "../types.js" */

const RATINGS = ["Dull", "So-so", "Good", "Very good", "Great"];
const COMMENT_LETTERS = 4000;

/** @param {Result} result */
function sheet({ sheet, sources }) {
  /** @type {(title: string, points: number[]) => import("../dom.js").View} */
  const row = (title, points) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      points.map((each) => h("td", {}, plain(each))),
    );
  return h(
    "table.sheet",
    {},
    headings(),
    h(
      "tbody",
      {},
      sources.map(({ key, title }) =>
        row(
          title,
          sheet.map((s) => s.points[key]),
        ),
      ),
    ),
    h(
      "tfoot",
      {},
      row(
        "Total",
        sheet.map((score) => score.total),
      ),
    ),
  );
}

/** @type {(result: Result, player: number) => import("../dom.js").View} */
const account = ({ accounts, sheet }, player) =>
  h(
    "details.account",
    { key: player, open: player === game().own?.player },
    h("summary", {}, badge(player), `${nameOf(player)}: ${counted(sheet[player].total, "point")}`),
    h(
      "ul",
      {},
      accounts[player].map(({ title, detail, points }) =>
        h(
          "li",
          {},
          h("span", {}, title, h("small", {}, detail)),
          h("b", { class: points < 0 && "loss" }, signed(points)),
        ),
      ),
    ),
  );

function opinion() {
  const { rating, comment, isSaved } = state.opinion;
  const change = (/** @type {object} */ changes) =>
    set({ opinion: { ...state.opinion, ...changes, isSaved: false } });
  const star = (/** @type {string} */ word, /** @type {number} */ place) =>
    h(
      "label.star",
      { class: place < rating && "on", title: word },
      h("input", {
        type: "radio",
        name: "rating",
        checked: rating === place + 1,
        "aria-label": `${place + 1} of ${RATINGS.length}: ${word}`,
        onchange: () => change({ rating: place + 1 }),
      }),
      "★",
    );
  return h(
    "div.opinion",
    {},
    h("fieldset", {}, h("legend", {}, "How was the map?"), RATINGS.map(star), RATINGS[rating - 1]),
    h("textarea", {
      rows: 2,
      maxlength: COMMENT_LETTERS,
      "aria-label": "Comment",
      placeholder: "What was fun, and what was not?",
      value: comment,
      oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) =>
        change({ comment: target.value }),
    }),
    button("Save the game for the designer", saveRecord, { class: "primary" }),
    hint(
      isSaved
        ? "Saved among your downloads. Send that file to the designer."
        : "You get one file to send. It holds the moves, the names and what you write here.",
    ),
  );
}

/** @param {Result} result */
export const finalScore = (result) => [
  result.tie_breaks.length > 0 && hint(`A tie was broken. ${explanations().topics.winning}`),
  sheet(result),
  opinion(),
  result.accounts.map((_, player) => account(result, player)),
  hint(`Seed ${game().seed}`),
  state.lobby && button("New game", newGame),
];
