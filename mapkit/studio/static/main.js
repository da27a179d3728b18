import { call, complain } from "./api.js";
import { keepBoardDrawn } from "./board-drawing.js";
import { dialog, showDialog } from "./dialogs.js";
import { hasUnsent, take, watchForChanges } from "./document.js";
import { h, updateChildren } from "./dom.js";
import { editMode } from "./edit/mode.js";
import { acceptDrops } from "./importing.js";
import { onKey } from "./keys.js";
import { tameMouse } from "./mouse.js";
import { playMode } from "./play.js";
import { playtestMode } from "./playtest.js";
import { printMode } from "./print.js";
import { banner, mapName, toast, topBar } from "./shell.js";
import { startPage } from "./start.js";
import { drawWith, set, store } from "./store.js";

const MODES = { edit: editMode, playtest: playtestMode, play: playMode, print: printMode };

function draw() {
  const { map, mode } = store;
  const isOpen = Boolean(map?.revision);
  if (isOpen) keepBoardDrawn();
  const page = isOpen
    ? h(
        "div",
        {
          class: "studio",
          key: "studio",
          "aria-busy": Boolean(store.pending || store.drawing),
          "data-finishing": store.finishing,
        },
        topBar(),
        banner(),
        MODES[mode](),
      )
    : map && startPage();
  updateChildren(document.getElementById("app"), [page ?? new Comment(), dialog(), toast()]);
  showDialog();
  document.title = isOpen
    ? `${map.saved ? "" : "• "}${mapName()} – mapkit studio`
    : "mapkit studio";
  if (isOpen && location.hash !== `#${mode}`) history.replaceState(null, "", `#${mode}`);
}

async function start() {
  const mode = location.hash.slice(1);
  const [forms, map] = await Promise.all([call("forms"), call("state")]);
  set({ forms });
  take(map);
  if (Object.hasOwn(MODES, mode)) set({ mode });
  watchForChanges();
  acceptDrops();
  tameMouse();
  window.addEventListener("keydown", onKey);
  window.addEventListener("beforeunload", (event) => hasUnsent() && event.preventDefault());
}

drawWith(draw);
start().catch(complain);
