// Marks on the board. Every position in them comes from the server's layout.

import { s } from "./dom.js";

export const points = (line) => line.map((point) => point.join(",")).join(" ");
export const middleOf = (track) => track.spaces[Math.floor(track.spaces.length / 2)][0];
export const cityNamed = (board, name) => board.cities.find((city) => city.name === name);

export const ring = (board, [cx, cy], kind, props) =>
  s("circle", { class: kind, cx, cy, r: board.radius * 1.15, ...props });

export const band = (board, line, kind, props) =>
  s("polyline", {
    class: kind,
    points: points(line),
    "stroke-width": board.space * 1.15,
    ...props,
  });

export const spaces = (track, kind, props) =>
  s("path", {
    class: kind,
    d: track.spaces.map((corners) => `M${points(corners)}Z`).join(""),
    ...props,
  });

// A glow around some tracks, which leaves their own colours as they are.
export function glow(board, tracks, kind) {
  const [width, height] = board.size;
  const around = (track) =>
    spaces(track, "", { "stroke-width": board.space * 0.8, "data-lit": track.index });
  return s(
    "g",
    {},
    s(
      "mask",
      { id: `around-${kind}`, maskUnits: "userSpaceOnUse", x: 0, y: 0, width, height },
      s("rect", { width, height, fill: "white" }),
      tracks.map((track) => spaces(track, "", { fill: "black" })),
    ),
    s("g", { class: `glow ${kind}`, mask: `url(#around-${kind})` }, tracks.map(around)),
  );
}

export const trackTarget = (board, track, ...children) =>
  s(
    "polyline",
    {
      class: "hit track-target",
      key: `routes/${track.index}`,
      "data-track": track.index,
      points: points(track.line),
      "stroke-width": board.space * 1.2,
    },
    ...children,
  );

export const cityTarget = (board, city) =>
  ring(board, city.at, "hit city-target", {
    key: `cities/${city.index}`,
    r: board.radius * 1.55,
    "data-city": city.name,
  });

export function parseMark(mark) {
  const [key, index] = mark?.split("/") ?? [];
  return key ? { key, index: Number(index) } : null;
}

// Fades the board, but for some tracks and cities. A country stands for all its border ends.
export function spotlight(board, tracks, places, ends = places) {
  const citiesOf = (names) =>
    names
      .flatMap((name) => (Object.hasOwn(board.places, name) ? board.places[name] : []))
      .map((name) => cityNamed(board, name))
      .filter(Boolean);
  const lit = board.tracks.filter((track) => tracks.includes(track.index));
  const [width, height] = board.size;
  return s(
    "g",
    { class: "spotlight" },
    s(
      "mask",
      { id: "lit" },
      s("rect", { width, height, fill: "white" }),
      lit.map((track) => band(board, track.line, "opening", { "stroke-width": board.space * 1.5 })),
      citiesOf([...places, ...ends]).map((city) => ring(board, city.at, "opening-city")),
    ),
    s("rect", { class: "veil", width, height, mask: "url(#lit)" }),
    lit.map((track) => spaces(track, "on-path", { "data-path": track.index })),
    citiesOf(ends).map((city) => ring(board, city.at, "goal")),
  );
}
