// Calls to a server. One whose answer is lost is sent again, which the server never acts on twice.

import { set } from "../state.js";

// Longer than a host keeps a watcher waiting.
const PATIENCE_MS = 35_000;
const LONGEST_PAUSE_MS = 2_000;
// What a server or a proxy says when it is worth asking again.
const PASSING = [408, 429, 502, 503, 504];

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   * @param {boolean} [wasRepeated]
   */
  constructor(message, status, wasRepeated = false) {
    super(message);
    this.status = status;
    this.wasRepeated = wasRepeated;
  }
}

/**
 * Gives the answer's JSON, however long that takes, or throws a Refusal.
 * @param {string} address
 * @param {(again: boolean) => object} [values] With them, the request is a POST.
 * @param {string} [waiting] What to say while there is no answer.
 * @returns {Promise<any>}
 */
export async function request(address, values, waiting = "No connection. Trying again…") {
  for (let tries = 0; ; tries++) {
    const reply = await attempt(address, values?.(tries > 0));
    if (reply) {
      if (tries > 0) set({ offline: null });
      if (reply.ok) return reply.data;
      const message = reply.data?.error ?? `the server answered ${reply.status}`;
      throw new Refusal(message, reply.status, tries > 0);
    }
    set({ offline: waiting });
    await new Promise((go) => setTimeout(go, Math.min(250 * 2 ** tries, LONGEST_PAUSE_MS)));
  }
}

/** @type {(address: string, values?: object) => Promise<{ok: boolean, status: number, data: any} | null>} */
async function attempt(address, values) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(values),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  try {
    const response = await fetch(address, values ? post : { cache: "no-cache" });
    const { ok, status } = response;
    if (PASSING.includes(status) || status > 504) return null;
    return { ok, status, data: await (ok ? response.json() : response.json().catch(() => null)) };
  } catch {
    return null;
  }
}

/** @type {(name: string) => string | undefined} */
export const whileSending = (name) =>
  name === "move" ? "No answer yet. Your move will count once, when there is one." : undefined;
