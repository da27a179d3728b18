// All that the page knows, and what follows from it. Whoever changes it uses `set`.

/** @import {Action, Art, Game, Line, Lobby, Rules, Table} from "./types.js" */

/** @typedef {{kind: "track" | "city" | "award" | "ticket" | "player", index: number}} Thing */
/** @typedef {{title: string, text: string, verb: string, act: () => void}} Question */

export const state = {
  /** @type {Lobby | null} */ lobby: null,
  /** @type {Art | null} */ art: null,
  /** @type {Rules | null} */ rules: null,
  /** @type {Game | null} */ game: null,
  hasAsked: false, // Whether it is known if there is a game.
  shown: 0, // The step on the screen, which trails the game's while others' moves are shown.
  isBusy: false, // A move is on its way, or was made an instant ago.
  /** @type {number | null} */ loading: null, // The share of the engine that has loaded.
  /** @type {string | null} */ offline: null,
  /** @type {string | null} */ failure: null, // Why the page cannot go on.
  /** @type {string | null} */ complaint: null,
  /** @type {Thing | null} */ chosen: null, // A track, a city or a player, with a panel.
  /** @type {Thing | null} */ marked: null, // A ticket or an award, picked out on the board.
  /** @type {Thing | null} */ hovered: null,
  /** @type {Set<number>} */ kept: new Set(),
  /** @type {"rules" | "menu" | Question | null} */ dialog: null,
  tab: "play",
  language: "",
  pace: 1,
  opinion: { rating: 0, comment: "", isSaved: false },
};

/** @type {() => void} */
let draw = () => {};
let isDue = false;

/** @param {() => void} drawer */
export function drawWith(drawer) {
  draw = drawer;
}

/** @param {Partial<typeof state>} changes */
export function set(changes = {}) {
  Object.assign(state, changes);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

// These are for use only while there is a board and a game.
export const art = () => /** @type {Art} */ (state.art);
export const game = () => /** @type {Game} */ (state.game);
export const explanations = () => art().explanations[game().seats.length];

export const isReplaying = () => state.shown < game().step;
export const result = () => (isReplaying() ? null : game().result);
export const isMyTurn = () => !isReplaying() && Boolean(game().own?.actions.length);

/** @returns {Table} */
export const table = () =>
  game().frames.find((frame) => frame.step === state.shown)?.table ?? game().table;

/** @type {(kind: string) => Action[]} */
export const actionsOf = (kind) =>
  (isMyTurn() && game().own?.actions.filter((action) => action.kind === kind)) || [];

export const linesShown = () => game().log.filter((line) => line.step <= state.shown);

/** @returns {Line[]} What the others have done since this player's last turn. */
export function linesSinceMyTurn() {
  const me = game().own?.player;
  const { turns, current_player } = table();
  const isPast = (/** @type {Line} */ line) => line.turn < turns || current_player !== me;
  const last = linesShown().findLast((line) => line.mover === me && isPast(line));
  const lines = linesShown().filter((line) => line.step > (last?.step ?? 0) && line.mover !== me);
  return me === undefined || result() ? [] : lines;
}

/** @type {(thing: Thing | null, kind: Thing["kind"], index: number) => boolean} */
export const is = (thing, kind, index) => thing?.kind === kind && thing.index === index;
