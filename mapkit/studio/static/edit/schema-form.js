// Fields made from a JSON Schema, so that a new setting needs no new code here.
//
// `form.write(path, value)` sends a change, where null removes. `form.note(path)` can add a remark
// to a field, and `form.sample(path)` gives the first value of a block that is switched on.
// `form.clear(path)` takes over when a field that cannot be null is emptied, and
// `form.varies(path)` says whether there is no one value to show.

import {
  button,
  choice,
  form as sendable,
  iconButton,
  numberInput,
  refuse,
  submit,
  textInput,
} from "../controls.js";
import { h } from "../dom.js";
import { isObject, redraw } from "../store.js";
import { titleOf } from "../words.js";
import { alternatives, asTyped, fromTyped, typesOf } from "./typed-values.js";

const OTHER = "…";
// The settings whose list has given way to a field, for a value that is not on it.
const typingIn = new Set();

const isOnly = (schema, ...types) =>
  typesOf(schema).every((type) => type === "null" || types.includes(type));
const optionsOf = (schema) =>
  alternatives(schema)
    .flatMap((each) => each.enum ?? [])
    .filter((each) => each !== null);

export function schemaFields(
  schema,
  value,
  form,
  path = [],
  keys = Object.keys(schema.properties),
) {
  const values = isObject(value) ? value : {};
  return keys.map((key) =>
    setting(schema.properties[key], values[key], form, [...path, key], titleOf(key), {
      isNeeded: schema.required?.includes(key),
    }),
  );
}

function setting(schema, value, form, path, title, { onremove, isNeeded }) {
  const remove = onremove && iconButton("close", `Remove ${title}`, onremove);
  const props = { "data-path": path.join("/"), key: path.join("/") };
  if (isOnly(schema, "object")) {
    return h(
      "details",
      { class: "group", ...props },
      h("summary", {}, title, form.note?.(path, { isGroup: true })),
      schema.description && h("small", {}, schema.description),
      schema.properties ? block(schema, value, form, path) : table(schema, value, form, path),
      onremove && button(`Remove ${title}`, onremove, { class: "link" }),
    );
  }
  const write = (changed) =>
    changed === null && form.clear && !typesOf(schema).includes("null")
      ? form.clear(path)
      : form.write(path, changed);
  const own = {
    required: Boolean(isNeeded && !form.clear),
    ...(form.varies?.(path) && { value: "", placeholder: "varies" }),
  };
  const control = input(schema, value, write, props.key, own);
  return h(
    "div",
    { class: "setting", ...props },
    h(
      "label",
      { class: control.matches("[type=number], [type=checkbox], select") ? "" : "long" },
      h("span", {}, title),
      control,
    ),
    remove,
    h("small", {}, schema.description, form.note?.(path, { isGroup: false })),
  );
}

function block(schema, value, form, path) {
  const fields = schemaFields(schema, value, form, path);
  if (!typesOf(schema).includes("null")) return fields;
  const toggle = ({ target }) =>
    form.write(path, target.checked ? (form.sample?.(path) ?? {}) : null);
  const checkbox = h("input", { type: "checkbox", checked: isObject(value), onchange: toggle });
  return [
    h("div", { class: "setting" }, h("label", {}, h("span", {}, "In use"), checkbox)),
    isObject(value) && fields,
  ];
}

// An object whose keys the designer chooses, such as the colours of the cards.
function table(schema, value, form, path) {
  const inner = schema.additionalProperties;
  const line = ([key, each]) =>
    setting(inner, each, form, [...path, key], key, {
      onremove: () => form.write([...path, key], null),
      isNeeded: true,
    });
  const add = ({ key }) =>
    isObject(value) && Object.hasOwn(value, key.trim().normalize())
      ? refuse(`“${key.trim()}” is there already, and was left as it is.`)
      : form.write([...path, key.trim().normalize()], blank);
  const blank = isOnly(inner, "object")
    ? {}
    : isOnly(inner, "string") && inner.pattern?.startsWith("^#")
      ? "#888888"
      : typesOf(inner).includes("integer")
        ? 1
        : "…";
  return [
    h("div", {}, Object.entries(isObject(value) ? value : {}).map(line)),
    sendable(
      add,
      { class: "adder", key: Object.keys(value ?? {}).length },
      h("input", {
        name: "key",
        required: true,
        autocomplete: "off",
        placeholder: "Another…",
        "aria-label": `Add to ${titleOf(path.at(-1))}`,
      }),
      submit("Add"),
    ),
  ];
}

function input(schema, value, write, place, props) {
  const shown = value ?? schema.default;
  if (isOnly(schema, "boolean") && typesOf(schema).includes("null")) {
    return choice(
      [
        ["", "As usual"],
        ["true", "Yes"],
        ["false", "No"],
      ],
      shown ?? "",
      (text) => write(text ? text === "true" : null),
    );
  }
  if (isOnly(schema, "boolean")) {
    return h("input", {
      type: "checkbox",
      checked: shown === true,
      onchange: ({ target }) => write(target.checked),
    });
  }
  if (isOnly(schema, "integer", "number")) {
    return numberInput(shown, write, {
      min: schema.minimum,
      max: schema.maximum,
      step: isOnly(schema, "integer") ? 1 : "any",
      ...props,
    });
  }
  const options = optionsOf(schema);
  const isOpen = alternatives(schema).some((each) => !each.enum && each.type !== "null");
  if (
    options.length &&
    !(isOpen && (typingIn.has(place) || !options.includes(shown ?? options[0])))
  ) {
    const choose = (text) =>
      text === OTHER ? typingIn.add(place) && redraw() : write(text || null);
    const offered = options.map((each) => [each, titleOf(each)]);
    return choice(isOpen ? [...offered, [OTHER, "Other…"]] : offered, shown ?? "", choose);
  }
  const commit = (text) => {
    const typed = text === null ? null : fromTyped(text, schema);
    typingIn.delete(place);
    if (typed === undefined) refuse(`That cannot be read. ${schema.description ?? ""}`);
    else write(typed);
  };
  const known = [...options, ...optionsOf(schema.items ?? {})].join(", ");
  const placeholder = known || (isOnly(schema, "array") ? "Values, with commas between" : "");
  return textInput(asTyped(shown), commit, { placeholder, title: known, ...props });
}
