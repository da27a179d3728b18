// Fields made from a JSON Schema, so that a new setting needs no new code here.
//
// `form.write(path, value)` sends a change, where null removes. `form.note(path)` can add a remark
// to a field, and `form.sample(path)` gives the first value of a block that is switched on.

import {
  button,
  choice,
  form as sendable,
  iconButton,
  numberInput,
  submit,
  textInput,
} from "../controls.js";
import { h } from "../dom.js";
import { asList, isObject, say } from "../store.js";
import { asText, titleOf } from "../words.js";

const alternatives = (schema) => schema.anyOf ?? [schema];
const typesOf = (schema) => alternatives(schema).flatMap((each) => each.type ?? []);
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
    setting(schema.properties[key], values[key], form, [...path, key], titleOf(key)),
  );
}

function setting(schema, value, form, path, title, onremove) {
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
  const control = input(schema, value, (changed) => form.write(path, changed));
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
    setting(inner, each, form, [...path, key], key, () => form.write([...path, key], null));
  const blank = isOnly(inner, "object")
    ? {}
    : isOnly(inner, "string") && inner.pattern
      ? "#888888"
      : isOnly(inner, "integer")
        ? 1
        : "…";
  return [
    h("div", {}, Object.entries(isObject(value) ? value : {}).map(line)),
    sendable(
      ({ key }) => form.write([...path, key.trim()], blank),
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

function input(schema, value, write) {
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
    });
  }
  const options = optionsOf(schema);
  if (options.length)
    return choice(
      options.map((each) => [each, titleOf(each)]),
      shown ?? "",
      write,
    );
  if (isOnly(schema, "array")) return listInput(schema, shown, write);
  return textInput(shown, (text) =>
    isOnly(schema, "string") ? write(text) : writeLoosely(text, write),
  );
}

function listInput(schema, value, write) {
  const item = schema.prefixItems?.[0] ?? schema.items ?? {};
  const isNumber = isOnly(item, "integer", "number", "array");
  const read = (word) => (isNumber && Number.isFinite(Number(word)) ? Number(word) : word);
  const commit = (text) =>
    write(
      text &&
        text
          .split(",")
          .map((word) => word.trim())
          .filter(Boolean)
          .map(read),
    );
  const known = optionsOf(item).join(", ");
  return textInput(asList(value).map(asText).join(", "), commit, {
    placeholder: known || "Values, with commas between",
    title: known,
  });
}

// A setting that takes several kinds of value is typed as plain text, or as JSON.
function writeLoosely(text, write) {
  if (!/^([[{]|true$|false$)/.test(text)) return write(text);
  try {
    return write(JSON.parse(text));
  } catch {
    return say("That starts like JSON, but is not valid JSON.", "error");
  }
}
