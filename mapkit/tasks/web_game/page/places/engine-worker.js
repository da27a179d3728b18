// Runs mapkit's own Python under Pyodide. The first message says where both are; the rest are calls.

// Pyodide and the engine, unpacked. Only the progress bar depends on it.
const BYTES = 14_000_000;
// The rest of the bar is for starting Python.
const DOWNLOAD_SHARE = 0.8;
// Many web hosts do not know these endings, and browsers insist on the right type.
const TYPES = { ".wasm": "application/wasm", ".mjs": "text/javascript" };
const START = `
import sys, zipfile
sys.path.insert(0, "/engine.zip")
from mapkit.tasks.web_game.in_browser import Site
Site(zipfile.ZipFile("/engine.zip").read("map.pickle")).answer
`;

/** @type {Promise<(name: string, values: string, stored: string) => string> | undefined} */
let engine;
let received = 0;
let told = 0;

/** @param {unknown} error */
function fail(error) {
  const message = error instanceof Error ? error.message : String(error);
  postMessage({ failure: message.trim().split("\n").at(-1) });
}

const plainFetch = fetch;

/** @type {typeof fetch} Counts the bytes, also of the files that Pyodide fetches for itself. */
async function countingFetch(address, options) {
  const response = await plainFetch(address, options).catch(() => null);
  if (!response?.ok || !response.body) {
    const error = new Error(`${address} could not be fetched`);
    fail(error); // Pyodide would only log it, and wait for ever.
    throw error;
  }
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      const loading = Math.round(Math.min(received / BYTES, 1) * DOWNLOAD_SHARE * 100) / 100;
      if (loading > told) postMessage({ loading: (told = loading) });
      stream.enqueue(chunk);
    },
  });
  const type = Object.entries(TYPES).find(([ending]) => String(address).endsWith(ending))?.[1];
  const headers = { "Content-Type": type ?? "application/octet-stream" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

/** @param {string} address */
const moduleAt = async (address) =>
  import(URL.createObjectURL(await (await fetch(address)).blob()));

/** @param {{runtime: string, engine: string}} addresses */
async function load({ runtime, engine }) {
  self.fetch = countingFetch;
  const [loader, core, zip] = await Promise.all([
    moduleAt(`${runtime}pyodide.mjs`),
    moduleAt(`${runtime}pyodide.asm.mjs`),
    fetch(engine).then((response) => response.arrayBuffer()),
  ]);
  const python = await loader.loadPyodide({ indexURL: runtime, createPyodideModule: core.default });
  postMessage({ loading: (1 + DOWNLOAD_SHARE) / 2 });
  python.FS.writeFile("/engine.zip", new Uint8Array(zip));
  const answer = python.runPython(START);
  postMessage({ loading: null });
  return answer;
}

self.onmessage = async ({ data }) => {
  try {
    if (!engine) return await (engine = load(data));
    postMessage(JSON.parse((await engine)(data.name, JSON.stringify(data.values), data.stored)));
  } catch (error) {
    fail(error);
  }
};
