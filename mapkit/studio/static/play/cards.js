// Train cards and tickets, as the players see them.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { store } from "../store.js";
import { counted, signed } from "../words.js";
import { actionsOf, art, move, pick } from "./moves.js";

export const cardsInWords = (cards) =>
  Object.entries(cards)
    .map(([name, count]) => `${count} ${name}`)
    .join(" + ") || "no cards";
export const journeyOf = (ticket) =>
  ticket.problem ?? `${ticket.from} – ${ticket.destinations.map((goal) => goal.to).join(" / ")}`;

// The back of the cards has the empty name.
export const card = (name, props) =>
  h("img", { class: "card", src: art.cards[name], alt: name, draggable: "false", ...props });

export const fan = (cards) =>
  h(
    "span",
    { class: "fan" },
    Object.entries(cards).flatMap(([name, count]) =>
      Array.from({ length: count }, () => card(name)),
    ),
  );

function playable(action, label, ...children) {
  return h(
    "button",
    {
      type: "button",
      class: "bare pile",
      "aria-label": label,
      title: label,
      disabled: !action,
      onclick: () => move(action),
    },
    ...children,
  );
}

export function market() {
  const { table } = store.game;
  const slot = (name, n) =>
    name === null
      ? h("span", { class: "card" })
      : playable(
          actionsOf("take").find((each) => each.slot === n),
          `Take the ${name} card`,
          card(name),
        );
  const [draw, tickets] = [actionsOf("draw")[0], actionsOf("tickets")[0]];
  return h(
    "div",
    { class: "market" },
    h("h3", {}, "Deck and face-up cards"),
    h(
      "div",
      { class: "cards" },
      playable(
        draw,
        "Draw from the deck",
        card(""),
        h("span", { class: "count" }, table.deck + table.discards),
      ),
      table.face_up.map(slot),
      button(
        [h("b", {}, "Draw tickets"), h("small", {}, `${table.tickets_left} left`)],
        () => move(tickets),
        { class: "ticket-pile", symbol: "ticket", disabled: !tickets },
      ),
    ),
  );
}

export function hand() {
  const { own } = store.game;
  const held = Object.entries(own?.hand ?? {});
  const pile = ([name, count]) =>
    h(
      "span",
      { class: "pile", key: `${name} ${count}`, title: `${count} ${name}` },
      card(name),
      h("span", { class: "count" }, count),
    );
  return h(
    "div",
    { class: "hand", role: "group", "aria-label": "Your hand" },
    h("h3", {}, "Your hand"),
    h(
      "div",
      { class: "cards" },
      held.length ? held.map(pile) : h("p", { class: "hint" }, own ? "No cards" : "Hidden"),
    ),
  );
}

function progressOf(ticket) {
  if (ticket.problem !== undefined) return "A problem ticket";
  if (ticket.completed) return [icon("check"), `Done: ${signed(ticket.score)}`];
  return ticket.way ? `${counted(ticket.trains, "train")} to go` : "Cut off";
}

// Pointing at a ticket, or giving it the focus, shows its way on the board.
export function ticketCard(ticket, checkbox) {
  const point = (pointed) => () => pick({ pointed });
  const props = {
    onpointerenter: point(ticket),
    onpointerleave: point(null),
    onfocus: point(ticket),
    onblur: point(null),
  };
  const state = ticket.completed ? "done" : ticket.way ? "" : "lost";
  return h(
    checkbox ? "label" : "div",
    { class: `ticket ${state}`, tabindex: checkbox ? null : 0, ...props },
    checkbox &&
      h("input", { type: "checkbox", ...checkbox, onfocus: props.onfocus, onblur: props.onblur }),
    h("span", {}, h("b", {}, journeyOf(ticket)), h("small", {}, progressOf(ticket))),
    ticket.destinations &&
      h("span", { class: "points" }, ticket.destinations.map((goal) => goal.points).join(" / ")),
  );
}
