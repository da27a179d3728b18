// Playing the open map, on the page that `host` and the static site also use.

import { address } from "./api.js";
import { h } from "./dom.js";

export const playMode = () =>
  h(
    "main",
    { key: "play", class: "playing" },
    h("iframe", { src: address("play/"), title: "Game" }),
  );
