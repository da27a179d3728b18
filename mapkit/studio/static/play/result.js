// The final score, and where each point came from.

import { hint } from "../controls.js";
import { h } from "../dom.js";
import { store } from "../store.js";
import { counted, endsOf, signed, titleOf } from "../words.js";
import { journeyOf } from "./cards.js";
import { art, inkOf, nameOf } from "./moves.js";

const SOURCES = {
  routes: "Routes claimed",
  tickets_won: "Tickets completed",
  tickets_lost: "Tickets failed",
  stations: "Stations not built",
};

function sheetTable(sheet) {
  const cells = (read) => sheet.map((score) => h("td", {}, read(score)));
  const line = (source) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, SOURCES[source] ?? titleOf(source)),
      cells((score) => score.points[source]),
    );
  const heading = (_, player) =>
    h(
      "th",
      { scope: "col", vars: { ink: inkOf(player) } },
      h("span", { class: "token", title: nameOf(player) }, player + 1),
    );
  return h(
    "table",
    { class: "sheet" },
    h("thead", {}, h("tr", {}, h("td", {}), sheet.map(heading))),
    h("tbody", {}, Object.keys(sheet[0].points).map(line)),
    h(
      "tfoot",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "row" }, "Total"),
        cells((score) => score.total),
      ),
    ),
  );
}

function account(score, player) {
  const item = (text, points) =>
    h(
      "li",
      {},
      h("span", {}, text),
      points !== undefined && h("b", { class: points < 0 ? "loss" : "" }, signed(points)),
    );
  const lines = Object.entries(store.game.table.bonus_lines).filter(([, order]) =>
    order.includes(player),
  );
  const station = ({ city, track }) =>
    item(`Station in ${city}${track === null ? "" : `, using ${endsOf(art.board.tracks[track])}`}`);
  return h(
    "details",
    { open: !store.game.seats[player].bot },
    h(
      "summary",
      { vars: { ink: inkOf(player) } },
      h("span", { class: "token" }, player + 1),
      `${nameOf(player)}: ${counted(score.total, "point")}`,
    ),
    h(
      "ul",
      { class: "account" },
      score.tickets.map((ticket) => item(journeyOf(ticket), ticket.score)),
      score.stations.map(station),
      lines.map(([name, order]) =>
        item(`Finished ${name}, as number ${order.indexOf(player) + 1}`),
      ),
      score.districts.map((name) => item(`Joined ${name}`)),
      score.grand_tours > 0 && item(counted(score.grand_tours, "grand tour")),
      item(`Longest path: ${counted(score.longest_path, "train")}`),
      score.inexact.map((search) =>
        item(`${titleOf(search)}: the best found, which may not be exact`),
      ),
    ),
  );
}

export function finalScore() {
  const { sheet, verdict, tie_breaks } = store.game.result;
  return h(
    "section",
    { class: "result", "aria-label": "Final score" },
    h("h2", {}, verdict),
    tie_breaks.length > 0 &&
      hint(`The tie is broken by: ${tie_breaks.map(titleOf).join(", then ").toLowerCase()}.`),
    sheetTable(sheet),
    sheet.map(account),
  );
}
