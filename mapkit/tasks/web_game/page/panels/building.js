// A route or a city: what it costs and gives, who holds it, and the ways to pay or why there is none.

import { choose } from "../board/board.js";
import { h } from "../dom.js";
import { playing } from "../moves.js";
import { badge, button, card, counterTitle, hint, more } from "../parts.js";
import { actionsOf, art, explanations, game, isMyTurn, table } from "../state.js";
import { cardsInWords, counted, nameOf, placeName, sentence, under } from "../words.js";

/** @import {Child} from "../dom.js" */
/** @import {Action, City, Effect, Track} from "../types.js" */

/** @type {(actions: Action[], note?: (action: Action) => Child) => Child} */
export function payments(actions, note = () => null) {
  const locomotives = (/** @type {Action} */ action) => action.cards?.locomotive ?? 0;
  const byThrift = [...actions].sort(
    (a, b) => (a.substitutes ?? 0) - (b.substitutes ?? 0) || locomotives(a) - locomotives(b),
  );
  const offer = (/** @type {Action} */ action) => {
    const { cards = {}, substitutes } = action;
    const words = cardsInWords(cards) + (substitutes ? ` + any ${substitutes}` : "");
    const kinds = h("span.kinds", {}, Object.keys(cards).map(card));
    return button(
      [kinds, h("span", {}, `Pay ${words.replaceAll("+ ", "+\u00a0")}`, note(action))],
      playing(action),
      {
        class: "payment",
        key: action.action,
      },
    );
  };
  return actions.length > 0 && h("div.payments", {}, byThrift.map(offer));
}

const refusal = (/** @type {string} */ why) => h("p.refusal", {}, sentence(why));

/** @param {Track} track */
function effectsOn(track) {
  const { effects } = explanations().tracks[track.index];
  return effects.filter(({ during }) => during === null || !table().lapsed.includes(during));
}

/** @param {Track} track */
const twinsOf = ({ from, to }) =>
  art().board.tracks.filter((t) => [from, to].includes(t.from) && [from, to].includes(t.to));

