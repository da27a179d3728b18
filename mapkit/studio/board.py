"""The board as it will print, for the page to show."""

from dataclasses import replace
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.face.board import RouteBoard
from mapkit.maps.drawable_part import DrawablePart
from mapkit.maps.family import Loaded
from mapkit.paper.drawing import Drawing
from mapkit.paper.svg import font_css, to_svg


def board_json(part: DrawablePart, board: RouteBoard, *, exact: bool) -> dict[str, Any]:
    if part.loaded.family.has_editor:
        drawing, extras = board.whole(part, exact)
    else:
        drawing, extras = _printed_board(part.loaded), {}
    return _picture(drawing, part) | {"css": font_css([drawing])} | extras


def network_json(part: DrawablePart, board: RouteBoard) -> dict[str, Any]:
    drawing, extras = board.network(part)
    return _picture(drawing, part) | extras


def _picture(drawing: Drawing, part: DrawablePart) -> dict[str, Any]:
    # The title would pop up wherever the pointer rests.
    svg = to_svg(replace(drawing, title=""), embed_fonts=False)
    return {"svg": svg, "size": drawing.size, "whole": part.is_whole}


def _printed_board(loaded: Loaded[Any, Any]) -> Drawing:
    if any(finding.severity == "error" for finding in loaded.findings):
        raise MapkitError("the board cannot be drawn until the errors are mended")
    board = loaded.family.printer(loaded).board()
    if board is None:
        raise MapkitError("this game has no board")
    return board.drawing
