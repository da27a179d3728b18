// For a town that the gazetteer cannot place by its name alone, the places that it may mean.

import { button, hint } from "./controls.js";
import { h } from "./dom.js";
import { redraw } from "./store.js";

/** @typedef {{name: string, lat: number, lon: number, country: string, population: number}} Town */

/**
 * @param {Record<string, Town[]>} unplaced By the name as it was typed.
 * @param {Record<string, Town>} chosen The same. A click adds to it.
 * @param {() => void} onchoose
 */
export function townChoices(unplaced, chosen, onchoose) {
  /** @type {(name: string, town: Town) => Element} */
  const candidate = (name, town) => {
    const choose = () => {
      chosen[name] = town;
      onchoose();
      redraw();
    };
    const isChosen = chosen[name]?.lat === town.lat && chosen[name]?.lon === town.lon;
    return button(described(town), choose, { class: "chip", "aria-pressed": isChosen });
  };
  return Object.entries(unplaced).map(([name, towns]) =>
    h(
      "fieldset",
      { class: "town-choice" },
      h("legend", {}, towns.length ? `Which is “${name}”?` : `“${name}” is not known.`),
      towns.length
        ? h(
            "div",
            { class: "buttons" },
            towns.map((town) => candidate(name, town)),
          )
        : hint("Correct its name, or give it a latitude and a longitude."),
    ),
  );
}

/** @param {Town} town */
function described({ name, lat, lon, country, population }) {
  const north = `${Math.abs(lat).toFixed(2)}°${lat < 0 ? "S" : "N"}`;
  const east = `${Math.abs(lon).toFixed(2)}°${lon < 0 ? "W" : "E"}`;
  return `${name}, ${country}: ${population.toLocaleString("en")} people, ${north} ${east}`;
}
