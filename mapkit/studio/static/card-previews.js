// Cards and themes as they will print, drawn again after each edit. A ticket takes a dropped photo.

import { call, complain, uploads } from "./api.js";
import { button, choice, fileButton, hint, iconButton, section } from "./controls.js";
import { change, setValue } from "./document.js";
import { h } from "./dom.js";
import { REPEATS } from "./mouse.js";
import { entries, redraw } from "./store.js";
import { messageOf, store } from "./typed-store.js";
import { sentence, titleOf } from "./words.js";

/**
 * @typedef {import("./typed-store.js").Path} Path
 * @typedef {{name: string, picture: string, ticket: number | null}} Card
 * @typedef {{asked: string, file: string, isBusy: boolean, answer?: any, failure?: string}} Preview
 */

/** @type {Map<string, Preview>} */
const previews = new Map();
const shown = { deck: /** @type {string | null} */ (null), page: 0 };

/**
 * The last answer to a call, which is made again when the map has changed and the board is drawn.
 * @param {string} slot
 * @param {string} name
 * @param {object} values
 */
function live(slot, name, values) {
  const { edition, file } = store.map;
  const last = previews.get(slot);
  const preview = last?.file === file ? last : { asked: "", file, isBusy: false };
  const wanted = JSON.stringify([edition, values]);
  previews.set(slot, preview);
  if (preview.asked !== wanted && !preview.isBusy && !store.drawing && !store.pending) {
    Object.assign(preview, { asked: wanted, isBusy: true });
    call(name, values)
      .then(
        (answer) => ({ answer, failure: undefined }),
        (error) => ({ answer: undefined, failure: sentence(messageOf(error)) }),
      )
      .then((outcome) => {
        Object.assign(preview, outcome, { isBusy: false });
        redraw();
      });
  }
  return { ...preview, isCurrent: preview.asked === wanted && !preview.isBusy };
}

/**
 * @param {Path} path Where the map names the picture.
 * @param {File[]} files
 */
export async function usePhoto(path, files) {
  const [picture] = await uploads(files.slice(0, 1)).catch((error) => [complain(error)]);
  if (picture) await change("photo", { path, picture });
}

/** @param {Path} path */
export const takesPhoto = (path) => ({ "data-photo": JSON.stringify(path) });

/** @type {(card: Card, props?: object) => Element} */
const cardPicture = ({ name, picture }, props) =>
  h("img", { class: "card", src: picture, alt: name, draggable: "false", ...props });

/** @param {number} index */
export function ticketPreview(index) {
  const { answer, failure, isCurrent } = live("ticket", "ticket_card", { index });
  const path = ["tickets", index, "image"];
  return h(
    "div",
    { class: "ticket-preview", "aria-busy": !isCurrent },
    answer?.ticket === index ? cardPicture(answer) : hint(failure ?? "Drawing the card…"),
    h(
      "div",
      { class: "stack" },
      fileButton("Choose a photo", (/** @type {File[]} */ files) => usePhoto(path, files), {
        symbol: "picture",
        accept: "image/*,.heic",
      }),
      entries("tickets")[index].image
        ? button("Remove the photo", () => setValue(path, null), { class: "link" })
        : hint("Or drop one on the ticket."),
    ),
  );
}

export function cardsView() {
  const { answer, failure, isCurrent } = live("cards", "cards", shown);
  if (!answer) return h("div", { class: "waiting" }, failure ?? "Drawing the cards…");
  const { decks, deck, page, pages, cards, back } = answer;
  /** @param {typeof shown} wanted */
  const turnTo = (wanted) => {
    Object.assign(shown, wanted);
    redraw();
  };
  /** @type {(symbol: string, label: string, to: number) => Element} */
  const turner = (symbol, label, to) =>
    iconButton(symbol, label, () => turnTo({ deck, page: to }), {
      ...REPEATS,
      disabled: to < 0 || to >= pages,
    });
  const backs = store.map.data.print?.card_backs;
  // One picture for every deck is replaced as a whole.
  const backPath = ["print", "card_backs", ...(typeof backs === "string" ? [] : [deck])];
  /** @param {Card} card */
  const face = (card) =>
    cardPicture(card, card.ticket === null ? {} : takesPhoto(["tickets", card.ticket, "image"]));
  return h(
    "div",
    { class: "cards", "aria-busy": !isCurrent },
    h(
      "header",
      {},
      choice(
        decks.map((/** @type {{key: string, title: string}} */ each) => [each.key, each.title]),
        deck,
        (/** @type {string} */ key) => turnTo({ deck: key, page: 0 }),
        { "aria-label": "Deck" },
      ),
      turner("back", "Earlier cards", page - 1),
      h("span", {}, `${page + 1} of ${pages}`),
      turner("next", "Later cards", page + 1),
      hint(`Drop a photo on ${store.map.routes ? "a ticket or " : ""}the back.`),
    ),
    h(
      "div",
      { class: "grid" },
      back && cardPicture({ name: "The back", picture: back, ticket: null }, takesPhoto(backPath)),
      cards.map(face),
    ),
  );
}

export function themesSection() {
  const chosen = store.map.data.print?.theme ?? "color";
  /** @param {string} theme */
  const sample = (theme) => {
    const { answer } = live(`theme ${theme}`, "theme_sample", { theme });
    const picture = answer ? cardPicture(answer, { alt: "" }) : h("span", { class: "card" });
    return button(
      [picture, titleOf(theme).replace("-", " ")],
      () => setValue(["print", "theme"], theme),
      {
        "aria-pressed": theme === chosen,
      },
    );
  };
  return section("Theme", h("div", { class: "themes" }, store.forms.themes.map(sample)));
}
