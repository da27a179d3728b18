// Tickets: those that the player holds, and those on offer.

import { mark } from "../board/board.js";
import { h } from "../dom.js";
import { playing } from "../moves.js";
import { button, hint, icon, more } from "../parts.js";
import { actionsOf, explanations, game, is, isMyTurn, set, state, table } from "../state.js";
import { counted, journeyName, placeName, signed } from "../words.js";

/** @import {Thing} from "../state.js" */
/** @import {Action, Journey, Own, Ticket} from "../types.js" */

/** @type {(ticket: Journey) => [mood: string, text: string]} */
function progressOf({ completed, by_station, score, trains, penalty, destinations }) {
  const left = table().players[game().own?.player ?? 0].trains;
  const loss = `${signed(-penalty)} if it fails`;
  if (completed) return ["done", `Done${by_station ? ", by a station" : ""}: ${signed(score)}`];
  if (trains === null) return ["lost", `Cut off · ${loss}`];
  if (trains > left)
    return ["lost", `Takes ${counted(trains, "train")}, of your ${left} · ${loss}`];
  const goal = destinations.length > 1 ? "to the nearest" : "to go";
  return ["", `${trains ? `${counted(trains, "train")} ${goal}` : "Takes no trains"} · ${loss}`];
}

/** @param {Ticket} ticket */
function face(ticket) {
  if ("problem" in ticket)
    return [
      h(
        "span.words",
        {},
        h("b", {}, ticket.problem),
        h("small", {}, `Problem ticket. ${explanations().topics.problem_scores}`),
      ),
    ];
  const [mood, progress] = progressOf(ticket);
  const { destinations } = ticket;
  const values = destinations.map((goal) => goal.points);
  const prizes = destinations.map(({ to, points }) => `${placeName(to)} ${signed(points)}`);
  return [
    h(
      "span.words",
      { class: mood },
      h("b", {}, journeyName(ticket)),
      prizes.length > 1 &&
        h("small", {}, `Only the best that you reach pays: ${prizes.join(", ")}`),
      h("small.progress", {}, ticket.completed && icon("check"), progress),
    ),
    h(
      "span.points",
      { class: mood },
      [...new Set([Math.min(...values), Math.max(...values)])].join("–"),
    ),
  ];
}

/** @param {Thing} thing With a mouse, pointing is enough to see it on the board. */
export const showsOnHover = (thing) => ({
  onpointerenter: (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" && set({ hovered: thing }),
  onpointerleave: () => state.hovered && set({ hovered: null }),
});

/** @param {Ticket[]} tickets */
function rulesFor(tickets) {
  const { topics } = explanations();
  return [
    tickets.some((ticket) => "problem" in ticket) &&
      more("How problem tickets work", topics.problems),
    more("How tickets score", topics.tickets),
  ];
}

export function ownTickets() {
  const { own } = game();
  const row = (/** @type {Ticket} */ ticket) => {
    /** @type {Thing} */
    const thing = { kind: "ticket", index: ticket.ticket };
    return button(face(ticket), () => mark(thing), {
      class: "ticket",
      key: ticket.ticket,
      "aria-pressed": is(state.marked, "ticket", ticket.ticket),
      ...showsOnHover(thing),
    });
  };
  // While the others choose their first tickets, a player can study their own.
  const offer = own && !isMyTurn() ? own.offer : [];
  const tickets = [...(own?.tickets ?? []), ...offer];
  return h(
    "section.held",
    { "aria-label": "Your tickets", class: !tickets.length && "empty" },
    h("h3", {}, "Your tickets"),
    offer.length > 0 && hint("You will choose among these."),
    tickets.length ? [tickets.map(row), rulesFor(tickets)] : hint(own ? "None" : "Hidden"),
  );
}

/** @param {Own} own */
export function ticketChoice({ offer, must_keep }) {
  const { kept } = state;
  const fits = (/** @type {Action} */ { tickets = [] }) =>
    tickets.length === kept.size && tickets.every((ticket) => kept.has(ticket));
  const row = (/** @type {Ticket} */ ticket) => {
    /** @type {Thing} */
    const thing = { kind: "ticket", index: ticket.ticket };
    const toggle = () => {
      if (!kept.delete(ticket.ticket)) kept.add(ticket.ticket);
      set();
    };
    const name = "problem" in ticket ? ticket.problem : journeyName(ticket);
    const box = { type: "checkbox", checked: kept.has(ticket.ticket), onchange: toggle };
    return h(
      "div.offer",
      { key: ticket.ticket, class: !box.checked && "dropped", ...showsOnHover(thing) },
      h("label", {}, h("input", { ...box, "aria-label": `Keep ${name}` })),
      button(face(ticket), () => mark(thing), {
        class: "ticket",
        "aria-pressed": is(state.marked, "ticket", ticket.ticket),
      }),
    );
  };
  const label =
    kept.size < must_keep ? `Keep at least ${must_keep}` : `Keep ${counted(kept.size, "ticket")}`;
  return [
    hint(`Keep at least ${must_keep}. Pick one to see it on the board.`),
    offer.map(row),
    rulesFor(offer),
    h("div.foot", {}, button(label, playing(actionsOf("keep").find(fits)), { class: "primary" })),
  ];
}
