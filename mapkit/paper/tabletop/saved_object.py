"""The saved object: the board in the middle, the cards before it and the pieces behind it."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from mapkit.paper.board_edges import turned
from mapkit.paper.components import Board, Deck, Space
from mapkit.paper.drawing import Drawing
from mapkit.paper.margins import Imprint
from mapkit.paper.png import MM_PER_INCH, dpi_for, to_png
from mapkit.paper.tabletop.decks import deck_object, piles_of
from mapkit.paper.tabletop.objects import MOST_DPI, MOST_PIXELS, Assets, Json, transform
from mapkit.paper.tabletop.pieces import piece_objects

SAVED_OBJECT = "saved-object.json"
# One unit on the table stands for an inch. At scale 1, a tile is this many units deep.
_TILE_UNITS, _THICKNESS = 2.0, 0.1
_BAG_WIDTH, _BOOK_ROOM, _AIR = 2.2, 5.0, 0.6
_BAGS_IN_A_ROW = 15


def saved_object(
    decks: Sequence[Deck],
    board: Board | None,
    rulebook: bytes,
    players: int,
    imprint: Imprint,
    assets: Assets,
) -> bytes:
    say, sheet_numbers = imprint.style.words, count(1)
    width, depth = (side / MM_PER_INCH / 2 for side in (board.drawing.size if board else (0, 0)))
    objects = [_board(board, imprint.name, assets)] if board else []
    decks = [pile for deck in decks for pile in piles_of(deck)]
    sizes = [[side / MM_PER_INCH for side in deck.cards[0].front.size] for deck in decks]
    piles = [deck_object(deck, assets, sheet_numbers) for deck in decks]
    front = -depth - max((height for _, height in sizes), default=0)
    objects += _row(piles, [size[0] for size in sizes], front)
    pieces = piece_objects(board.pieces, players, assets, say) if board else []
    for row, start in enumerate(range(0, len(pieces), _BAGS_IN_A_ROW), 1):
        some = pieces[start : start + _BAGS_IN_A_ROW]
        objects += _row(some, [_BAG_WIDTH] * len(some), depth + row * (_BAG_WIDTH + _AIR))
    book = {
        "Name": "Custom_PDF",
        "Nickname": say("kit.rulebook"),
        "Transform": transform() | {"posX": round(width + _BOOK_ROOM, 3)},
        "CustomPDF": {"PDFUrl": assets.add("rulebook.pdf", rulebook), "PDFPage": 0},
    }
    saved = {"SaveName": imprint.name, "Note": imprint.text(), "ObjectStates": [*objects, book]}
    return (json.dumps(saved, ensure_ascii=False, indent=2) + "\n").encode()


def _row(objects: Sequence[Json], widths: Sequence[float], z: float) -> list[Json]:
    placed, x = [], -(sum(widths) + _AIR * (len(widths) - 1)) / 2
    for each, width in zip(objects, widths, strict=True):
        spot = {"posX": round(x + width / 2, 3), "posZ": round(z, 3)}
        placed.append(each | {"Transform": each["Transform"] | spot})
        x += width + _AIR
    return placed


def _board(board: Board, name: str, assets: Assets) -> Json:
    art, spaces, turn = board.drawing, board.spaces, 0
    # Only of a wide picture is it known how large a tile it makes, so a tall one lies on its
    # side, and the tile is turned back.
    if art.height > art.width:
        spaces = [
            replace(s, at=(art.height - s.at[1], s.at[0]), angle=s.angle + 90) for s in spaces
        ]
        art, turn = turned(art), -90
    picture = to_png(art, min(dpi_for(art, MOST_PIXELS), MOST_DPI))
    tile = {"Type": 0, "Thickness": _THICKNESS, "Stackable": False, "Stretch": True}
    url = assets.add("board.png", picture)
    return {
        "Name": "Custom_Tile",
        "Nickname": name,
        "Transform": transform(art.height / MM_PER_INCH / _TILE_UNITS, turn),
        "Locked": True,
        "CustomImage": {"ImageURL": url, "ImageSecondaryURL": "", "CustomTile": tile},
        "AttachedSnapPoints": [_snap_point(space, art) for space in spaces],
    }


def _snap_point(space: Space, board: Drawing) -> Json:
    """In the tile's own units, in which x runs to the picture's left and z toward its foot."""
    unit, (x, y) = board.height / _TILE_UNITS, space.at
    across, down = (board.width / 2 - x) / unit, (y - board.height / 2) / unit
    return {
        "Position": {"x": round(across, 5), "y": _THICKNESS, "z": round(down, 5)},
        "Rotation": {"x": 0.0, "y": round(space.angle % 360, 2), "z": 0.0},
    }
