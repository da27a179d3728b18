// What the person at the screen has to decide now, or has asked to see.

import { choose } from "../board/board.js";
import { h } from "../dom.js";
import { handingOver, playing, skip } from "../moves.js";
import { badge, button, counterTitle, fan, hint, iconButton, more } from "../parts.js";
import { actionsOf, art, explanations, game, isMyTurn, isReplaying } from "../state.js";
import { result, state, table } from "../state.js";
import { counted, nameOf, placeName, trackName, under } from "../words.js";
import { aboutCity, aboutTrack, payments } from "./building.js";
import { aboutPlayer } from "./players.js";
import { finalScore } from "./result.js";
import { ticketChoice } from "./tickets.js";

/** @import {Child, View} from "../dom.js" */
/** @import {Thing} from "../state.js" */
/** @import {Own, Payment} from "../types.js" */

/** @type {(kind: string, title: string, body: Child, closes?: boolean) => View} */
export const panel = (kind, title, body, closes = false) =>
  h(
    "section.decision",
    { key: `${kind} ${title}`, class: kind, "aria-label": title },
    h(
      "header",
      {},
      h("h2", { tabindex: -1 }, title),
      closes && iconButton("close", "Close", () => choose(null)),
    ),
    body,
  );

const trackAt = (/** @type {number} */ index) => art().board.tracks[index];

/** @param {Payment} payment */
function extraCost({ track, owed, color, revealed }) {
  const special = explanations().specials[trackAt(track).special ?? ""];
  return panel("asking", `${special.title}: ${owed} more ${color} to pay`, [
    h("p.revealed", {}, `Turned over for ${trackName(trackAt(track))}:`, fan(revealed)),
    payments(actionsOf("pay")) || hint("You do not hold the cards for that."),
    button("Take my cards back, and end my turn", playing(actionsOf("withdraw")[0])),
    more("Why", special.text),
  ]);
}

/** @param {Payment} payment */
function substituting({ track, owed }) {
  const options = actionsOf("substitute").map((one) => ({ ...one, cards: { [`${one.card}`]: 1 } }));
  const title = `${trackName(trackAt(track))} takes ${counted(owed, "more card")}, of any kind`;
  return panel("asking", title, payments(options));
}

/** @param {Own} own */
function choosing({ choice, counters }) {
  const city = choice?.city;
  const options = actionsOf("choose").map((action) => {
    const name = action.counter ?? "";
    const left = under(city ? table().tokens[city] : table().stocks, name);
    const facts = [`you hold ${counters[name]}`, left !== undefined && `${left} there`];
    const label = [counterTitle(name), h("small", {}, facts.filter(Boolean).join(" · "))];
    return button(h("span", {}, label), playing(action), { class: "payment", key: name });
  });
  const where = city ? `from ${placeName(city)}` : `for ${trackName(trackAt(choice?.track ?? 0))}`;
  const rules = actionsOf("choose").map(({ counter = "" }) => explanations().counters[counter]);
  return panel("asking", `Take one ${where}`, [
    h("div.payments", {}, options),
    rules.map(({ title, text }) => more(title, text)),
  ]);
}

/** @param {Thing} thing */
function about({ kind, index }) {
  if (kind === "track")
    return panel("about", trackName(trackAt(index)), aboutTrack(trackAt(index)), true);
  if (kind === "player") return panel("about", nameOf(index), aboutPlayer(index), true);
  const city = art().board.cities[index];
  return panel("about", placeName(city.name), aboutCity(city), true);
}

/** Several people at one screen must pass it on. On a host, each has their own. */
function passingOn() {
  const next = table().current_player;
  const { own } = game();
  if (!state.lobby || isReplaying() || own?.player === next) return null;
  const pass = (/** @type {string} */ label) => button(label, handingOver(), { class: "primary" });
  if (own)
    return panel(
      "passing",
      "Your turn is over",
      pass(`Hide my cards, and pass to ${nameOf(next)}`),
    );
  return panel("passing", `Pass the screen to ${nameOf(next)}`, [
    hint("All cards and tickets are hidden."),
    pass(`I am ${nameOf(next)}: show my cards`),
  ]);
}

/** @returns {View | null} */
export function decision() {
  const { own } = game();
  const ended = result();
  if (state.chosen) return about(state.chosen);
  if (ended) return panel("result", ended.verdict, finalScore(ended));
  if (!own || !isMyTurn()) return passingOn();
  const { phase } = table();
  if (phase === "keep tickets") return panel("keeping", "Choose your tickets", ticketChoice(own));
  if (phase === "choose") return choosing(own);
  if (own.payment) return (phase === "substitute" ? substituting : extraCost)(own.payment);
  const [pass] = actionsOf("pass");
  const passing = button("Pass", playing(pass), { class: "primary" });
  return pass ? panel("asking", "There is nothing that you can do", passing) : null;
}

/** Every route and city by name, for a keyboard, or for one that is hard to find. */
function finder() {
  const { tracks, cities } = art().board;
  const affordable = new Set(actionsOf("claim").map((action) => action.track));
  const routes = (/** @type {boolean} */ can) =>
    tracks
      .filter((track) => affordable.has(track.index) === can)
      .map((t) => [`track ${t.index}`, `${trackName(t)} (${t.length} ${t.color})`]);
  /** @type {(label: string, options: string[][]) => Child} */
  const group = (label, options) =>
    options.length > 0 &&
    h(
      "optgroup",
      { label, key: label },
      options
        .sort((a, b) => a[1].localeCompare(b[1]))
        .map(([value, text]) => h("option", { value }, text)),
    );
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const [kind, index] = target.value.split(" ");
    choose(kind === "track" || kind === "city" ? { kind, index: Number(index) } : null);
  };
  const { chosen } = state;
  const value = chosen && chosen.kind !== "player" ? `${chosen.kind} ${chosen.index}` : "";
  return h(
    "select.finder",
    { "aria-label": "Find a route or a city", value, onchange },
    h("option", { value: "" }, "Find…"),
    group("You can claim", routes(true)),
    group("Routes", routes(false)),
    group(
      "Cities",
      cities.map((city) => [`city ${city.index}`, placeName(city.name)]),
    ),
  );
}

/** @returns {[string, string]} */
function promptWords() {
  const { phase, current_player } = table();
  const mover = nameOf(current_player);
  if (result()) return ["The game is over", ""];
  if (!isMyTurn()) {
    const { own } = game();
    if (isReplaying() || state.lobby || !own) return [`${mover}'s turn`, ""];
    return [`Waiting for ${mover}`, `You are ${nameOf(own.player)}.`];
  }
  if (phase === "next card")
    return ["Take one more card", "From the deck, or one that lies face up."];
  const ways = [
    "Take cards",
    actionsOf("claim").length > 0 && "pick a lit route",
    actionsOf("station").length > 0 && "pick a city for a station",
    actionsOf("tickets").length > 0 && "draw tickets",
  ].filter(Boolean);
  const list = ways.join(", ").replace(/, ([^,]*)$/, " or $1.");
  return [`Your turn, ${mover}`, phase === "turn" ? list : ""];
}

export function prompt() {
  const [title, advice] = promptWords();
  const { current_player, last_turns } = table();
  return h(
    "section.prompt",
    { class: isMyTurn() && "mine" },
    !result() && badge(current_player),
    h(
      "div",
      { tabindex: -1, role: "status" },
      h("b", {}, title),
      last_turns !== null && !result() && h("span.last-round", {}, "Last round"),
      advice && h("small", {}, advice),
    ),
    isReplaying() ? button("Skip", skip, { key: "skip" }) : finder(),
  );
}
