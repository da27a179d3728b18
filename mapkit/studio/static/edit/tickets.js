// The ticket table. Pointing at a ticket shows its shortest path on the board.

import { takesPhoto, ticketPreview } from "../card-previews.js";
import { button, choice, field, hint, numberInput, row, textInput } from "../controls.js";
import { setValue } from "../document.js";
import { h } from "../dom.js";
import { asList, entries, findingsOn, isObject, set, store } from "../store.js";
import { asText, counted } from "../words.js";
import { addTicket, append, deleteSelected, isSelected, select } from "./actions.js";
import { pairForm, placeNames } from "./places.js";
import { schemaFields } from "./schema-form.js";
import { toolButton } from "./tools.js";

const goalsOf = (ticket) =>
  ticket.destinations ? asList(ticket.destinations).map((goal) => goal ?? {}) : [ticket];

// A news item can be written in several languages, and the first is the one shown.
function newsOf({ problem }) {
  const language = isObject(problem) ? Object.keys(problem).slice(0, 1) : [];
  return {
    text: asText(language.length ? problem[language[0]] : problem),
    path: ["problem", ...language],
  };
}

function line(ticket, index) {
  const isProblem = ticket.problem !== undefined;
  const lengths = (store.map.routes.journeys[index] ?? []).map(
    (journey) => journey.length ?? "none",
  );
  const name = isProblem
    ? newsOf(ticket).text
    : `${asText(ticket.from)} – ${goalsOf(ticket)
        .map((goal) => asText(goal.to))
        .join(" / ")}`;
  const point = (pointed) => () => set({ pointed });
  const selected = isSelected("tickets", index);
  const photo = takesPhoto(["tickets", index, "image"]);
  const [finding] = findingsOn("tickets", index);
  return [
    h(
      "tr",
      {
        ...photo,
        "aria-selected": selected,
        onclick: () => select(selected ? null : { key: "tickets", index }),
        onpointerenter: point({ key: "tickets", index }),
        onpointerleave: point(null),
      },
      h(
        "td",
        {},
        h(
          "button",
          {
            type: "button",
            class: `bare ${isProblem ? "news" : ""}`,
            "aria-expanded": selected,
            onfocus: point({ key: "tickets", index }),
            onblur: point(null),
          },
          name,
        ),
        ticket.deck && h("span", { class: "badge note" }, asText(ticket.deck)),
        finding && h("span", { class: `dot ${finding.severity}`, title: finding.message }),
      ),
      h(
        "td",
        {},
        isProblem
          ? ""
          : goalsOf(ticket)
              .map((goal) => asText(goal.points))
              .join(" / "),
      ),
      h("td", {}, lengths.join(" / ")),
    ),
    selected &&
      h(
        "tr",
        { class: "opened", key: index, ...photo },
        h("td", { colspan: 3 }, editor(ticket, index)),
      ),
  ];
}

function editor(ticket, index) {
  const write = (path, value) => setValue(["tickets", index, ...path], value);
  const place = (label, path, value) =>
    field(
      label,
      choice(placeNames(), value ?? "", (name) => write(path, name)),
    );
  const goal = (each, path) =>
    row(
      place("To", [...path, "to"], each.to),
      field(
        "Points",
        numberInput(each.points, (points) => write([...path, "points"], points), {
          min: 0,
          required: true,
        }),
      ),
    );
  const { decks } = store.map.routes;
  return [
    ticket.problem === undefined
      ? [
          place("From", ["from"], ticket.from),
          goalsOf(ticket).map((each, n) =>
            goal(each, ticket.destinations ? ["destinations", n] : []),
          ),
        ]
      : field(
          "News item",
          textInput(newsOf(ticket).text, (text) => write(newsOf(ticket).path, text), {
            required: true,
          }),
        ),
    (decks.length > 1 || ticket.deck) &&
      field(
        "Deck",
        choice(decks, ticket.deck ?? "regular", (deck) => write(["deck"], deck)),
      ),
    ticketPreview(index),
    h(
      "details",
      {},
      h("summary", {}, "More"),
      schemaFields(
        store.forms.map.$defs.Ticket,
        ticket,
        { write: (path, value) => write(path, value === false ? null : value) },
        [],
        ["text", ...(ticket.problem === undefined ? ["via", "penalty"] : []), "tags", "fixed"],
      ),
    ),
    button("Delete the ticket", deleteSelected, { class: "danger", symbol: "trash" }),
  ];
}

export function ticketsPanel() {
  const tickets = entries("tickets");
  const addProblem = () => append("tickets", { problem: "Leaves on the line halt all trains." });
  return h(
    "div",
    { class: "panel", key: "tickets" },
    h(
      "div",
      { class: "buttons" },
      toolButton("tickets"),
      tickets.length > 0 && [toolButton("tune"), toolButton("fresh_tickets")],
    ),
    pairForm("ticket", placeNames(), addTicket),
    tickets.length === 0
      ? hint("No tickets yet. Add them here or on the board, or have a deck proposed.")
      : h(
          "table",
          { class: "tickets" },
          h(
            "thead",
            {},
            h(
              "tr",
              {},
              h("th", {}, counted(tickets.length, "ticket")),
              h("th", {}, "Points"),
              h("th", { title: "The fewest spaces between its ends" }, "Shortest"),
            ),
          ),
          h("tbody", {}, tickets.map(line)),
        ),
    store.map.routes.rules?.problem_tickets &&
      button("Add a problem ticket", addProblem, { class: "link", symbol: "plus" }),
  );
}
