"""Files for Tabletop Simulator: deck sheets, the board's picture and a saved object."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, sqrt
from typing import Any

from PIL import Image

from mapkit.paper.components import Card, Deck
from mapkit.paper.drawing import WHITE, Drawing
from mapkit.paper.margins import Imprint
from mapkit.paper.png import MM_PER_INCH, dpi_for, png_file, to_images, to_png

SAVED_OBJECT = "saved-object.json"
COLUMNS, ROWS = 10, 7
_MOST_PIXELS = 4096
_CARD_DPI = 220
# One unit on the table stands for an inch. At scale 1, a card is this many units long, and a
# tile this many on its shorter side.
_CARD_UNITS, _TILE_UNITS = 3.06, 2.0
_ROUNDED, _SQUARE = 0, 1

Json = dict[str, Any]


def tabletop_files(
    decks: Sequence[Deck], board: Drawing | None, imprint: Imprint, address: str
) -> tuple[bytes, dict[str, bytes]]:
    """The saved object, and its pictures by name. It looks for each at `address` plus that name."""
    table = _Table(address)
    objects = [table.board(board, imprint.name)] if board else []
    depth = board.height / MM_PER_INCH / 2 if board else 0
    widths = [deck.cards[0].front.width / MM_PER_INCH + 0.6 for deck in decks]
    for index, deck in enumerate(decks):
        x = sum(widths[:index]) + (widths[index] - sum(widths)) / 2
        objects.append(table.deck(deck, x, -depth - deck.cards[0].front.height / MM_PER_INCH))
    saved = {"SaveName": imprint.name, "Note": imprint.text(), "ObjectStates": objects}
    text = json.dumps(saved, ensure_ascii=False, indent=2) + "\n"
    return text.encode(), table.pictures


@dataclass
class _Table:
    address: str
    pictures: dict[str, bytes] = field(default_factory=dict)
    sheet_count: int = 0

    def board(self, board: Drawing, name: str) -> Json:
        url = self._add("board.png", to_png(board, min(dpi_for(board, _MOST_PIXELS), _CARD_DPI)))
        tile = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        return {
            "Name": "Custom_Tile",
            "Nickname": name,
            "Transform": _transform(0, 0, min(board.size) / MM_PER_INCH / _TILE_UNITS),
            "Locked": True,
            "CustomImage": {"ImageURL": url, "ImageSecondaryURL": "", "CustomTile": tile},
        }

    def deck(self, deck: Deck, x: float, z: float) -> Json:
        scale = deck.cards[0].front.height / MM_PER_INCH / _CARD_UNITS
        transform = _transform(x, z, scale, face_down=deck.back is not None)
        cards: list[Json] = []
        for part, run in enumerate(_sheet_runs(deck), 1):
            self.sheet_count += 1
            sheet = {str(self.sheet_count): self._sheet(deck, run, f"{deck.key}-{part}")}
            for place, card in enumerate(run):
                state: Json = {"Name": "Card", "Nickname": card.name, "Transform": transform}
                state |= {"CardID": 100 * self.sheet_count + place, "CustomDeck": sheet}
                cards += [state] * card.copies
        if len(cards) == 1:  # The game has no deck of one card.
            return cards[0]
        return {
            "Name": "DeckCustom",
            "Nickname": deck.title,
            "Transform": transform,
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {
                key: card["CustomDeck"][key] for card in cards for key in card["CustomDeck"]
            },
            "ContainedObjects": cards,
        }

    def _sheet(self, deck: Deck, cards: Sequence[Card], stem: str) -> Json:
        # The game takes no sheet under two cards each way.
        columns = min(max(ceil(sqrt(len(cards) * COLUMNS / ROWS)), 2), COLUMNS)
        rows = max(ceil(len(cards) / columns), 2)
        front = cards[0].front
        most = min((_MOST_PIXELS // columns) / front.width, (_MOST_PIXELS // rows) / front.height)
        dpi = min(most * MM_PER_INCH, _CARD_DPI)
        back = deck.back_of(cards[0]) or Drawing(*front.size, [], WHITE)
        back_image, *faces = to_images([back, *(card.front for card in cards)], dpi)
        width, height = faces[0].size
        sheet = Image.new("RGB", (columns * width, rows * height), WHITE)
        for place, face in enumerate(faces):
            sheet.paste(face, (place % columns * width, place // columns * height))
        return {
            "FaceURL": self._add(f"{stem}.png", png_file(sheet, dpi)),
            "BackURL": self._add(f"{stem}.back.png", png_file(back_image, dpi)),
            "NumWidth": columns,
            "NumHeight": rows,
            # Otherwise the sheet's last place would be taken for a card in someone else's hand.
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": _SQUARE if deck.pieces else _ROUNDED,
        }

    def _add(self, name: str, picture: bytes) -> str:
        self.pictures[name] = picture
        return self.address + name


def _sheet_runs(deck: Deck) -> list[list[Card]]:
    """The cards of each sheet, which has one back."""
    by_back: dict[int, list[Card]] = {}
    for card in deck.cards:
        by_back.setdefault(id(deck.back_of(card)), []).append(card)
    most = COLUMNS * ROWS
    return [run[at : at + most] for run in by_back.values() for at in range(0, len(run), most)]


def _transform(x: float, z: float, scale: float, *, face_down: bool = False) -> Json:
    place = {"posX": round(x, 3), "posY": 1.0, "posZ": round(z, 3)}
    turn = {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0 if face_down else 0.0}
    return place | turn | {"scaleX": round(scale, 3), "scaleY": 1.0, "scaleZ": round(scale, 3)}
