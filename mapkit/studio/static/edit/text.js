// The map's own text, for whatever the forms cannot do or mend.

import { hint } from "../controls.js";
import { type } from "../document.js";
import { h } from "../dom.js";
import { afterDrawing, set, store } from "../store.js";

export function showLine(number) {
  set({ panel: "text" });
  afterDrawing(() => {
    const box = document.getElementById("text");
    const lines = box.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((offset, line) => offset + line.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
    box.scrollTo(
      0,
      (number - 1) * parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 3,
    );
  });
}

export function textPanel() {
  const text = store.typing ?? store.map.text.replaceAll("\r\n", "\n");
  const numbers = text
    .split("\n")
    .map((_, n) => n + 1)
    .join("\n");
  return h(
    "div",
    { class: "panel text", key: "text" },
    !store.map.editable &&
      hint("The text cannot be read as it is. Mend it here, and the forms come back."),
    h(
      "div",
      { class: "editor" },
      h("pre", { "aria-hidden": true }, numbers),
      h("textarea", {
        id: "text",
        "aria-label": "The map's text",
        value: text,
        wrap: "off",
        spellcheck: "false",
        oninput: (event) => type(event.target.value),
        onscroll: ({ target }) => (target.previousSibling.scrollTop = target.scrollTop),
      }),
    ),
  );
}
