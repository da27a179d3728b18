"""Decks, whose cards lie on sheets of pictures, and the piles that they are set out in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, sqrt

from PIL import Image

from mapkit.paper.components import Card, Deck
from mapkit.paper.drawing import WHITE, Drawing
from mapkit.paper.png import MM_PER_INCH, png_file, to_images
from mapkit.paper.tabletop.objects import MOST_DPI, MOST_PIXELS, Assets, Json, transform

COLUMNS, ROWS = 10, 7
# One unit on the table stands for an inch. At scale 1, a card is this many units long.
_CARD_UNITS = 3.06
_ROUNDED, _SQUARE = 0, 1


def piles_of(deck: Deck) -> list[Deck]:
    shuffled = [card for card in deck.cards if not card.own_pile]
    supplies = [
        replace(deck, key=f"{deck.key}-pile-{number}", title=card.name, cards=[card])
        for number, card in enumerate((card for card in deck.cards if card.own_pile), 1)
    ]
    return [replace(deck, cards=shuffled)] * bool(shuffled) + supplies


def deck_object(deck: Deck, assets: Assets, sheet_numbers: Iterator[int]) -> Json:
    scale = deck.cards[0].front.height / MM_PER_INCH / _CARD_UNITS
    place = transform(scale, face_down=deck.back is not None and not deck.cards[0].own_pile)
    cards: list[Json] = []
    for part, run in enumerate(_sheet_runs(deck), 1):
        number = next(sheet_numbers)
        sheet = {str(number): _sheet(deck, run, f"{deck.key}-{part}", assets)}
        for index, card in enumerate(run):
            state: Json = {"Name": "Card", "Nickname": card.name, "Transform": place}
            cards += [state | {"CardID": 100 * number + index, "CustomDeck": sheet}] * card.copies
    if len(cards) == 1:  # The game has no deck of one card.
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": deck.title,
        "Transform": place,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _sheet(deck: Deck, cards: Sequence[Card], stem: str, assets: Assets) -> Json:
    # The game takes no sheet under two cards each way.
    columns = min(max(ceil(sqrt(len(cards) * COLUMNS / ROWS)), 2), COLUMNS)
    rows = max(ceil(len(cards) / columns), 2)
    front = cards[0].front
    most = min((MOST_PIXELS // columns) / front.width, (MOST_PIXELS // rows) / front.height)
    dpi = min(most * MM_PER_INCH, MOST_DPI)
    back = deck.back_of(cards[0]) or Drawing(*front.size, [], WHITE)
    faces = to_images([back, *(card.front for card in cards)], dpi)
    back_image = next(faces)
    width, height = back_image.size
    sheet = Image.new("RGB", (columns * width, rows * height), WHITE)
    for place, face in enumerate(faces):
        sheet.paste(face, (place % columns * width, place // columns * height))
    return {
        "FaceURL": assets.add(f"{stem}.png", png_file(sheet, dpi)),
        "BackURL": assets.add(f"{stem}.back.png", png_file(back_image, dpi)),
        "NumWidth": columns,
        "NumHeight": rows,
        # Otherwise the sheet's last place would be taken for a card in someone else's hand.
        "BackIsHidden": True,
        "UniqueBack": False,
        "Type": _SQUARE if deck.pieces else _ROUNDED,
    }


def _sheet_runs(deck: Deck) -> list[list[Card]]:
    """The cards of each sheet, which has one back."""
    by_back: dict[int, list[Card]] = {}
    for card in deck.cards:
        by_back.setdefault(id(deck.back_of(card)), []).append(card)
    most = COLUMNS * ROWS
    return [run[at : at + most] for run in by_back.values() for at in range(0, len(run), most)]
