// All that the page knows. Whoever changes it calls `redraw`, or uses `set`.

export const store = {
  map: null, // The server's state of the open map.
  forms: null, // Schemas and rulesets.
  board: null,
  boardFailure: null,
  drawing: false,
  finishing: false, // The scenery has yet to follow the routes and cities.
  stale: false, // Another tab has changed the map.
  offline: false,
  pending: 0, // Edits on their way to the server.
  typing: null, // The text in the text box, until the server has it too.
  mode: "edit",
  brush: { kind: "tag", name: "" },
  panel: "board",
  tool: "select",
  selected: null, // {key: "cities", index: 3}
  pointed: null, // The same, for what the pointer rests on in a list.
  origin: null, // The first city of a route, ticket or bonus line that is being drawn.
  gesture: null,
  variant: "",
  playtest: null,
  run: null, // The playtest that is being played.
  dialog: null,
  toast: null,
};

let draw = () => {};
let due = false;

export function drawWith(drawer) {
  draw = drawer;
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

export function set(changes) {
  Object.assign(store, changes);
  redraw();
}

export function afterDrawing(action) {
  redraw();
  queueMicrotask(action);
}

const SHOWN_MS = { info: 4000, error: 10000, note: 30000 };

export function say(text, kind = "info") {
  const toast = { text, kind };
  set({ toast });
  setTimeout(() => store.toast === toast && set({ toast: null }), SHOWN_MS[kind]);
}

export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const asList = (value) => (Array.isArray(value) ? value : []);

// One of the map's lists. A broken map may hold anything there, and a faulty entry reads as empty.
export const entries = (key) => asList(store.map.data?.[key]).map((e) => (isObject(e) ? e : {}));
export const findingsOn = (key, index) =>
  store.map.findings.filter(
    (each) => each.in_map && `${each.pointer}/`.startsWith(`/${key}/${index}/`),
  );
export const namesIn = (key) =>
  entries(key)
    .map((entry) => entry.name)
    .filter((n) => typeof n === "string");
