// The game on the board: trains, stations and tokens, and what the player is looking at.

import { h } from "../dom.js";
import { inkOf } from "../parts.js";
import { actionsOf, art, explanations, game, linesSinceMyTurn, state, table } from "../state.js";
import { placeName, under } from "../words.js";
import { between } from "./camera.js";

/** @import {Thing} from "../state.js" */
/** @import {City, Journey, Point, Track} from "../types.js" */

export const cityNamed = (/** @type {string} */ name) =>
  /** @type {City} */ (art().board.cities.find((city) => city.name === name));

const citiesAt = (/** @type {string} */ place) => under(art().board.places, place) ?? [];
const trackAt = (/** @type {number} */ index) => art().board.tracks[index];

/** @param {Journey} ticket */
const stopsOf = ({ from, via, destinations }) =>
  [from, ...via, ...destinations.map((goal) => goal.to)].flatMap(citiesAt);

/** @type {(thing: Thing | null) => {tracks: number[], cities: string[]}} */
function partsOf(thing) {
  const { own } = game();
  if (thing?.kind === "award") return explanations().awards[thing.index];
  if (thing?.kind === "city") return { tracks: [], cities: [art().board.cities[thing.index].name] };
  if (thing?.kind === "track") {
    const { from, to } = trackAt(thing.index);
    return { tracks: [thing.index], cities: [from, to] };
  }
  if (thing?.kind === "player") {
    const tracks = table().owners.flatMap((owner, track) => (owner === thing.index ? [track] : []));
    return { tracks, cities: [] };
  }
  const ticket = own && [...own.tickets, ...own.offer].find((t) => t.ticket === thing?.index);
  if (!ticket || "problem" in ticket) return { tracks: [], cities: [] };
  return { tracks: ticket.way ?? [], cities: stopsOf(ticket) };
}

/** @type {(thing: Thing) => Point[]} */
export function pointsOf(thing) {
  const { tracks, cities } = partsOf(thing);
  return [...tracks.flatMap((t) => trackAt(t).line), ...cities.map((name) => cityNamed(name).at)];
}

/** @type {(kind: string, track: Track) => import("../dom.js").View} */
const spaces = (kind, track) =>
  h(`path.${kind}`, { d: track.spaces.map((corners) => `M${corners.join(" ")}Z`).join("") });

/** @type {(kind: string, track: Track) => import("../dom.js").View} */
const band = (kind, { index, line }) =>
  h(`polyline.${kind}`, { key: kind + index, points: line.join(" "), "data-track": index });

/** @type {(kind: string, name: string) => import("../dom.js").View} */
function ring(kind, name) {
  const [cx, cy] = cityNamed(name).at;
  return h(`circle.${kind}`, { key: kind + name, cx, cy, r: art().board.radius * 1.25 });
}

/** @param {Track} track */
function trains(track) {
  const [owner, isShared] = [table().owners[track.index], table().shared.includes(track.index)];
  if (owner === null) return null;
  const number = (/** @type {Point[]} */ corners) => {
    const [x, y] = between(corners[0], corners[2]);
    return h("text", { x, y }, isShared ? "★" : owner + 1);
  };
  return h(
    "g.trains",
    { key: track.index, class: isShared && "shared", vars: { ink: inkOf(owner) } },
    spaces("outline", track),
    spaces("wagons", track),
    track.spaces.map(number),
  );
}

/** @param {[string, number]} built */
function station([name, owner]) {
  const transform = `translate(${cityNamed(name).at}) scale(${art().board.radius / 5})`;
  const look = { transform, d: "M-6 6V-2L0 -8L6 -2V6Z", vars: { ink: inkOf(owner) } };
  return h("path.station", { key: name, ...look });
}

