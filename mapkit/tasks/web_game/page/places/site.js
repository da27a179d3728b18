// The game runs in a worker of this page's, and is kept in the browser's storage.

import { set } from "../state.js";
import { Refusal, request } from "./requests.js";

/** @import {Lobby, Place} from "../types.js" */
/** @typedef {{status: number, answer?: unknown, error?: string, stored: string}} Reply */

/** @type {Promise<Lobby & {fingerprint: string, runtime: string, engine: string}>} */
const lobby = request("lobby.json");
const folder = `mapkit ${new URL(".", location.href).pathname} `;
const key = lobby.then(({ fingerprint }) => folder + fingerprint);
const worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });

/** @type {(reply: Reply) => void} */
let onReply = () => {};
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {string | null} The game, where the browser will not store it. */
let unstored = null;

/** @param {string} cause */
function fail(cause) {
  const advice = "Check the connection and reload. It needs an up-to-date browser.";
  set({ failure: `The game's engine could not run (${cause}). ${advice}`, loading: null });
}

worker.addEventListener("error", (event) => fail(event.message || "it did not load"));
worker.addEventListener("message", ({ data }) => {
  if ("loading" in data) set({ loading: data.loading });
  else if ("failure" in data) fail(data.failure);
  else onReply(data);
});
set({ loading: 0 });
const started = lobby.then(({ runtime, engine }) => {
  const [from, zip] = [runtime, engine].map((address) => new URL(address, location.href).href);
  worker.postMessage({ runtime: from, engine: zip });
});

/** @param {string} name */
function read(name) {
  try {
    return unstored ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @type {(name: string, game: string) => void} */
function write(name, game) {
  try {
    for (const old of storedHere()) if (old !== name || !game) localStorage.removeItem(old);
    if (game) localStorage.setItem(name, game);
    unstored = null;
  } catch {
    if (unstored === null) set({ complaint: "This browser will not keep the game if you leave." });
    unstored = game;
  }
}

function storedHere() {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(folder));
  } catch {
    return [];
  }
}

/** @type {Place["call"]} */
async function ask(name, values = {}) {
  await started;
  const where = await key;
  const stored = read(where);
  /** @type {Reply} */
  const reply = await new Promise((resolve) => {
    onReply = resolve;
    worker.postMessage({ name, values, stored });
  });
  // Another tab wrote while the engine worked, so the call is judged again by what it wrote.
  if (read(where) !== stored) return ask(name, values);
  if (reply.stored !== stored) write(where, reply.stored);
  if (reply.error) throw new Refusal(reply.error, reply.status);
  return reply.answer;
}

/** @type {Place} */
export const place = {
  call(name, values) {
    const answer = queue.then(() => ask(name, values));
    queue = answer.catch(() => {});
    return answer;
  },
  art: () => request("art.json"),
  rules: () => request("rules.json"),
  async lobby() {
    const own = await key;
    const hasOlder = storedHere().some((name) => name !== own);
    const notice = "The map has changed since your last game here, so that one cannot go on.";
    return { ...(await lobby), notice: hasOlder ? notice : null };
  },
  hasGame: async () => read(await key) !== "",
  watch(take) {
    addEventListener("storage", async (event) => {
      if (event.key === (await key)) take(await place.call("game"));
    });
  },
};
