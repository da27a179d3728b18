// Who sits at the table.

import { h } from "../dom.js";
import { openRules, startGame } from "../moves.js";
import { badge, button, hint, iconButton } from "../parts.js";
import { set, state } from "../state.js";
import { capital } from "../words.js";

/** @import {Lobby, Seat} from "../types.js" */
/** @typedef {{target: HTMLInputElement}} Typed */

/** @type {Seat[]} A seat with no name goes by the one that its kind suggests. */
const seats = [{ name: "", bot: null }];
const choices = { seed: new URLSearchParams(location.search).get("seed") ?? "", variant: "" };

/** @type {(seat: Seat, player: number) => string} */
const usualName = ({ bot }, player) => `${capital(bot ?? "player")} ${player + 1}`;
const addSeat = () => seats.push({ name: "", bot: "planner" });

/** @type {(change: (typed: string) => unknown) => (event: Typed) => void} */
const editing = (change) => (event) => {
  change(event.target?.value);
  set();
};

/** @type {(lobby: Lobby, seat: Seat, player: number) => import("../dom.js").View} */
function seatRow({ bots, players }, seat, player) {
  const leave = () => {
    seats.splice(player, 1);
    set();
  };
  return h(
    "li",
    {},
    badge(player),
    h("input", {
      "aria-label": `Name of player ${player + 1}`,
      maxlength: 40,
      placeholder: usualName(seat, player),
      value: seat.name,
      oninput: editing((name) => (seat.name = name)),
    }),
    h(
      "select",
      {
        "aria-label": `Player ${player + 1} is`,
        value: seat.bot ?? "",
        onchange: editing((bot) => (seat.bot = bot || null)),
      },
      h("option", { value: "" }, "A person"),
      bots.map((bot) => h("option", { value: bot }, `Bot: ${bot}`)),
    ),
    iconButton("close", `Remove player ${player + 1}`, seats.length > players[0] ? leave : null),
  );
}

/** @param {Lobby} lobby */
function options({ variants = [] }) {
  const seed = { value: choices.seed, inputmode: "numeric", pattern: "-?[0-9]{1,20}" };
  return [
    variants.length > 0 &&
      h(
        "label.field",
        {},
        "Variant",
        h(
          "select",
          { value: choices.variant, onchange: editing((name) => (choices.variant = name)) },
          ["", ...variants].map((name) => h("option", { value: name }, name || "The usual rules")),
        ),
      ),
    h(
      "details.more",
      { open: new URLSearchParams(location.search).has("seed") },
      h("summary", {}, "Deal a certain game"),
      h(
        "label.field",
        {},
        "Seed",
        h("input", { ...seed, oninput: editing((n) => (choices.seed = n)) }),
      ),
      hint("A whole number. The same seed deals the same game, here and in mapkit play."),
    ),
  ];
}

/** @param {Lobby} lobby */
export function setup(lobby) {
  const [fewest, most] = [Math.min(...lobby.players), Math.max(...lobby.players)];
  while (seats.length < fewest) addSeat();
  seats.length = Math.min(seats.length, most);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const named = seats.map((seat, player) => ({
      ...seat,
      name: seat.name.replace(/\s+/g, " ").trim() || usualName(seat, player),
    }));
    const variant = lobby.variants?.includes(choices.variant) ? choices.variant : undefined;
    startGame({ seats: named, seed: choices.seed || null, variant });
  };
  const start = { type: "submit", disabled: Boolean(lobby.refusal), "aria-disabled": state.isBusy };
  return h(
    "form",
    { onsubmit },
    hint(
      "Collect train cards, claim routes and join the places on your secret tickets. ",
      "Play against bots, with friends at this screen, or both. ",
      button("Read the rules", openRules, { class: "link" }),
    ),
    [lobby.refusal, lobby.notice].map((text) => text && h("p.refusal", {}, text)),
    h(
      "ol.seats",
      {},
      seats.map((seat, player) => seatRow(lobby, seat, player)),
    ),
    seats.length < most && button("+ Add a player", () => addSeat() && set(), { class: "link" }),
    options(lobby),
    h("div.foot", {}, h("button.primary", start, state.isBusy ? "Dealing…" : "Start the game")),
  );
}
