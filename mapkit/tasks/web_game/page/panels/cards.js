// The deck, the face-up cards and the player's hand.

import { h } from "../dom.js";
import { playing } from "../moves.js";
import { button, card, hint, icon } from "../parts.js";
import { actionsOf, explanations, game, table } from "../state.js";

/** @import {Child, View} from "../dom.js" */
/** @import {Action} from "../types.js" */

/** @type {(action: Action | undefined, label: string, key: string, ...faces: Child[]) => View} */
const pile = (action, label, key, ...faces) =>
  button(faces, playing(action), {
    class: action ? "pile" : "pile off",
    key,
    "aria-label": label,
    title: label,
  });

export function market() {
  const { face_up, deck, discards, tickets_left } = table();
  /** @type {(name: string | null, slot: number) => View} */
  const faceUp = (name, slot) =>
    pile(
      actionsOf("take").find((action) => action.slot === slot),
      name === null ? "No card lies here" : `Take the ${name} card`,
      `slot ${slot}`,
      h("span.dealt", { key: name }, name === null ? h("span.card") : card(name)),
    );
  return h(
    "section.market",
    { "aria-label": "Cards to take" },
    h("h3", { title: explanations().topics.drawing }, "Cards to take"),
    h(
      "div.piles",
      {},
      pile(actionsOf("draw")[0], "Draw from the deck", "deck", [
        card(""),
        h("span.count", {}, deck + discards),
      ]),
      face_up.map(faceUp),
      pile(actionsOf("tickets")[0], "Draw tickets", "tickets", [
        h("span.card.tickets", {}, icon("tickets"), "Tickets"),
        h("span.count", {}, tickets_left),
      ]),
    ),
  );
}

export function hand() {
  const { own } = game();
  const held = Object.entries(own?.hand ?? {}).map(([name, count]) =>
    h(
      "span.pile.dealt",
      { key: `${name} ${count}`, role: "img", title: `${count} ${name}` },
      card(name),
      h("span.count", {}, count),
    ),
  );
  return h(
    "section.hand",
    { "aria-label": "Your hand" },
    h("h3", {}, "Your hand"),
    h("div.piles", {}, held.length ? held : hint(own ? "No cards" : "Hidden")),
  );
}
