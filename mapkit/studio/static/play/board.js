// The game on the board: trains, stations, the routes that can be claimed, and the tickets.

import { s } from "../dom.js";
import {
  band,
  cityNamed,
  cityTarget,
  glow,
  parseMark,
  ring,
  spaces,
  spotlight,
  trackTarget,
} from "../marks.js";
import { store } from "../store.js";
import { viewport } from "../viewport.js";
import { endsOf } from "../words.js";
import { actionsOf, art, inkOf, nameOf, pick, picked } from "./moves.js";

const endsOfTicket = (ticket) => [ticket.from, ...ticket.destinations.map((goal) => goal.to)];

function trains(board, track, owner) {
  const middle = (corners) => [0, 1].map((axis) => (corners[0][axis] + corners[2][axis]) / 2);
  const number = ([x, y]) => s("text", { x, y, "font-size": board.space * 1.05 }, owner + 1);
  return s(
    "g",
    { class: "trains", vars: { ink: inkOf(owner) } },
    spaces(track, "outline"),
    spaces(track, "wagons"),
    track.spaces.map(middle).map(number),
  );
}

function station(board, [name, owner]) {
  const [x, y] = cityNamed(board, name).at;
  const transform = `translate(${x} ${y}) scale(${board.radius / 5})`;
  return s("path", {
    class: "station",
    d: "M-6 6V-2L0 -8L6 -2V6Z",
    transform,
    vars: { ink: inkOf(owner) },
  });
}

function journeys(board, tickets) {
  const threads = (ticket) => {
    const [start, ...ends] = endsOfTicket(ticket).map((place) =>
      board.places[place].map((name) => cityNamed(board, name).at),
    );
    const isSimple = start.length === 1 && ends.flat().length === 1;
    return [
      isSimple && band(board, [start[0], ends[0][0]], "journey", { "stroke-width": 1.6 }),
      [...start, ...ends.flat()].map((at) => ring(board, at, "goal")),
    ];
  };
  return tickets.filter((ticket) => ticket.destinations && !ticket.completed).map(threads);
}

function marks(board) {
  const { table, own, result } = store.game;
  const affordable = new Set(actionsOf("claim").map((action) => action.track));
  const { target, pointed } = picked;
  const chosen = target?.key === "routes" ? target.index : own?.payment?.track;
  const free = board.tracks.filter((track) => table.owners[track.index] === null);
  const tip = (track) =>
    s(
      "title",
      {},
      `${endsOf(track)}: ${table.owners[track.index] === null ? `${track.length} ${track.color}` : nameOf(table.owners[track.index])}`,
    );
  const offered = own?.offer.filter((ticket) => picked.tickets.has(ticket.ticket)) ?? [];
  const lit = free.filter((track) => affordable.has(track.index));
  return [
    s(
      "g",
      {},
      free.filter((track) => !lit.includes(track)).map((track) => spaces(track, "beyond")),
    ),
    glow(board, lit, "affordable"),
    s(
      "g",
      {},
      board.tracks
        .filter((track) => !free.includes(track))
        .map((track) => trains(board, track, table.owners[track.index])),
    ),
    s(
      "g",
      {},
      Object.entries(table.stations).map((each) => station(board, each)),
    ),
    s("g", {}, own && !result && journeys(board, [...own.tickets, ...offered])),
    s("g", {}, pointed?.destinations && spotlight(board, pointed.way ?? [], endsOfTicket(pointed))),
    s(
      "g",
      {},
      chosen !== undefined && glow(board, [board.tracks[chosen]], "chosen"),
      target?.key === "cities" && ring(board, board.cities[target.index].at, "selected"),
    ),
    s(
      "g",
      {},
      board.tracks.map((track) => trackTarget(board, track, tip(track))),
    ),
    s("g", {}, store.game.has_stations && board.cities.map((city) => cityTarget(board, city))),
  ];
}

export const gameBoard = () =>
  viewport(art.board.picture, marks(art.board), {
    onclick: (mark) => pick({ target: parseMark(mark) }),
  });
