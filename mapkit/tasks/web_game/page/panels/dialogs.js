// What is shown over the page: the rules, the menu, and a question before a game is lost.

import { h } from "../dom.js";
import { endGame, saveRecord, setPace } from "../moves.js";
import { button, hint, iconButton } from "../parts.js";
import { game, set, state } from "../state.js";

/** @import {Child} from "../dom.js" */
/** @import {Block} from "../types.js" */

/** @type {[number, string][]} */
const PACES = [
  [2, "Slowly"],
  [1, "One at a time"],
  [0, "All at once"],
];

const close = () => set({ dialog: null });

export function newGame() {
  const { id, result } = game();
  const { rating, comment, isSaved } = state.opinion;
  const act = () => endGame(id);
  if (result && (isSaved || !(rating || comment))) return act();
  const text = result ? "What you wrote has not been saved." : "It cannot be continued afterwards.";
  set({ dialog: { title: "Leave this game?", text, verb: "Leave the game", act } });
}

function saveSoFar() {
  const text = "The file shows every player's cards and tickets to whoever opens it.";
  set({ dialog: { title: "Save the game so far?", text, verb: "Save", act: saveRecord } });
}

/** @type {(block: Block) => Child} */
function blockOf({ lead, text, items, numbered, header = [], rows }) {
  if (items)
    return h(
      numbered ? "ol" : "ul",
      {},
      items.map((item) => h("li", {}, item)),
    );
  if (!rows) return h("p", {}, lead && h("b", {}, `${lead}. `), text);
  const row = (/** @type {string} */ tag) => (/** @type {string[]} */ cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(tag, {}, cell)),
    );
  return h("div.scrolls", {}, h("table", {}, row("th")(header), rows.map(row("td"))));
}

function rules() {
  if (!state.rules) return hint("Fetching the rules…");
  const languages = Object.keys(state.rules);
  const wanted = [state.language, navigator.language.split("-")[0]];
  const language = wanted.find((code) => languages.includes(code)) ?? languages[0];
  const choice = (/** @type {string} */ code) =>
    button(languageName(code), () => set({ language: code }), {
      "aria-pressed": code === language,
    });
  return [
    languages.length > 1 && h("div.choices", {}, languages.map(choice)),
    h(
      "article.rules",
      { lang: language, dir: "auto" },
      state.rules[language].map(({ title, blocks }) => [h("h3", {}, title), blocks.map(blockOf)]),
    ),
  ];
}

/** @param {string} code */
function languageName(code) {
  try {
    return new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

function menu() {
  const pace = (/** @type {[number, string]} */ [value, label]) =>
    button(label, () => setPace(value), { "aria-pressed": value === state.pace });
  const kit = state.lobby?.kit;
  return [
    h("h3", {}, "Show the others' moves"),
    h("div.choices", {}, PACES.map(pace)),
    state.game &&
      state.lobby && [
        button("Save the record", state.game.result ? saveRecord : saveSoFar),
        button("New game", newGame),
      ],
    kit && h("a", { href: kit }, "Print this game"),
    state.art && hint(`Draft ${state.art.fingerprint} · made with mapkit`),
  ];
}

/** @returns {[title: string, body: Child]} */
function contents() {
  const { dialog } = state;
  if (dialog === null) return ["", null];
  if (dialog === "rules") return ["Rules", rules()];
  if (dialog === "menu") return ["Menu", menu()];
  const confirm = () => {
    close();
    dialog.act();
  };
  const answers = [button("Never mind", close), button(dialog.verb, confirm, { class: "primary" })];
  return [dialog.title, [h("p", {}, dialog.text), h("div.choices", {}, answers)]];
}

export function dialog() {
  const [title, body] = contents();
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && close();
  return h(
    "dialog",
    {
      onclose: () => document.querySelector("dialog")?.open || close(),
      onclick,
      "aria-label": title,
      class: state.dialog === "rules" && "long",
    },
    h("header", {}, h("h2", {}, title), iconButton("close", "Close", close)),
    h("div.body", { key: title, tabindex: 0 }, body),
  );
}
