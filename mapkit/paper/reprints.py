"""What has to be printed again, between two drafts."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, replace
from typing import Any

from mapkit.paper.components import Board, Card, Deck, Sheet
from mapkit.paper.drawing import Box
from mapkit.paper.tiling import Tile


def cards_not_in(decks: Sequence[Deck], others: Sequence[Deck]) -> list[Deck]:
    """The decks, less each copy of a card that `others` has too."""
    held: Counter[tuple[str, str]] = Counter()
    for deck in others:
        for card in deck.cards:
            held[_identity(deck, card)] += card.copies
    rest = []
    for deck in decks:
        cards = []
        for card in deck.cards:
            shared = min(card.copies, held[_identity(deck, card)])
            held[_identity(deck, card)] -= shared
            if shared < card.copies:
                cards.append(replace(card, copies=card.copies - shared))
        if cards:
            rest.append(replace(deck, cards=cards))
    return rest


def sheets_not_in(sheets: Sequence[Sheet], others: Sequence[Sheet]) -> list[Sheet]:
    held = {(sheet.key, _text(sheet.content)) for sheet in others}
    return [sheet for sheet in sheets if (sheet.key, _text(sheet.content)) not in held]


def changed_tiles(
    tiles: Sequence[Tile], board: Board, old: Board | None, bleed: float = 0
) -> list[Tile]:
    """The tiles on which something that matters to play came, went, moved or changed."""
    if old is None or old.drawing.size != board.drawing.size:
        return list(tiles)
    windows = (replace(t.window, x=t.window.x - bleed, y=t.window.y - bleed) for t in tiles)
    pairs = zip(tiles, windows, strict=True)
    return [tile for tile, window in pairs if _shown(board, window) != _shown(old, window)]


def _shown(board: Board, window: Box) -> Counter[str]:
    return Counter(
        _text([feature.content, [round(length) for length in astuple(feature.box)]])
        for feature in board.features
        if feature.box.meets(window)
    )


def _identity(deck: Deck, card: Card) -> tuple[str, str]:
    # A tile of another size no longer fits the board, while a card of any size still plays.
    return deck.key, _text([card.content, card.front.size if deck.pieces else None])


def _text(content: Any) -> str:
    return json.dumps(content, sort_keys=True)
