"""The board as it will print, for the page to show."""

from dataclasses import replace
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.face.board import route_board
from mapkit.maps.drawable_part import DrawablePart
from mapkit.maps.family import Loaded
from mapkit.paper.drawing import Drawing
from mapkit.paper.svg import font_css, to_svg


def board_json(part: DrawablePart | None, *, exact: bool) -> dict[str, Any]:
    if part is None:
        raise MapkitError("the board cannot be drawn until the errors are mended")
    loaded = part.loaded
    if loaded.family.has_editor:
        drawing, extras = route_board(part, exact)
    else:
        drawing, extras = _printed_board(loaded), {}
    return {
        # The title would pop up wherever the pointer rests.
        "svg": to_svg(replace(drawing, title=""), embed_fonts=False),
        "css": font_css([drawing]),
        "size": drawing.size,
        "whole": part.is_whole,
        **extras,
    }


def _printed_board(loaded: Loaded[Any, Any]) -> Drawing:
    if any(finding.severity == "error" for finding in loaded.findings):
        raise MapkitError("the board cannot be drawn until the errors are mended")
    board = loaded.family.printer(loaded).board()
    if board is None:
        raise MapkitError("this game has no board")
    return board.drawing
