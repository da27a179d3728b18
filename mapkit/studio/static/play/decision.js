// What the person at the screen has to decide now.

import { button, choice, form, hint, submit } from "../controls.js";
import { h } from "../dom.js";
import { redraw, store } from "../store.js";
import { counted, endsOf, sentence } from "../words.js";
import { cardsInWords, fan, ticketCard } from "./cards.js";
import { actionsOf, art, handOver, move, nameOf, pick, picked } from "./moves.js";

const box = (title, ...children) =>
  h(
    "section",
    { class: "decision", key: title, "aria-label": "Your move" },
    h("h2", {}, title),
    ...children,
  );
const trackAt = (index) => art.board.tracks[index];

function payments(actions) {
  const offer = (action) => {
    const words =
      cardsInWords(action.cards) + (action.substitutes ? ` + any ${action.substitutes}` : "");
    return h(
      "button",
      {
        type: "button",
        class: "payment",
        "aria-label": `Pay ${words}`,
        onclick: () => move(action),
      },
      fan(action.cards),
      words,
    );
  };
  const locomotives = (action) => action.cards.locomotive ?? 0;
  return h(
    "div",
    { class: "payments" },
    actions.toSorted((a, b) => locomotives(a) - locomotives(b)).map(offer),
  );
}

function keeping({ offer, must_keep }) {
  const keeps = (action) =>
    action.tickets.length === picked.tickets.size &&
    action.tickets.every((each) => picked.tickets.has(each));
  const action = actionsOf("keep").find(keeps);
  const toggle = (number) => () => {
    if (!picked.tickets.delete(number)) picked.tickets.add(number);
    redraw();
  };
  return box(
    "Choose your tickets",
    hint(`Keep at least ${must_keep}. Point at one to see it on the board.`),
    offer.map((ticket) =>
      ticketCard(ticket, {
        checked: picked.tickets.has(ticket.ticket),
        onchange: toggle(ticket.ticket),
      }),
    ),
    button(`Keep ${counted(picked.tickets.size, "ticket")}`, () => move(action), {
      class: "primary wide",
      disabled: !action,
    }),
  );
}

function extraCost({ track, owed, revealed }) {
  const options = actionsOf("pay");
  return box(
    `${endsOf(trackAt(track))} costs ${owed} more`,
    h("p", { class: "revealed" }, "Turned over:", fan(revealed)),
    options.length ? payments(options) : hint("You do not have the cards for that."),
    button("Take my cards back", () => move(actionsOf("withdraw")[0])),
  );
}

function substituting({ track, owed }) {
  const options = actionsOf("substitute").map((action) => ({
    ...action,
    cards: { [action.card]: 1 },
  }));
  return box(`${endsOf(trackAt(track))} takes ${owed} more of any cards`, payments(options));
}

function paying({ key, index }) {
  const back = button("Never mind", () => pick({ target: null }));
  if (key === "cities") {
    const { name } = art.board.cities[index];
    const options = actionsOf("station").filter((action) => action.city === name);
    return box(
      `A station in ${name}`,
      hint(
        options.length
          ? "It lends you one opponent's route from here, for your tickets."
          : "You cannot build a station here now.",
      ),
      payments(options),
      back,
    );
  }
  const track = trackAt(index);
  const options = actionsOf("claim").filter((action) => action.track === index);
  const cost = [
    `${track.length} ${track.color}`,
    track.locomotives && `at least ${counted(track.locomotives, "locomotive")} among them`,
    track.special,
  ]
    .filter(Boolean)
    .join(", ");
  const refusal = sentence(store.game.own.closed[index] ?? "you do not have the cards for it yet");
  return box(
    endsOf(track),
    hint(`${cost}. ${options.length ? "Choose how to pay" : refusal}.`),
    payments(options),
    back,
  );
}

function chooser(label, key, options) {
  const choose = ({ index }) => {
    pick({ target: { key, index: Number(index) } });
    queueMicrotask(() => document.querySelector(".payment")?.focus());
  };
  const sorted = options.toSorted((a, b) => a[1].localeCompare(b[1]));
  return (
    options.length > 0 &&
    form(
      choose,
      { class: "adder" },
      choice([["", `${label}…`], ...sorted], undefined, null, {
        name: "index",
        required: true,
        "aria-label": label,
      }),
      submit("Choose"),
    )
  );
}

function turn() {
  const tracks = [...new Set(actionsOf("claim").map((action) => action.track))].map(trackAt);
  const sites = new Set(actionsOf("station").map((action) => action.city));
  const [pass] = actionsOf("pass");
  const options = [
    "Take cards",
    tracks.length > 0 && "click a lit route",
    sites.size > 0 && "click a city for a station",
  ];
  return box(
    `Your turn, ${nameOf(store.game.own.player)}`,
    hint(
      pass
        ? "There is nothing that you can do."
        : `${options.filter(Boolean).join(", ")}, or draw tickets.`,
    ),
    chooser(
      "Claim a route",
      "routes",
      tracks.map((track) => [track.index, `${endsOf(track)} (${track.length} ${track.color})`]),
    ),
    chooser(
      "Build a station",
      "cities",
      art.board.cities
        .filter((city) => sites.has(city.name))
        .map((city) => [city.index, city.name]),
    ),
    pass && button("Pass", () => move(pass), { class: "primary wide" }),
  );
}

export function decision() {
  const { own, table } = store.game;
  if (own.player !== table.current_player) {
    return box(
      "Your turn is over",
      button(`Hide my cards, and pass to ${nameOf(table.current_player)}`, handOver, {
        class: "primary wide",
      }),
    );
  }
  if (table.phase === "keep tickets") return keeping(own);
  if (table.phase === "extra cost") return extraCost(own.payment);
  if (table.phase === "substitute") return substituting(own.payment);
  if (table.phase === "next card")
    return box("Take one more card", hint("From the deck, or one that lies face up."));
  return picked.target ? paying(picked.target) : turn();
}
