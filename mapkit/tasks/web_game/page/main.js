// The play page. The same one runs in the studio, on a host and on a static site.

import { boardView, choose, zoomButtons } from "./board/board.js";
import { h, show } from "./dom.js";
import { begin, openRules } from "./moves.js";
import { hand, market } from "./panels/cards.js";
import { decision, panel, prompt } from "./panels/decision.js";
import { dialog } from "./panels/dialogs.js";
import { caption, log, recentTurns } from "./panels/log.js";
import { players, standings } from "./panels/players.js";
import { setup } from "./panels/setup.js";
import { ownTickets } from "./panels/tickets.js";
import { button, hint, iconButton } from "./parts.js";
import { drawWith, game, isMyTurn, isReplaying, result, set, state } from "./state.js";
import { capital, sentence } from "./words.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const TABS = ["play", "tickets", "standings", "log"];
let lastAsked = "";
/** @type {Element | null} */
let lastMover = null;

const topBar = () =>
  h(
    "header.top",
    {},
    h("h1", {}, state.art?.name),
    state.art && [zoomButtons(), button("Rules", openRules)],
    iconButton("menu", "Menu", () => set({ dialog: "menu" })),
  );

function notices() {
  const { failure, offline, complaint, loading } = state;
  const lasting = failure ?? offline ?? state.game?.trouble;
  return h(
    "div.notices",
    {},
    loading !== null &&
      h("label.loading", {}, "Loading the engine…", h("progress", { value: loading, max: 1 })),
    lasting && h("p.notice", { role: "alert" }, sentence(lasting)),
    complaint &&
      h(
        "p.notice.complaint",
        { role: "alert" },
        complaint,
        iconButton("close", "Dismiss", () => set({ complaint: null })),
      ),
  );
}

/** On a small screen the panels take turns. */
function tabs() {
  const counts = { tickets: game().own?.tickets.length, log: recentTurns() };
  const tab = (/** @type {string} */ name) => {
    const count = name === "tickets" || name === "log" ? counts[name] : 0;
    const label = [capital(name), count ? h("span.count", { class: name }, count) : null];
    const open = () => set({ tab: name, marked: null, chosen: null });
    return button(label, open, { "aria-pressed": state.tab === name });
  };
  return h("nav.tabs", { "aria-label": "Panels" }, TABS.map(tab));
}

function stage(isPlaying = false) {
  const waiting = !state.lobby?.refusal && !state.failure && hint("Laying out the board…");
  return h(
    "section.stage",
    {},
    state.art ? boardView() : waiting,
    isPlaying && caption(),
    notices(),
  );
}

function layout() {
  const { art, lobby, hasAsked } = state;
  const shape = art && art.board.size[1] > art.board.size[0] ? "upright" : "lying";
  if (!state.game || !art) {
    const isNew = lobby && hasAsked && !state.game;
    const form = isNew ? panel("setup", "Play this map", setup(lobby)) : hint("Setting the table…");
    return h("main.lobby", { key: "main" }, topBar(), stage(), h("div.side", {}, form));
  }
  const asked = decision();
  const isOver = Boolean(result());
  return h(
    "main.playing",
    {
      key: "main",
      class: [shape, asked && "deciding", isOver && "over"].filter(Boolean).join(" "),
      "data-tab": state.tab,
      "data-moment": game().moment,
      "aria-busy": state.isBusy || isReplaying(),
    },
    topBar(),
    players(),
    stage(true),
    prompt(),
    !isOver && [market(), hand()],
    h("div.side", {}, asked, ownTickets(), standings(), log()),
    tabs(),
  );
}

/** @type {(selector: string) => HTMLElement | null} */
const find = (selector) => page.querySelector(selector);

function keepInView() {
  const box = page.querySelector("dialog");
  if (box && box.open !== Boolean(state.dialog)) box[box.open ? "close" : "showModal"]();
  const asked = `${state.tab} ${find(".decision h2")?.textContent}`;
  if (asked !== lastAsked) find(".side")?.scrollTo(0, 0);
  const mover = find('.player[aria-current="true"]');
  if (mover && mover !== lastMover)
    find(".players")?.scrollTo({ left: mover.offsetLeft - mover.offsetWidth, behavior: "smooth" });
  [lastAsked, lastMover] = [asked, mover];
}

/** @param {Element | null} element */
const isShown = (element) => Boolean(element?.getClientRects().length);

/** @param {Element | null} focused If it has gone, the focus moves to what is asked for next. */
function keepFocus(focused) {
  const now = document.activeElement;
  if (focused === document.body || (now !== document.body && isShown(now))) return;
  const next = ["dialog[open] .body", ".decision h2", ".prompt [tabindex]", ".frame"].map(find);
  [/** @type {HTMLElement} */ (focused), ...next].find(isShown)?.focus({ preventScroll: true });
}

function draw() {
  const focused = document.activeElement;
  show(page, [layout(), dialog()]);
  keepInView();
  keepFocus(focused);
  const isCalled = state.game && !state.lobby && isMyTurn();
  document.title = `${isCalled ? "Your turn · " : ""}${state.art?.name ?? "mapkit"}`;
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !state.dialog) choose(null);
});
// A key that is held down must not make move after move.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement)
    event.preventDefault();
});
drawWith(draw);
set();
import(`./places/${document.documentElement.dataset.place}.js`)
  .then(({ place }) => begin(place))
  .catch((error) => set({ failure: error.message }));
