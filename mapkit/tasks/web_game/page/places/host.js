// The game runs on a host. This page's own address holds the secret of one seat.

import { set, state } from "../state.js";
import { request, whileSending } from "./requests.js";

/** @import {Place} from "../types.js" */

/** @type {Place} */
export const place = {
  call: (name, values = {}) => request(`api/${name}`, () => values, whileSending(name)),
  art: () => request("art.json"),
  rules: () => request("rules.json"),
  lobby: async () => null,
  async watch(take) {
    // The host answers when something happens. After a break in the line, it is asked at once.
    const since = (/** @type {boolean} */ again) => ({ after: again ? null : state.game?.moment });
    try {
      while (!state.game?.result) take(await request("api/game", since));
    } catch {
      set({ failure: "This game is no longer hosted here. Ask the host for a new link." });
    }
  },
};
