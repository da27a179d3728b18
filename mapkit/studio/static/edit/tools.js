// The design tools. Each shows what it would change, and why, before anything changes.

import { complain } from "../api.js";
import { button } from "../controls.js";
import { propose, waitFor } from "../dialogs.js";
import { change, settled } from "../document.js";
import { store } from "../store.js";

const TOOLS = {
  layout: {
    label: "Fit the routes",
    symbol: "route",
    help: "Fits the train spaces between the cities as they stand.",
  },
  fresh_layout: {
    label: "Lay out afresh",
    symbol: "board",
    help: "Moves every city that is not fixed, so that all routes fit.",
  },
  colors: {
    label: "Spread colours",
    symbol: "drop",
    help: "Spreads the colours evenly, by spaces and by region.",
    varies: true,
  },
  tickets: {
    label: "Propose tickets",
    symbol: "ticket",
    help: "Fills the deck with tickets that cover the cities.",
    varies: true,
  },
  fresh_tickets: {
    label: "New deck",
    help: "Replaces every ticket that is not fixed.",
    varies: true,
  },
  improve: {
    label: "Improve the map",
    symbol: "check",
    help: "Plays bot games at every player count, to find the few edits that help most. This takes a while.",
    varies: true,
  },
  tune: {
    label: "Tune",
    help: "Plays bot games until no ticket is a trap or a gift. This takes a while.",
  },
};

async function run(name, seed = 0) {
  const { label, help, varies } = TOOLS[name];
  await settled();
  const { revision, text } = store.map;
  const result = await waitFor(label, help, "tool", { name, seed }).catch(complain);
  if (!result) return;
  const another = () => varies && button("Try another", () => run(name, seed + 1));
  propose(
    label,
    result,
    result.text !== text && "Apply",
    () => change("text", { revision, text: result.text }),
    another,
  );
}

export const toolButton = (name, props) =>
  button(TOOLS[name].label, () => run(name), {
    symbol: TOOLS[name].symbol,
    title: TOOLS[name].help,
    ...props,
  });