/** @param {[string, Record<string, number>]} lying */
function tokens([name, counts]) {
  const [[x, y], { radius }] = [cityNamed(name).at, art().board];
  const each = Object.entries(counts).flatMap(([counter, n]) => Array(n).fill(counter));
  const reach = each.length > 1 ? radius * Math.max(0.75, each.length / 5.5) : 0;
  return each.map((counter, place) => {
    const angle = (2 * Math.PI * place) / each.length;
    const [cx, cy] = [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
    const { ink, letters } = explanations().counters[counter];
    return [
      h("circle.token", { cx, cy, r: radius * 0.66, fill: ink }),
      h("text.token", { x: cx, y: cy, "font-size": radius * 0.75 }, letters),
    ];
  });
}

/** @param {Track[]} lit They glow, but keep their own colours, and the other free tracks pale. */
function glow(lit) {
  const { size, tracks } = art().board;
  const [width, height] = size;
  return [
    tracks.filter((track) => !lit.includes(track)).map((track) => spaces("beyond", track)),
    h(
      "mask",
      { id: "around", maskUnits: "userSpaceOnUse", x: 0, y: 0, width, height },
      h("rect", { width, height, fill: "white" }),
      tracks.map((track) => spaces("hole", track)),
    ),
    h(
      "g.glow",
      { mask: "url(#around)" },
      lit.map((track) => spaces("lit", track)),
    ),
  ];
}

/** The ends of the tickets that are still to be built. */
function goals() {
  const { own, result } = game();
  const offered = own?.offer.filter((ticket) => state.kept.has(ticket.ticket)) ?? [];
  const journeys = [...(own?.tickets ?? []), ...offered].flatMap((ticket) =>
    "problem" in ticket || ticket.completed || result ? [] : [stopsOf(ticket)],
  );
  const thread = (/** @type {string[]} */ ends) =>
    ends.length === 2 &&
    h("polyline.thread", { points: ends.map((name) => cityNamed(name).at).join(" ") });
  return [journeys.map(thread), callOuts(journeys.flat())];
}

/** @param {{tracks: number[], cities: string[]}} parts Everything else fades. */
function spotlight({ tracks, cities }) {
  if (!tracks.length && !cities.length) return null;
  const [width, height] = art().board.size;
  const me = game().own?.player;
  const built = table().owners.flatMap((owner, track) => (owner === me ? [track] : []));
  const lit = [...new Set([...tracks, ...(state.chosen?.kind === "player" ? [] : built)])];
  return [
    h(
      "mask",
      { id: "lit" },
      h("rect", { width, height, fill: "white" }),
      lit.map((track) => band("opening", trackAt(track))),
      [...new Set(cities)].map((name) => ring("opening", name)),
    ),
    h("rect.veil", { width, height, mask: "url(#lit)" }),
  ];
}

/** @param {string[]} cities Their names, large enough to read however small the board is. */
function callOuts(cities) {
  const { size, radius } = art().board;
  const names = [...new Set(cities)];
  const middle = names.reduce((sum, name) => sum + cityNamed(name).at[1], 0) / names.length;
  return names.map((name) => {
    const [x, y] = cityNamed(name).at;
    const isBelow = y > middle ? y < size[1] * 0.93 : y < size[1] * 0.07;
    const side = x < size[0] * 0.13 ? "start" : x > size[0] * 0.87 ? "end" : "middle";
    const at = { x, y: y + radius * (isBelow ? 1.3 : -1.3), dy: isBelow ? "1em" : "-0.35em" };
    return [ring("pin", name), h("text.call-out", { ...at, "text-anchor": side }, placeName(name))];
  });
}

export function marks() {
  const { tracks } = art().board;
  const { own } = game();
  const { owners, stations } = table();
  const { chosen, hovered, marked } = state;
  const claims = new Set(actionsOf("claim").map((action) => action.track));
  const affordable = tracks.filter((track) => claims.has(track.index));
  const isShut = (/** @type {Track} */ { index }) =>
    own && game().table.owners[index] === null && !own.open.includes(index);
  const changes = linesSinceMyTurn();
  const isOnBoard = (/** @type {Thing | null} */ it) => it?.kind === "track" || it?.kind === "city";
  const studied = [hovered, chosen, marked].find((it) => it && !isOnBoard(it)) ?? null;
  const pointed = [chosen, hovered].filter(isOnBoard).map(partsOf);
  const inHand = own?.payment?.track ?? own?.choice?.track;
  const picked = new Set([
    ...pointed.flatMap((it) => it.tracks),
    ...(inHand == null ? [] : [inHand]),
  ]);
  return [
    h(
      "g.shut",
      {},
      tracks.filter(isShut).map((track) => spaces("shut", track)),
    ),
    h("g.affordable", {}, affordable.length > 0 && glow(affordable)),
    h(
      "g.changes",
      {},
      changes.map(({ built, track }) => built && band("changed", trackAt(track ?? 0))),
      changes.map(({ city }) => city && ring("changed", city)),
    ),
    h("g.built", {}, tracks.filter((track) => owners[track.index] !== null).map(trains)),
    h("g.stations", {}, Object.entries(stations).map(station)),
    h("g.goals", {}, goals()),
    h("g.spotlight", {}, spotlight(partsOf(studied))),
    h(
      "g.picked",
      {},
      [...picked].map((track) => spaces("picked", trackAt(track))),
    ),
    h("g.names", {}, callOuts([partsOf(studied), ...pointed].flatMap((it) => it.cities))),
    h("g.tokens", {}, Object.entries(table().tokens).map(tokens)),
  ];
}
