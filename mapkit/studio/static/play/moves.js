// The game in progress, and the calls that move it on. The server decides what is legal.

import { call, complain } from "../api.js";
import { redraw, set, store } from "../store.js";
import { pictureOf } from "../viewport.js";

const INKS = [
  "#d81b60",
  "#0d47a1",
  "#00897b",
  "#ef6c00",
  "#5e35b1",
  "#546e7a",
  "#827717",
  "#5d4037",
];

// What this screen has picked, but not yet played.
export const picked = { target: null, tickets: new Set(), pointed: null };
export const art = { game: null, board: null, cards: {} };
let isSending = false;

export const inkOf = (player) => INKS[player];
export const nameOf = (player) => store.game.seats[player].name;
export const actionsOf = (kind) =>
  store.game.own?.actions.filter((action) => action.kind === kind) ?? [];

export function pick(changes) {
  Object.assign(picked, changes);
  redraw();
}

export function resumeGame(game) {
  set({ game });
  pick({
    target: null,
    tickets: new Set(game?.own?.offer.map((each) => each.ticket)),
    pointed: null,
  });
  if (game && art.game !== game.id) fetchArt(game.id).catch(complain);
}

async function fetchArt(game) {
  Object.assign(art, { game, board: null });
  const { board, cards } = await call("game_art");
  if (art.game === game)
    Object.assign(art, { cards, board: { ...board, picture: pictureOf(board) } });
  redraw();
}

async function send(name, values) {
  if (isSending) return;
  isSending = true;
  try {
    resumeGame(await call(name, values));
  } catch (error) {
    complain(error);
    if (error.status === 409) resumeGame(await call("game"));
  } finally {
    isSending = false;
  }
}

export const startGame = (seats) => send("start_game", { seats, variant: store.variant });
export const move = ({ action }) => send("move", { moment: store.game.moment, action });
export const handOver = () => send("hand_over", { moment: store.game.moment });
export const endGame = () => send("end_game");
