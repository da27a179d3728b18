// Files from the designer: spreadsheets, lists of towns and pictures.

import { call, complain, uploads } from "./api.js";
import { usePhoto } from "./card-previews.js";
import { button, choice, field, fileButton, form, hint, row, submit } from "./controls.js";
import { actions, closeDialog, openDialog, propose, waitFor } from "./dialogs.js";
import { change, settled, take } from "./document.js";
import { h } from "./dom.js";
import { keep, kept } from "./kept.js";
import { showResults } from "./playtest-tools.js";
import { redraw, say, store } from "./store.js";
import { townChoices } from "./town-choices.js";

const TOWNS_SAMPLE = "name,lat,lon\nPalermo,38.12,13.36\nCatania,37.50,15.09\n…";

// The files of the dialog that is open, so that a drop can add to them.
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
    dropped([...event.dataTransfer.files], event.target.closest?.("[data-photo]")?.dataset.photo);
  });
}

const isPicture = (file) => file?.type.startsWith("image/") || /\.hei[cf]$/i.test(file?.name);

function dropped(files, photoPlace) {
  const isOpen = Boolean(store.map.revision);
  if (store.dialog) {
    if (chosen?.dialog === store.dialog) choose(files);
    else say("Close this dialog first, then drop the file again.", "error");
  } else if (!isOpen) askToImport(files);
  else if (photoPlace && isPicture(files[0])) usePhoto(JSON.parse(photoPlace), files);
  else if (isPicture(files[0]) && document.querySelector("[data-photo]"))
    say("Drop the photo right on the ticket or the card that it is for.", "error");
  else if (!store.map.routes) say("Only route maps can import files.", "error");
  else if (isPicture(files[0])) traceOver(files);
  else if (store.mode === "playtest" && /\.json$/i.test(files[0]?.name)) showResults(files);
  else updateFrom(files);
}

const namesOf = (files) => files.map((file) => file.name).join("/");
const hintsKey = () => `hints ${store.map.file ?? ""}`;

// Colour words hold for any sheet, and the rest for the same files alone.
function hintsFor(files) {
  const { names, hints } = kept(hintsKey()) ?? { hints: {} };
  const { name, ruleset, colors } = hints;
  return names === namesOf(files) ? hints : { name, ruleset, colors };
}

export async function traceOver(files) {
  const [picture] = await uploads(files.slice(0, 1)).catch((error) => [complain(error)]);
  if (picture && (await change("background", { picture })))
    say("The picture is now the board's background.");
}

// A file takes the place of one with its name, as a mended sheet should.
function choose(files) {
  const others = chosen.files.filter((old) => files.every((file) => file.name !== old.name));
  chosen.files = chosen.takesOne ? files.slice(0, 1) : [...others, ...files];
  chosen.onchange?.(chosen.files);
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

function fileChip(file, onremove) {
  const props = { class: "chip", symbol: "close", "aria-label": `Leave out ${file.name}` };
  const remove = () => {
    onremove();
    redraw();
  };
  return button(file.name, remove, props);
}

function filesField(label, multiple) {
  const chip = (file) =>
    fileChip(file, () => (chosen.files = chosen.files.filter((each) => each !== file)));
  return h(
    "div",
    { class: "dropzone" },
    fileButton(label, choose, { symbol: "table", multiple }),
    h("div", { class: "buttons" }, chosen.files.length ? chosen.files.map(chip) : "or drop here"),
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

// `typed` follows the fields, and `ontype` can keep it for the next time.
function showForm(title, verb, { files, typed, failure, takesOne }, ontype, onsend, fields) {
  const oninput = (event) => {
    Object.assign(typed, Object.fromEntries(new FormData(event.currentTarget)));
    ontype();
  };
  openDialog(title, () =>
    form(
      (values) => onsend(chosen.files, Object.assign(typed, values)),
      { oninput },
      h(
        "div",
        { class: "scrolls" },
        failure && h("p", { class: "failure", role: "alert" }, failure),
        fields(),
      ),
      actions(button("Cancel", closeDialog), submit(verb, { class: "primary" })),
    ),
  );
  chosen = { dialog: store.dialog, files, takesOne };
}

const create = (name, { data }) => call("create", { name, data }).then(take, complain);

// More files that are dropped on a proposal are read together with the first.
function acceptMore(files, onchange) {
  chosen = { dialog: store.dialog, files, onchange };
}

export function askToImport(files, typed = hintsFor(files), failure = null) {
  const isNew = !store.map.revision;
  const send = isNew ? importAsNew : updateFrom;
  const remember = () => keep(hintsKey(), { names: namesOf(chosen.files), hints: typed });
  const axes = [
    ["", "Work it out"],
    ["down", "Downward"],
    ["up", "Upward"],
  ];
  showForm("Import a spreadsheet", "Import", { files, typed, failure }, remember, send, () => [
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
    if (!result) return;
    propose(
      "How the tables were read",
      result,
      "Open the map",
      () => create(name, result),
      () => adjust(files, typed),
    );
    acceptMore(files, (all) => importAsNew(all, typed));
  } catch (error) {
    askToImport(files, typed, error.message);
  }
}

export async function updateFrom(files, hints = hintsFor(files)) {
  await settled();
  const { revision, text } = store.map;
  try {
    const result = await waitFor("Importing", "Reading the tables.", "read_tables", {
      hints,
      files: await uploads(files),
    });
    const apply = () => change("text", { revision, text: result.text });
    if (!result) return;
    propose("Update the map from the tables", result, result.text !== text && "Apply", apply, () =>
      adjust(files, hints),
    );
    acceptMore(files, (all) => updateFrom(all, hints));
  } catch (error) {
    askToImport(files, hints, error.message);
  }
}

const adjust = (files, typed) => button("Read them otherwise", () => askToImport(files, typed));

const TOWNS = "towns";
// The pairs of towns that a draft must join.
let ownRoutes = null;

function ownRoutesField() {
  const use = ([file]) => {
    ownRoutes = file;
    redraw();
  };
  return h(
    "div",
    { class: "dropzone plain" },
    fileButton("Routes to keep", use, { symbol: "route" }),
    ownRoutes
      ? fileChip(ownRoutes, () => (ownRoutes = null))
      : h("span", {}, "If you have one: a table of towns that must be joined."),
  );
}

export function askForTowns(files = [], failure = null, unplaced = {}) {
  const typed = kept(TOWNS) ?? { chosen: {} };
  const remember = () => keep(TOWNS, typed);
  remember();
  showForm(
    "Start from a list of towns",
    "Draft a map",
    { files, typed, failure, takesOne: true },
    remember,
    draftFrom,
    () => [
      townChoices(unplaced, typed.chosen, remember),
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
      ownRoutesField(),
      readingFields(typed, failure),
    ],
  );
}

async function draftFrom(files, typed) {
  const { name, towns, chosen, ...hints } = typed;
  try {
    const list = await uploads([files[0] ?? new File([towns], "towns.txt")]);
    const [routes] = await uploads(ownRoutes ? [ownRoutes] : []);
    const result = await waitFor(
      "Drafting a map",
      "Routes, colours, tickets and a few bot games. This can take up to a minute.",
      "read_towns",
      { name, hints, files: list, chosen, routes },
    );
    const back = () => button("Change the towns", () => askForTowns(files));
    // The list is kept after the map opens too, since a first draft is often a trial.
    const open = () => create(name, result);
    if (!result || result.unplaced) askForTowns(files, null, result?.unplaced);
    else propose("Your first draft", result, "Open the map", open, back);
  } catch (error) {
    askForTowns(files, error.message);
  }
}
