// Playing the open map: the table, and the screen that hides the cards between people.

import { call, complain, saveText } from "../api.js";
import { button, hint, row, section } from "../controls.js";
import { confirm } from "../dialogs.js";
import { h } from "../dom.js";
import { boardView, workClass } from "../stage.js";
import { store } from "../store.js";
import { waiting } from "../viewport.js";
import { counted } from "../words.js";
import { gameBoard } from "./board.js";
import { hand, market, ticketCard } from "./cards.js";
import { decision } from "./decision.js";
import { art, endGame, handOver, inkOf, nameOf } from "./moves.js";
import { finalScore } from "./result.js";
import { setup } from "./setup.js";

function players() {
  const { table, has_stations, result } = store.game;
  const player = (facts, n) => {
    const held = [
      counted(facts.trains, "train"),
      counted(facts.cards, "card"),
      counted(facts.tickets, "ticket"),
      has_stations && counted(facts.stations, "station"),
    ];
    const isMarked = result ? result.winners.includes(n) : n === table.current_player;
    return h(
      "li",
      { class: isMarked ? "current" : "", vars: { ink: inkOf(n) } },
      h("span", { class: "token" }, n + 1),
      h(
        "div",
        {},
        h("b", {}, nameOf(n)),
        h(
          "small",
          {},
          held.filter(Boolean).map((text) => h("span", {}, text)),
        ),
      ),
      h(
        "span",
        { class: "score", title: result ? "Total" : "Points for routes so far" },
        result ? result.sheet[n].total : facts.route_points,
      ),
    );
  };
  return h("ol", { class: "players", "aria-label": "Players" }, table.players.map(player));
}

function log() {
  const line = ({ player, text }) =>
    h("li", { vars: { ink: inkOf(player) } }, h("b", {}, nameOf(player)), ` ${text}`);
  return h(
    "section",
    { class: "log" },
    h("h3", {}, "Log"),
    h("ol", { "aria-label": "Log", tabindex: 0 }, store.game.log.toReversed().map(line)),
  );
}

function cover() {
  const next = store.game.table.current_player;
  return h(
    "section",
    { class: "decision cover", key: "cover", vars: { ink: inkOf(next) } },
    h("span", { class: "token" }, next + 1),
    h("h2", {}, `Pass the screen to ${nameOf(next)}`),
    hint("All cards and tickets are hidden."),
    button(`I am ${nameOf(next)}: show my cards`, handOver, { class: "primary wide" }),
  );
}

function commands() {
  const isOver = Boolean(store.game.result);
  const download = () => call("record").then(({ text, name }) => saveText(text, name), complain);
  const save = () =>
    confirm(
      "Save the game so far?",
      "The record shows every player's cards and tickets to whoever opens it.",
      "Save",
      download,
    );
  const end = () =>
    confirm("End this game?", "It cannot be continued afterwards.", "End the game", endGame);
  return row(
    button("Save the record", isOver ? download : save, { symbol: "download" }),
    isOver ? button("New game", endGame, { class: "primary" }) : button("End the game", end),
  );
}

function sidePanel() {
  const { own, result, table } = store.game;
  return h(
    "div",
    { class: "panel", key: "game" },
    !result &&
      table.last_turns !== null &&
      h("div", { class: "notice" }, "This is the last round."),
    result ? finalScore() : own ? decision() : cover(),
    !result &&
      own?.tickets.length > 0 &&
      section(
        "Your tickets",
        own.tickets.map((ticket) => ticketCard(ticket)),
      ),
    log(),
    commands(),
  );
}

export function playMode() {
  const { game } = store;
  if (!game || !art.board) {
    const stage = h("div", { class: "stage" }, game ? waiting("Setting the table…") : boardView());
    return h(
      "main",
      { key: "setup" },
      h("div", { class: "work" }, stage),
      h("aside", {}, !game && setup()),
    );
  }
  return h(
    "main",
    { key: "play", class: "playing", "data-moment": game.moment },
    h(
      "div",
      { class: workClass(art.board) },
      players(),
      h("div", { class: "stage" }, gameBoard()),
      !game.result && h("div", { class: "tray" }, market(), hand()),
    ),
    h("aside", {}, sidePanel()),
  );
}
