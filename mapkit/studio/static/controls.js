// The buttons and fields that every panel is made of.

import { h, restoreFields } from "./dom.js";
import { icon } from "./icons.js";
import { say, set, store } from "./store.js";
import { asText, titleOf } from "./words.js";

export const button = (label, onclick, { symbol, ...props } = {}) =>
  h(
    "button",
    { type: "button", onclick: () => onclick(), ...props },
    symbol && icon(symbol),
    label,
  );

export const iconButton = (symbol, label, onclick, props) =>
  button(null, onclick, {
    symbol,
    class: "plain square",
    "aria-label": label,
    title: label,
    ...props,
  });

export const field = (label, control, help) =>
  h("label", { class: "field" }, h("span", {}, label), control, help && h("small", {}, help));

export const section = (title, ...children) =>
  h("section", {}, title && h("h3", {}, title), ...children);
export const row = (...children) => h("div", { class: "row" }, ...children);
export const hint = (text) => h("p", { class: "hint" }, text);

// `options` are values, or [value, label]. A value that is not among them is still shown.
export function choice(options, value, onchoose, props) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const text = value === undefined ? undefined : asText(value ?? "");
  if (text !== undefined && !pairs.some(([each]) => String(each) === text))
    pairs.unshift([text, text]);
  const onchange = onchoose && ((event) => onchoose(event.target.value));
  return h(
    "select",
    { value: text, onchange, ...props },
    pairs.map(([v, label]) => h("option", { value: v }, label)),
  );
}

export function refuse(why) {
  say(why, "error");
  restoreFields({ alsoFocused: true });
}

const commit = (field, value, oncommit) =>
  field.validity.badInput || (field.required && value === null)
    ? refuse(
        `That needs ${field.type === "number" ? "a number" : "a value"}, so it was left as it was.`,
      )
    : oncommit(value);

export const textInput = (value, oncommit, props) =>
  h("input", {
    value: asText(value ?? ""),
    autocomplete: "off",
    onchange: ({ target }) => commit(target, target.value.trim() || null, oncommit),
    ...props,
  });

export const numberInput = (value, oncommit, props) =>
  h("input", {
    type: "number",
    value: typeof value === "number" ? value : "",
    onchange: ({ target }) =>
      commit(target, Number.isFinite(target.valueAsNumber) ? target.valueAsNumber : null, oncommit),
    ...props,
  });

// A form whose fields are read by their names when it is sent.
export function form(onsend, props, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onsend(Object.fromEntries(new FormData(event.target)), event.target);
  };
  return h("form", { onsubmit, ...props }, ...children);
}

export const submit = (label, props) => h("button", { type: "submit", ...props }, label);

export function fileButton(label, onfiles, { symbol, ...props }) {
  const onchange = ({ target }) => {
    if (target.files.length) onfiles([...target.files]);
    target.value = "";
  };
  return h(
    "label",
    { class: "button" },
    icon(symbol),
    label,
    h("input", { type: "file", class: "unseen", onchange, ...props }),
  );
}

export const progress = ({ done, total }) =>
  h("progress", total ? { key: "known", max: total, value: done } : {});

// Tabs that the arrow keys move between. Each is [value, label, icon].
export function tabs(label, options, chosen, onchoose) {
  const onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next =
      (options.findIndex(([value]) => value === chosen) + step + options.length) % options.length;
    event.currentTarget.children[next].focus();
    onchoose(options[next][0]);
  };
  const tab = ([value, text, symbol]) =>
    button(text, () => onchoose(value), { symbol, role: "tab", "aria-selected": value === chosen });
  return h("div", { role: "tablist", "aria-label": label, onkeydown }, options.map(tab));
}

export function variantField() {
  const options = [
    ["", "The usual rules"],
    ...store.map.variants.map((name) => [name, titleOf(name)]),
  ];
  return (
    options.length > 1 &&
    field(
      "Variant",
      choice(options, store.variant, (variant) => set({ variant })),
    )
  );
}

export const errorsNotice = (toDo) =>
  store.map.counts.error > 0 &&
  h(
    "div",
    { class: "notice" },
    `Mend the map's errors ${toDo}.`,
    button("Show them", () => set({ mode: "edit" })),
  );
