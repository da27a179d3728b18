// Files from the designer: spreadsheets, lists of towns and pictures.

import { call, complain, uploads } from "./api.js";
import { button, choice, field, fileButton, form, hint, row, submit } from "./controls.js";
import { actions, closeDialog, openDialog, propose, waitFor } from "./dialogs.js";
import { change, settled, take } from "./document.js";
import { h } from "./dom.js";
import { redraw, say, store } from "./store.js";

const TOWNS_SAMPLE = "name,lat,lon\nPalermo,38.12,13.36\nCatania,37.50,15.09\n…";

// The files of the form that is open, so that a drop can add to them.
let chosen = null;

export function acceptDrops() {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const glow = (on) => document.body.classList.toggle("dropping", on);
  window.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    glow(true);
  });
  window.addEventListener("dragleave", (event) => event.relatedTarget || glow(false));
  window.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    glow(false);
    dropped([...event.dataTransfer.files]);
  });
}

function dropped(files) {
  const isOpen = Boolean(store.map.revision);
  if (store.dialog) chosen?.dialog === store.dialog && choose(files);
  else if (isOpen && !store.map.routes) say("Only route maps can import files.", "error");
  else if (isOpen && files[0]?.type.startsWith("image/")) traceOver(files);
  else if (isOpen) updateFrom(files);
  else askToImport(files);
}

export async function traceOver(files) {
  const [picture] = await uploads(files.slice(0, 1)).catch((error) => [complain(error)]);
  if (picture && (await change("background", { picture })))
    say("The picture is now the board's background.");
}

function choose(files) {
  chosen.files = files;
  redraw();
}

const input = (name, typed, props) =>
  h("input", { name, value: typed[name] ?? "", autocomplete: "off", ...props });
const rememberedChoice = (name, typed, options) =>
  choice(options, typed[name] ?? "", (value) => (typed[name] = value), { name });
const nameField = (typed) =>
  field(
    "Name of the map",
    input("name", typed, { required: true, autofocus: true, maxlength: 200 }),
  );

function rulesetField(typed, usual) {
  const options = [["", usual], ...Object.entries(store.forms.rulesets)];
  return field("Rules", rememberedChoice("ruleset", typed, options));
}

function filesField(label, multiple) {
  const names = chosen.files.map((file) => file.name).join(", ");
  return h(
    "div",
    { class: "dropzone" },
    fileButton(label, choose, { symbol: "table", multiple }),
    h("span", {}, names || "or drop here"),
  );
}

// The importer's messages name the options of the command line, so each field says which it is.
const readingFields = (typed, failure, ...more) =>
  h(
    "details",
    { open: Boolean(failure) },
    h("summary", {}, "How to read the files"),
    row(
      field(
        "Columns (--columns)",
        input("columns", typed, { placeholder: "from,to,length,color" }),
        "With several tables: routes=…; tickets=…",
      ),
      field("Encoding (--encoding)", input("encoding", typed, { placeholder: "cp1250" })),
    ),
    more,
  );

function showForm(title, verb, files, failure, onsend, fields) {
  openDialog(title, () =>
    form(
      onsend,
      {},
      h(
        "div",
        { class: "scrolls" },
        failure && h("p", { class: "failure", role: "alert" }, failure),
        fields(),
      ),
      actions(button("Cancel", closeDialog), submit(verb, { class: "primary" })),
    ),
  );
  chosen = { dialog: store.dialog, files };
}

const create = (name, { data }) => call("create", { name, data }).then(take, complain);

export function askToImport(files, typed = {}, failure = null) {
  const isNew = !store.map.revision;
  const send = (values) => (isNew ? importAsNew : updateFrom)(chosen.files, values);
  const axes = [
    ["", "Work it out"],
    ["down", "Downward"],
    ["up", "Upward"],
  ];
  showForm("Import a spreadsheet", "Import", files, failure, send, () => [
    isNew && row(nameField(typed), rulesetField(typed, "To suit the tables")),
    filesField("Choose files", true),
    hint(
      "One table of routes is enough: from, to, length and colour. Tickets and cities can be other files or sheets.",
    ),
    readingFields(
      typed,
      failure,
      row(
        field(
          "Colour words (--color)",
          input("colors", typed, { placeholder: "sarga=yellow, kek=blue" }),
        ),
        field("y grows (--y-axis)", rememberedChoice("y_axis", typed, axes)),
      ),
    ),
  ]);
}

async function importAsNew(files, typed) {
  const { name, ...hints } = typed;
  try {
    const result = await waitFor(
      "Importing",
      "Reading the tables and laying out the board.",
      "read_tables",
      { name, hints, files: await uploads(files) },
    );
    if (result)
      propose(
        "How the tables were read",
        result,
        "Open the map",
        () => create(name, result),
        () => adjust(files, typed),
      );
  } catch (error) {
    askToImport(files, typed, error.message);
  }
}

export async function updateFrom(files, hints = {}) {
  await settled();
  const { revision, text } = store.map;
  try {
    const result = await waitFor("Importing", "Reading the tables.", "read_tables", {
      hints,
      files: await uploads(files),
    });
    const apply = () => change("text", { revision, text: result.text });
    if (result)
      propose(
        "Update the map from the tables",
        result,
        result.text !== text && "Apply",
        apply,
        () => adjust(files, hints),
      );
  } catch (error) {
    askToImport(files, hints, error.message);
  }
}

const adjust = (files, typed) => button("Read them otherwise", () => askToImport(files, typed));

export function askForTowns(files = [], typed = {}, failure = null) {
  showForm(
    "Start from a list of towns",
    "Draft a map",
    files,
    failure,
    (values) => draftFrom(chosen.files, values),
    () => [
      row(nameField(typed), rulesetField(typed, store.forms.rulesets[store.forms.default_ruleset])),
      field(
        "Towns, one a line",
        h("textarea", {
          name: "towns",
          rows: 7,
          placeholder: TOWNS_SAMPLE,
          value: typed.towns ?? "",
          disabled: chosen.files.length > 0,
        }),
      ),
      filesField("Use a file instead", false),
      field(
        "Country (--country)",
        input("country", typed, { placeholder: "IT" }),
        "To look up towns that have no latitude and longitude. That needs mapkit's geo extra.",
      ),
      readingFields(typed, failure),
    ],
  );
}

async function draftFrom(files, typed) {
  const { name, towns, ...hints } = typed;
  try {
    const list = await uploads([files[0] ?? new File([towns], "towns.txt")]);
    const result = await waitFor(
      "Drafting a map",
      "Routes, colours, tickets and a few bot games. This can take up to a minute.",
      "read_towns",
      { name, hints, files: list },
    );
    if (result) propose("Your first draft", result, "Open the map", () => create(name, result));
  } catch (error) {
    askForTowns(files, typed, error.message);
  }
}
