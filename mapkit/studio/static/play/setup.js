// Who sits at the table.

import {
  button,
  choice,
  errorsNotice,
  form,
  hint,
  iconButton,
  submit,
  textInput,
  variantField,
} from "../controls.js";
import { h } from "../dom.js";
import { redraw, store } from "../store.js";
import { titleOf } from "../words.js";
import { inkOf, startGame } from "./moves.js";

// A seat whose name is null goes by the name that its kind suggests.
const seats = [{ name: null, bot: null }];

const usualName = (seat, n) => (seat.bot ? `${titleOf(seat.bot)} ${n + 1}` : `Player ${n + 1}`);
const addSeat = () => seats.push({ name: null, bot: "planner" });

function seatRow(seat, n, canLeave) {
  const change = (changes) => {
    Object.assign(seat, changes);
    redraw();
  };
  const leave = () => {
    seats.splice(n, 1);
    redraw();
  };
  const kinds = [["", "A person"], ...store.map.bots.map((bot) => [bot, `Bot: ${bot}`])];
  return h(
    "li",
    { vars: { ink: inkOf(n) } },
    h("span", { class: "token" }, n + 1),
    textInput(seat.name ?? usualName(seat, n), (name) => change({ name }), {
      "aria-label": `Name of player ${n + 1}`,
      maxlength: 40,
    }),
    choice(kinds, seat.bot ?? "", (bot) => change({ bot: bot || null }), {
      "aria-label": `Player ${n + 1} is`,
    }),
    iconButton("close", `Remove player ${n + 1}`, leave, { disabled: !canLeave }),
  );
}

export function setup() {
  const { players, counts } = store.map;
  const [fewest, most] = [players[0] ?? 2, players.at(-1) ?? 2];
  while (seats.length < fewest) addSeat();
  seats.length = Math.min(seats.length, most);
  const start = () =>
    startGame(seats.map((seat, n) => ({ name: seat.name ?? usualName(seat, n), bot: seat.bot })));
  const add = () => {
    addSeat();
    redraw();
  };
  return form(
    start,
    { class: "panel", key: "setup" },
    h("h2", {}, "Play this map"),
    hint(
      "Against bots, with friends at this screen, or both. With several people, the cards are hidden between turns.",
    ),
    errorsNotice("before you play"),
    h(
      "ol",
      { class: "seats" },
      seats.map((seat, n) => seatRow(seat, n, seats.length > fewest)),
    ),
    button("Add a player", add, { class: "link", symbol: "plus", disabled: seats.length >= most }),
    variantField(),
    submit("Start the game", { class: "primary wide", disabled: counts.error > 0 }),
  );
}
