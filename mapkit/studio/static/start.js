// The page that is shown when no map is open.

import { call, complain } from "./api.js";
import { button, field, form, submit } from "./controls.js";
import { actions, closeDialog, openDialog } from "./dialogs.js";
import { take } from "./document.js";
import { h } from "./dom.js";
import { useTool } from "./edit/actions.js";
import { icon } from "./icons.js";
import { askToImport, askForTowns } from "./importing.js";
import { banner, logo } from "./shell.js";
import { store } from "./store.js";
import { discardOfferedButton } from "./unsaved-work.js";
import { counted } from "./words.js";

const KINDS = { routes: "Claiming routes", tiles: "Laying track", columns: "Card columns" };

const open = (what) => call("open", what).then(take, complain);

const tile = (symbol, title, text, onclick) =>
  h(
    "button",
    { type: "button", class: "tile", onclick: () => onclick() },
    icon(symbol),
    h("b", {}, title),
    h("span", {}, text),
  );

function askForName() {
  const create = async ({ name }) => {
    closeDialog();
    take(await call("create", { name }));
    useTool("city");
  };
  openDialog("An empty board", () =>
    form(
      (values) => create(values).catch(complain),
      {},
      field(
        "Name of the map",
        h("input", {
          name: "name",
          required: true,
          autofocus: true,
          maxlength: 200,
          autocomplete: "off",
        }),
      ),
      actions(button("Cancel", closeDialog), submit("Start", { class: "primary" })),
    ),
  );
}

function exampleTile({ example, name, game, sizes }) {
  const size =
    game === "routes"
      ? `${counted(sizes.cities, "city", "cities")}, ${counted(sizes.tickets, "ticket")}`
      : KINDS[game];
  return tile({ routes: "board", tiles: "table" }[game] ?? "ticket", name, size, () =>
    open({ example }),
  );
}

export function startPage() {
  const { maps, examples, folder } = store.map.offer;
  const stateOf = ({ unsaved, has_file }) =>
    !has_file ? "Not saved" : unsaved ? "Has unsaved edits" : "Saved";
  const mapTile = (map) =>
    h(
      "div",
      { class: "own-map" },
      tile("pencil", map.place, stateOf(map), () => open({ place: map.place })),
      map.unsaved && discardOfferedButton(map),
    );
  const routesFirst = examples.toSorted((a, b) => (b.game === "routes") - (a.game === "routes"));
  return h(
    "div",
    { class: "start", key: "start" },
    banner(),
    h(
      "header",
      {},
      logo(),
      h("h1", {}, "mapkit studio"),
      h("p", {}, "Draw a railway map, let bots playtest it, and print it for tonight's game."),
    ),
    h(
      "main",
      {},
      h(
        "div",
        { class: "ways" },
        tile(
          "pin",
          "From a list of towns",
          "Name the places, and get a playable draft with routes, colours and tickets.",
          askForTowns,
        ),
        tile(
          "table",
          "From a spreadsheet",
          "Drop your tables of routes and tickets here: Excel, CSV and more.",
          () => askToImport([]),
        ),
        tile(
          "pencil",
          "From an empty board",
          "Place the cities yourself, freely or over a picture of the region.",
          askForName,
        ),
      ),
      maps.length > 0 &&
        h("section", {}, h("h2", {}, "Your maps"), h("div", { class: "tiles" }, maps.map(mapTile))),
      h(
        "section",
        {},
        h("h2", {}, "Or change a copy of an example"),
        h("div", { class: "tiles" }, routesFirst.map(exampleTile)),
      ),
      h("p", { class: "hint" }, `New maps are saved in ${folder}`),
    ),
  );
}
