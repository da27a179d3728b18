// Bot games: their figures and findings, and the result painted on the board.

import { address, call, complain, followJob, stopJob } from "./api.js";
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
import { change, settled } from "./document.js";
import { h } from "./dom.js";
import { showCause } from "./edit/findings.js";
import { profileSection, toolsSection } from "./playtest-tools.js";
import { boardView } from "./stage.js";
import { redraw, say, set, store } from "./store.js";
import { pictureOf, viewport } from "./viewport.js";
import { counted, sentence, titleOf } from "./words.js";

const GAMES = [200, 2000, 10000, 50000];
const settings = { games: 2000, players: null, bots: "planner" };
let latestJob = 0;

const players = () =>
  store.map.players.includes(settings.players) ? settings.players : store.map.players.at(-1);

async function run() {
  const { file } = store.map;
  set({ run: {} });
  await settled();
  const values = {
    games: settings.games,
    players: players(),
    bots: settings.bots.split(","),
    variant: store.variant,
    advise: true,
  };
  try {
    const { job } = await call("playtest", values);
    if (file === store.map.file) follow(job);
  } catch (error) {
    complain(error);
    set({ run: null });
  }
}

// Opening another map clears `store.run`, and what is still on its way is then passed over.
async function follow(job) {
  latestJob = job;
  store.run = { job };
  const isOwn = () => store.run?.job === job;
  const show = (result) => {
    const before = store.playtest?.job === job ? store.playtest : null;
    const pictures =
      before?.pictures ?? result.pictures.map((each) => ({ ...each, element: pictureOf(each) }));
    set({ playtest: { ...result, job, pictures, shown: before?.shown ?? 0 } });
  };
  try {
    const result = await followJob(job, (status) => {
      if (!isOwn()) return;
      if (status.so_far) show(status.so_far);
      set({ run: status });
    });
    if (isOwn()) show(result);
  } catch (error) {
    if (isOwn()) complain(error);
  }
  if (isOwn()) set({ run: null });
}

export function playtestNow() {
  set({ mode: "playtest" });
  if (!store.run) run();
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
  const running = store.run;
  const isDone = running?.total && running.done === running.total;
  const played = () => `${counted(running.done ?? 0, "game")} played`;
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
            running.so_far ? "Testing suggestions…" : isDone ? "Painting the board…" : played(),
          ),
          button("Stop", () => stopJob(running.job), { disabled: !running.job }),
        )
      : button(`Play ${counted(settings.games, "game")}`, run, {
          class: "primary wide",
          symbol: "play",
          disabled: store.map.counts.error > 0,
        }),
    toolsSection(() => ({ games: settings.games, players: players() })),
  );
}

async function apply(patch) {
  const { revision } = store.map;
  if (await change("edit", { revision, kind: "patch", details: { patch } }))
    say("Applied. Undo takes it back.");
}

function advice({ message, evidence, suggestion, pointers, weight, lead, patch }, isCurrent) {
  return h(
    "li",
    { class: weight >= 0.3 ? "heavy" : "" },
    h("b", {}, message),
    hint(evidence),
    h("p", {}, `${lead}: ${suggestion}`),
    patch &&
      button("Apply it", () => apply(patch), {
        class: "primary",
        disabled: !isCurrent || store.pending > 0,
      }),
    isCurrent &&
      pointers.length > 0 &&
      store.map.routes &&
      button("Show it in the editor", () => showCause({ pointer: pointers[0], in_map: true }), {
        class: "link",
      }),
  );
}

function results(test) {
  const isCurrent = test.edition === store.map.edition;
  const figure = ({ name, value, interval }) =>
    h("div", { title: `95% interval: ${interval}` }, h("dd", {}, value), h("dt", {}, name));
  return [
    section(
      "Results",
      !isCurrent &&
        h("div", { class: "notice" }, "The map or its rules have changed since these games."),
      hint(test.conditions),
      h("dl", { class: "figures" }, test.headlines.map(figure)),
      test.notice && hint(sentence(test.notice.replace("note: ", ""))),
      test.caveat && hint(test.caveat),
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
    profileSection(test.profile),
  ];
}

export function playtestMode() {
  // One that was started before a reload, or in another tab.
  if (store.map.playtest > latestJob && !store.run) follow(store.map.playtest);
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
