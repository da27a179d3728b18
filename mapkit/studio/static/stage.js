// The open map's board, with what has to be said about how it was drawn.

import { h } from "./dom.js";
import { store } from "./store.js";
import { viewport, waiting } from "./viewport.js";
import { sentence } from "./words.js";

// An upright board needs all the height, so what would lie under it stands beside it.
export const workClass = (board) =>
  board && board.size[1] > board.size[0] ? "work upright" : "work";

export function boardView(marks, handlers) {
  const { board, boardFailure } = store;
  if (!board)
    return [
      waiting(boardFailure ? `${sentence(boardFailure)}.` : "Laying out the board…"),
      null,
      null,
    ];
  const partly = !board.whole && "Entries with errors are left off the board";
  const trouble = boardFailure ? `This is an earlier board: ${boardFailure}` : partly;
  return [
    viewport(board.picture, marks, handlers),
    trouble && h("p", { class: "floating trouble", role: "status" }, trouble),
    store.drawing && h("p", { class: "floating working" }, "Drawing…"),
  ];
}
