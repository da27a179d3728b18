"""The board as it will print, for the page to show: whole, or as what differs from the last."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.values import Json
from mapkit.games.routes.face.board import RouteBoard, unchecked_part
from mapkit.maps.drawable_part import DrawablePart
from mapkit.maps.family import Loaded
from mapkit.paper.drawing import Drawing, Group, Item
from mapkit.paper.svg import font_css, to_elements, to_svg


class Board:
    """Each answer is named under "drawing". A page says which it has `shown`."""

    def __init__(self) -> None:
        self._routes = RouteBoard()
        # The last drawing's name, and the items of each of its layers.
        self._last: tuple[str, dict[str, Sequence[Item]]] = "", {}

    def whole(self, part: DrawablePart, *, exact: bool) -> Json:
        if part.loaded.family.has_editor:
            drawing, extras = self._routes.whole(part, exact)
        else:
            drawing, extras = _printed_board(part.loaded), {}
        # The title would pop up wherever the pointer rests.
        svg = to_svg(replace(drawing, title=""), embed_fonts=False)
        return {"svg": svg, "css": font_css([drawing])} | self._noted(drawing, part) | extras

    def network(self, part: DrawablePart, shown: str | None) -> Json:
        """The layers that follow an edit at once."""
        name, old = self._last
        drawing, extras = self._routes.network(part)
        layers = {
            layer: _spliced(old.get(layer, ()) if shown == name else (), items)
            for layer, items in _layers(drawing).items()
        }
        since = name if shown == name else None
        return {"layers": layers, "since": since} | self._noted(drawing, part) | extras

    def early_network(self, before: DrawablePart | None, data: Json, shown: str) -> Json | None:
        """The same for data that is still to be checked, if it can be drawn."""
        with suppress(Exception):  # The checks will say what is wrong.
            if before and before.loaded.family.has_editor:
                part = unchecked_part(before, data)
                return self.network(part, shown) if part else None
        return None

    def _noted(self, drawing: Drawing, part: DrawablePart) -> Json:
        self._last = (name := os.urandom(8).hex()), _layers(drawing)
        return {"drawing": name, "size": drawing.size, "whole": part.is_whole}


def _layers(drawing: Drawing) -> dict[str, Sequence[Item]]:
    return {g.layer: g.items for g in drawing.items if isinstance(g, Group) and g.layer}


def _spliced(old: Sequence[Item], new: Sequence[Item]) -> list[int | str]:
    """Each item as its place among the old ones, or else as SVG. The places keep their order."""
    tail = 0
    while tail < min(len(old), len(new)) and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    kept = len(old) - tail
    head = [
        place if place < kept and old[place] == item else to_elements([item])
        for place, item in enumerate(new[: len(new) - tail])
    ]
    return [*head, *range(kept, len(old))]


def _printed_board(loaded: Loaded[Any, Any]) -> Drawing:
    if any(finding.severity == "error" for finding in loaded.findings):
        raise MapkitError("the board cannot be drawn until the errors are mended")
    board = loaded.family.printer(loaded).board()
    if board is None:
        raise MapkitError("this game has no board")
    return board.drawing
