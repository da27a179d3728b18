// The marks over the board while it is edited: what is selected, and what is being dragged.

import { s } from "../dom.js";
import { band, cityNamed, cityTarget, glow, ring, spotlight, trackTarget } from "../marks.js";
import { asList, entries, store } from "../store.js";
import { paintMarks } from "./paint.js";

export function overlay() {
  const { board } = store;
  if (!board?.cities) return [];
  return [
    s(
      "g",
      {},
      store.tool === "paint"
        ? paintMarks(board)
        : highlight(board, store.pointed ?? store.selected ?? {}),
    ),
    s(
      "g",
      {},
      board.tracks.map((track) => trackTarget(board, track)),
    ),
    s(
      "g",
      {},
      board.cities.map((city) => cityTarget(board, city)),
    ),
    s("g", {}, store.origin && ring(board, store.origin.at, "selected"), ghost(board)),
  ];
}

function highlight(board, { key, index }) {
  const entry = key && entries(key)[index];
  if (!entry) return null;
  if (key === "cities")
    return board.cities
      .filter((city) => city.index === index)
      .map((city) => ring(board, city.at, "selected"));
  if (key === "routes") {
    return glow(
      board,
      board.tracks.filter((track) => track.index === index),
      "chosen",
    );
  }
  if (key === "tickets") {
    const journeys = store.map.routes.journeys[index] ?? [];
    const ends = [entry.from, entry.to, ...asList(entry.destinations).map((goal) => goal?.to)];
    return (
      entry.problem === undefined &&
      spotlight(
        board,
        journeys.flatMap((each) => each.tracks),
        journeys.flatMap((each) => each.cities),
        ends,
      )
    );
  }
  return key === "bonus_lines"
    ? line(board, asList(entry.via))
    : spotlight(board, [], asList(entry.ends ?? entry.cities));
}

function line(board, via) {
  const stretches = via.slice(1).map((city, n) => [via[n], city]);
  const tracksOn = ([a, b]) =>
    board.tracks.filter((t) => (t.from === a && t.to === b) || (t.from === b && t.to === a));
  const gaps = stretches
    .filter((ends) => tracksOn(ends).length === 0)
    .map((ends) => ends.map((name) => cityNamed(board, name)?.at));
  return [
    spotlight(
      board,
      stretches.flatMap(tracksOn).map((track) => track.index),
      via,
    ),
    gaps
      .filter((ends) => ends.every(Boolean))
      .map((ends) => band(board, ends, "gap", { "stroke-width": 3 })),
  ];
}

function ghost(board) {
  const { gesture, origin } = store;
  if (!gesture) return null;
  const { city, track, at } = gesture;
  const thread = (name) =>
    band(board, [cityNamed(board, name)?.at ?? at, at], "thread", { "stroke-width": 2.5 });
  if (track) return [thread(track.from), thread(track.to), ring(board, at, "ghost", { r: 3 })];
  if (!city) return origin && thread(origin.name);
  const touching = board.tracks.filter((each) => [each.from, each.to].includes(city.name));
  return [
    touching.map((each) => thread(each.from === city.name ? each.to : each.from)),
    ring(board, at, "ghost", { r: board.radius }),
  ];
}
