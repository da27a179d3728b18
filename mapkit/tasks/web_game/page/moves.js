// Takes in the game, shows the others' moves one at a time, and sends the player's own.

import { follow, showWhole } from "./board/board.js";
import { Refusal } from "./places/requests.js";
import { game, set, state } from "./state.js";
import { sentence } from "./words.js";

/** @import {Action, Game, Place, Seat} from "./types.js" */

// How long a move stays on the screen before the next, at the usual pace.
const PAUSE_MS = { small: 600, building: 1400 };
// A second press this soon after a move is the other half of a double click.
const DOUBLE_PRESS_MS = 350;
const PACE_KEY = "mapkit pace";

/** @type {Place} */
let place;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextStep;

/** @param {Place} where */
export async function begin(where) {
  place = where;
  try {
    state.pace = Number(localStorage.getItem(PACE_KEY) ?? 1);
  } catch {
    // With no storage, the pace is the usual one.
  }
  const drawn = fetchArt();
  set({ lobby: await place.lobby() });
  take((await place.hasGame?.()) === false ? null : await place.call("game"));
  place.watch(take);
  await drawn;
}

async function fetchArt() {
  const asked = state.game?.id;
  try {
    const art = await place.art();
    if (!place.mapCanChange || !asked || asked === state.game?.id) set({ art, rules: null });
  } catch (error) {
    // A map with errors has no board, and the lobby says so.
    if (!place.mapCanChange || state.game) throw error;
  }
}

/** @param {Game | null} next */
function take(next) {
  const last = state.game;
  const isSame = last && next && last.id === next.id;
  if (isSame && (next.step < last.step || next.moment === last.moment)) return;
  if (state.hasAsked && !isSame && (last || next)) changeGame(next);
  const offer = (/** @type {Game | null} */ each) =>
    each?.own?.offer.map((one) => one.ticket) ?? [];
  if (!isSame || String(offer(last)) !== String(offer(next))) set({ kept: new Set(offer(next)) });
  if (next?.own?.player !== last?.own?.player) set({ chosen: null, marked: null, hovered: null });
  set({ game: next, hasAsked: true });
  if (!isSame || state.pace === 0) return skip();
  // A move that has no frame is too old to be shown.
  set({ shown: Math.max(state.shown, (next.frames[0]?.step ?? next.step) - 1) });
  if (nextStep === undefined) showNext();
}

/** @param {Game | null} next */
function changeGame(next) {
  set({ opinion: { rating: 0, comment: "", isSaved: false }, tab: "play", dialog: null });
  showWhole();
  if (!place.mapCanChange || (next && next.fingerprint === state.art?.fingerprint)) return;
  if (next) set({ art: null });
  queueMicrotask(() => fetchArt().catch(complain));
  place.lobby().then((lobby) => set({ lobby }), complain);
}

function showNext() {
  nextStep = undefined;
  if (state.shown >= game().step) return;
  set({ shown: state.shown + 1 });
  const lines = game().log.filter((line) => line.step === state.shown);
  const isOwn = lines[0]?.mover === game().own?.player;
  const builds = lines.find((line) => line.track !== undefined || line.city);
  if (builds && !isOwn) follow(builds);
  if (state.shown === game().step) return arrive();
  const pause = builds ? PAUSE_MS.building : PAUSE_MS.small;
  nextStep = setTimeout(showNext, pause * state.pace);
}

export function skip() {
  clearTimeout(nextStep);
  nextStep = undefined;
  set({ shown: state.game?.step ?? 0 });
  arrive();
}

/** The screen has caught up with the game. */
function arrive() {
  if (!state.game?.result) return;
  set({ tab: "play", chosen: null, marked: null });
  showWhole();
}

/** @param {number} pace */
export function setPace(pace) {
  set({ pace });
  try {
    localStorage.setItem(PACE_KEY, String(pace));
  } catch {
    // It then holds until the page is closed.
  }
}

/** @param {unknown} error */
export function complain(error) {
  const text = sentence(error instanceof Error ? error.message : String(error));
  set(error instanceof Refusal && error.status === 403 ? { failure: text } : { complaint: text });
}

/** @type {(name: string, values: object) => Promise<void>} */
async function send(name, values) {
  if (state.isBusy) return;
  set({ isBusy: true, complaint: null });
  const pause = new Promise((go) => setTimeout(go, DOUBLE_PRESS_MS));
  try {
    const next = await place.call(name, values);
    set({ chosen: null, marked: null, hovered: null });
    take(next);
  } catch (error) {
    const isStale = error instanceof Refusal && error.status === 409;
    // After a lost answer, what moved the game on may have been this very call.
    if (!isStale || !error.wasRepeated) complain(error);
    if (isStale) await place.call("game").then(take, complain);
  }
  await pause;
  set({ isBusy: false });
}

/**
 * A click handler that sends a call; none while one cannot be sent.
 * @type {(name: string, values: object) => ((event: MouseEvent) => void) | null}
 */
const sender = (name, values) =>
  state.isBusy ? null : (event) => event.detail !== 2 && send(name, values);

/** @param {Action | undefined} action */
export const playing = (action) =>
  action ? sender("move", { moment: game().moment, action: action.action }) : null;

export const handingOver = () => sender("hand_over", { moment: game().moment });

/** @param {{seats: Seat[], seed: string | null, variant?: string}} choices */
export const startGame = (choices) => send("start_game", { ...choices, replacing: "" });

/** @param {string} id */
export async function endGame(id) {
  while (state.isBusy) await new Promise((go) => setTimeout(go, 50));
  await send("end_game", { game: id });
}

export function openRules() {
  set({ dialog: "rules" });
  if (!state.rules) place.rules().then((rules) => set({ rules }), complain);
}

export async function saveRecord() {
  const { rating, comment } = state.opinion;
  try {
    const { text } = await place.call("record", { rating: rating || null, comment });
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    const download = `${state.art?.file_stem}-game-${game().id}.json`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    set({ opinion: { ...state.opinion, isSaved: true } });
  } catch (error) {
    complain(error);
  }
}
