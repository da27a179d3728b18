"""The board with a figure on each square, for the playtest report."""

from collections.abc import Sequence
from pathlib import Path

from mapkit.games.tiles.art.board import board_drawing, square_box
from mapkit.games.tiles.art.style import Look
from mapkit.games.tiles.model.map import TileMap
from mapkit.paper.colors import ink_on, mix
from mapkit.paper.drawing import Item, rect
from mapkit.paper.svg import to_svg
from mapkit.paper.text import centered

_BUSIEST = "#b3261e"


def traffic_svg(town: TileMap, folder: Path, shares: Sequence[float]) -> str:
    """`shares` has a number from 0 to 1 for each square, row by row."""
    look, most = Look(town, folder), max(shares) or 1
    items: list[Item] = []
    for square, share in enumerate(shares):
        row, column = divmod(square, town.board.columns)
        box, fill = square_box(row + 1, column + 1), mix(look.paper, _BUSIEST, share / most)
        items.append(rect(box.inset(2), 6, fill=fill))
        items.append(centered(*box.middle, f"{share:.0%}", look.fonts.bold, 28, ink_on(fill)))
    return to_svg(board_drawing(look, items))