/** @param {Track} track */
function costOf(track) {
  const { cards_due, trains_due } = table();
  const [cards, trains] = [cards_due[track.index], trains_due[track.index]];
  const isShared = effectsOn(track).some((effect) => effect.kind === "shared");
  const color = track.color === "gray" ? "of any one colour" : track.color;
  return [
    track.special !== null && explanations().specials[track.special].title,
    `${cards} ${color}`,
    track.locomotives > 0 && `at least ${counted(track.locomotives, "locomotive")}`,
    trains !== cards && counted(trains, "train"),
    !isShared && counted(explanations().tracks[track.index].points, "point"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Effect} effect */
function shortfall({ kind, counter, quantity }) {
  const held = counter === null ? undefined : game().own?.counters[counter];
  if (!counter || !kind.startsWith("pay") || held === undefined || held >= quantity) return "";
  const { counters } = explanations();
  const { instead } = counters[counter];
  const relief = instead === null ? "" : `, so you take 1 × ${counters[instead].title} instead`;
  return ` (you hold ${held}${relief})`;
}

/** @param {Track} track What the designer's own rules come to on it. */
function ruleFacts(track) {
  const { claim_rules, tracks } = explanations();
  const holders = twinsOf(track).filter(({ index }) => !table().shared.includes(index));
  const payee = holders.map(({ index }) => table().owners[index]).find((owner) => owner !== null);
  const to = payee === undefined ? "the bank" : nameOf(payee);
  const fact = (/** @type {string} */ rule) => {
    const own = effectsOn(track).filter((effect) => effect.entry === rule);
    const texts = own.map(
      (effect) => effect.text + (effect.kind === "pay_twin" ? ` to ${to}` : "") + shortfall(effect),
    );
    return h("li", {}, h("b", {}, claim_rules[rule].title), `: ${texts.join(", ")}`);
  };
  const { offers } = tracks[track.index];
  const facts = [...new Set(effectsOn(track).map((effect) => effect.entry))].map(fact);
  if (offers) facts.push(h("li", {}, h("b", {}, "On offer"), `: one of ${offers}`));
  return facts.length > 0 && h("ul.facts", {}, facts);
}

/** @param {Track} track */
function whyNot({ index, color }) {
  const { own } = game();
  if (!own || game().result || game().table.owners[index] !== null) return null;
  if (!isMyTurn() && own.open.includes(index)) return hint("You can claim it on your turn.");
  if (!isMyTurn() || (table().phase !== "turn" && !own.open.includes(index)))
    return refusal("it is closed to you, since the track beside it is claimed");
  const useful = Object.entries(own.hand).filter(
    ([name]) => name === color || name === "locomotive",
  );
  const held =
    color === "gray" ? "" : `: you hold ${cardsInWords(Object.fromEntries(useful))} for it`;
  return refusal(own.closed[index] ?? `your cards are not enough yet${held}`);
}

/** @param {Track} track */
function oneTrack(track) {
  const owner = table().owners[track.index];
  if (owner !== null) {
    const text = table().shared.includes(track.index)
      ? `Built by ${nameOf(owner)}. It serves everyone's tickets.`
      : `Held by ${nameOf(owner)} (${track.length} ${track.color}).`;
    return h("p.holder-of", {}, badge(owner), text);
  }
  const options = actionsOf("claim").filter((action) => action.track === track.index);
  const mayRise = (/** @type {Action} */ { cards = {} }) =>
    explanations().tracks[track.index].reveals &&
    h("small", {}, `may cost more ${Object.keys(cards)[0] ?? "locomotives"}`);
  return h(
    "div.track",
    { key: track.index },
    h("p.cost", {}, costOf(track)),
    ruleFacts(track),
    options.length ? payments(options, mayRise) : whyNot(track),
  );
}

/** @param {Track} track Two tracks with the same look are the same offer. */
const lookOf = (track) =>
  JSON.stringify([costOf(track), explanations().tracks[track.index], table().owners[track.index]]);

/** @param {Track} track The tracks beside it are shown too, so that a finger need not tell them apart. */
export function aboutTrack(track) {
  const { topics, specials, claim_rules, awards } = explanations();
  const twins = twinsOf(track).filter((twin) => twin !== track);
  const tracks = [track, ...twins.filter((twin) => lookOf(twin) !== lookOf(track))];
  const free = tracks.filter(({ index }) => table().owners[index] === null);
  const kinds = [...new Set(free.flatMap(({ special }) => special ?? []))].map((s) => specials[s]);
  const rules = [...new Set(free.flatMap(effectsOn).map(({ entry }) => claim_rules[entry]))];
  const countsFor = table().awards.map(({ award }) => awards[award]);
  return [
    tracks.map(oneTrack),
    kinds.map(({ title, text }) => hint(h("b", {}, `${title}. `), text)),
    rules.map(({ title, text }) => more(title, text)),
    free.some(({ locomotives }) => locomotives > 0) && more("Ferries", topics.ferries),
    twins.length > 0 && more("Double routes", topics.doubles),
    countsFor
      .filter((award) => award.tracks.includes(track.index))
      .map(({ title, text }) => more(`Counts for ${title}`, text)),
    free.length > 0 && more("How to claim a route", topics.claiming),
  ];
}

/** @param {City} city */
function station({ name, index }) {
  const { own } = game();
  const owner = under(table().stations, name);
  if (owner !== undefined)
    return h("p.holder-of", {}, badge(owner), `${nameOf(owner)} has the city's one station.`);
  if (!own || game().result) return null;
  if (own.station_cost === null) return refusal("you have built all your stations");
  const cost = `${counted(own.station_cost, "card")}${own.station_cost > 1 ? " of one colour" : ""}`;
  const options = actionsOf("station").filter((action) => action.city === name);
  const why = own.closed_cities[index] ?? `you do not hold ${cost} that can pay for it`;
  return [
    h("p.cost", {}, `Your next station costs ${cost}`),
    !isMyTurn() ? hint("You can build it on your turn.") : payments(options) || refusal(why),
  ];
}

/** @param {City} city */
export function aboutCity(city) {
  const { topics, awards } = explanations();
  const lying = Object.entries(under(table().tokens, city.name) ?? {});
  const hasStationsAtTimes = Object.values(art().explanations).some((each) => each.topics.stations);
  // A finger that was meant for a short route often lands on its city.
  const routes = art()
    .board.tracks.filter((t) => [t.from, t.to].includes(city.name) && twinsOf(t)[0] === t)
    .map(({ index, from, to }) =>
      button(`To ${placeName(from === city.name ? to : from)}`, () =>
        choose({ kind: "track", index }),
      ),
    );
  const countries = Object.entries(art().board.places).filter(
    ([place, cities]) => place !== city.name && cities.includes(city.name),
  );
  return [
    countries.map(([country]) => hint(`For a ticket, reaching it is reaching ${country}.`)),
    lying.length > 0 && [
      h(
        "ul.facts",
        {},
        lying.map(([name, n]) => h("li", {}, counterTitle(name), `: ${n}`)),
      ),
      hint("Whoever claims a route to here takes one of these."),
    ],
    game().has_stations && [station(city), hint(topics.stations)],
    !game().has_stations &&
      hasStationsAtTimes &&
      hint(`With ${game().seats.length} players there are no stations.`),
    h("div.payments", {}, routes),
    table()
      .awards.map(({ award }) => awards[award])
      .filter((award) => award.cities.includes(city.name))
      .map(({ title, text }) => more(`Counts for ${title}`, text)),
  ];
}
