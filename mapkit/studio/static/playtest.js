// Bot games: their figures and findings, and the result painted on the board.

import { address, complain, runJob, stopJob } from "./api.js";
import {
  button,
  choice,
  errorsNotice,
  field,
  hint,
  progress,
  row,
  section,
  tabs,
  variantField,
} from "./controls.js";
import { settled } from "./document.js";
import { h } from "./dom.js";
import { showCause } from "./edit/findings.js";
import { boardView } from "./stage.js";
import { redraw, set, store } from "./store.js";
import { pictureOf, viewport } from "./viewport.js";
import { counted, titleOf } from "./words.js";

const GAMES = [200, 2000, 10000, 50000];
const settings = { games: 2000, players: null, bots: "planner" };
let running = null;

const players = () =>
  store.map.players.includes(settings.players) ? settings.players : store.map.players.at(-1);

async function run() {
  running = {};
  redraw();
  await settled();
  const { revision, file } = store.map;
  const values = {
    games: settings.games,
    players: players(),
    bots: settings.bots.split(","),
    variant: store.variant,
  };
  try {
    const result = await runJob("playtest", values, (status) => {
      running = status;
      redraw();
    });
    const pictures = result.pictures.map((each) => ({ ...each, element: pictureOf(each) }));
    if (file === store.map.file) set({ playtest: { ...result, pictures, revision, shown: 0 } });
  } catch (error) {
    complain(error);
  }
  running = null;
  redraw();
}

export function playtestNow() {
  set({ mode: "playtest" });
  if (!running) run();
}

function controls() {
  const pick = (name, read) => (value) => {
    settings[name] = read(value);
    redraw();
  };
  const styles = store.map.bots.filter((bot) => bot !== "random");
  const lineups = [
    ...store.map.bots.map((bot) => [bot, titleOf(bot)]),
    ...(styles.length > 1 ? [[styles.join(","), "A mix"]] : []),
  ];
  if (!lineups.some(([bots]) => bots === settings.bots)) settings.bots = "planner";
  const isDone = running?.total && running.done === running.total;
  return section(
    null,
    errorsNotice("before a playtest"),
    row(
      field("Players", choice(store.map.players, players() ?? "", pick("players", Number))),
      field("Bots", choice(lineups, settings.bots, pick("bots", String))),
      field(
        "Games",
        choice(
          GAMES.map((n) => [n, n.toLocaleString("en")]),
          settings.games,
          pick("games", Number),
        ),
      ),
    ),
    variantField(),
    running
      ? h(
          "div",
          { class: "running" },
          progress(running),
          h(
            "span",
            {},
            isDone ? "Painting the board…" : `${counted(running.done ?? 0, "game")} played`,
          ),
          button("Stop", () => stopJob(running.job), { disabled: !running.job }),
        )
      : button(`Play ${counted(settings.games, "game")}`, run, {
          class: "primary wide",
          symbol: "play",
          disabled: store.map.counts.error > 0,
        }),
  );
}

function advice({ message, evidence, suggestion, pointers, weight }, isCurrent) {
  return h(
    "li",
    { class: weight >= 0.3 ? "heavy" : "" },
    h("b", {}, message),
    hint(evidence),
    h("p", {}, `Try: ${suggestion}`),
    isCurrent &&
      pointers.length > 0 &&
      store.map.routes &&
      button("Show it in the editor", () => showCause({ pointer: pointers[0], in_map: true }), {
        class: "link",
      }),
  );
}

function results(test) {
  const isCurrent = test.revision === store.map.revision;
  const figure = ({ name, value, interval }) =>
    h("div", { title: `95% interval: ${interval}` }, h("dd", {}, value), h("dt", {}, name));
  return [
    section(
      "Results",
      !isCurrent && h("div", { class: "notice" }, "The map has changed since these games."),
      hint(test.conditions),
      h("dl", { class: "figures" }, test.headlines.map(figure)),
      test.notice && hint(test.notice),
      row(
        h(
          "a",
          {
            class: "button",
            href: address(`report/${test.job}`),
            target: "_blank",
            rel: "noopener",
          },
          "Open the full report",
        ),
        h(
          "a",
          { class: "button", href: address(`download/${test.job}`), download: "" },
          "Download it",
        ),
      ),
    ),
    section(
      "What to change",
      test.findings.length === 0 && hint("Nothing stands out by more than noise explains."),
      h(
        "ol",
        { class: "advice" },
        test.findings.map((each) => advice(each, isCurrent)),
      ),
    ),
  ];
}

export function playtestMode() {
  const test = store.playtest;
  const picture = test?.pictures[test.shown];
  const show = (shown) => set({ playtest: { ...test, shown } });
  return h(
    "main",
    { key: "playtest" },
    h(
      "div",
      { class: "work" },
      picture &&
        h(
          "div",
          { class: "strip" },
          tabs(
            "Pictures",
            test.pictures.map((each, n) => [n, each.title]),
            test.shown,
            show,
          ),
        ),
      h(
        "div",
        { class: `stage ${picture ? "painted" : ""}` },
        picture ? viewport(picture.element) : boardView(),
      ),
      picture && h("p", { class: "caption" }, picture.caption),
    ),
    h(
      "aside",
      {},
      h(
        "div",
        { class: "panel" },
        h("h2", {}, "Playtest"),
        controls(),
        test
          ? results(test)
          : hint(
              "Bots play the map many times over, and you see where they crowd, what they never use and what to change. You can go on editing meanwhile.",
            ),
      ),
    ),
  );
}
