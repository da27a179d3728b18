// The game runs in the studio, whose page holds this one in a frame.

import { Refusal, request, whileSending } from "./requests.js";

/** @import {Place} from "../types.js" */

/** @type {Place["call"]} */
async function call(name, values = {}) {
  const sent = (/** @type {boolean} */ again) => (name === "move" ? { ...values, again } : values);
  try {
    return await request(`../api/${name}`, sent, whileSending(name));
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 403) throw error;
    throw new Refusal("the studio was restarted. The game is kept: open its new address", 403);
  }
}

/** @type {Place} */
export const place = {
  call,
  mapCanChange: true,
  art: () => call("game_art"),
  rules: () => call("game_rules"),
  async lobby() {
    const { players, bots, variants, counts } = await call("state");
    const refusal = counts.error ? "Mend the map's errors under Edit before you play." : null;
    return { players: players.length ? players : [2], bots, variants, refusal };
  },
  watch(take) {
    const look = () => document.hidden || call("game").then(take, () => {});
    document.addEventListener("visibilitychange", look);
  },
};
