"""Cards as they will print, for the page to show while the map changes."""

from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.values import Json
from mapkit.maps.family import Loaded
from mapkit.paper.components import Card, Deck
from mapkit.paper.svg import svg_url
from mapkit.paper.theme.reading import shipped_themes
from mapkit.tasks.printing.exports import with_print
from mapkit.tasks.printing.printables import Printables

_CARDS_A_PAGE = 11


def deck_page(decks: list[Deck], key: str | None, page: int) -> Json:
    """Some cards of a deck, and its back. A deck or a page that is gone gives way to another."""
    deck = next((deck for deck in decks if deck.key == key), _first(decks))
    pages = -(-len(deck.cards) // _CARDS_A_PAGE)
    page = min(page, pages - 1)
    cards = deck.cards[page * _CARDS_A_PAGE :][:_CARDS_A_PAGE]
    return {
        "decks": [{"key": each.key, "title": each.title} for each in decks],
        "deck": deck.key,
        "page": page,
        "pages": pages,
        "cards": [_shown(card) for card in cards],
        "back": deck.back and svg_url(deck.back),
    }


def ticket_card(decks: list[Deck], ticket: int) -> Json:
    for card in (card for deck in decks for card in deck.cards if card.ticket == ticket):
        return _shown(card)
    raise MapkitError("this ticket has no card, as it has an error or its deck is not in play")


def theme_sample(loaded: Loaded[Any, Any], theme: str) -> Json:
    if theme not in shipped_themes():
        raise MapkitError(f'no shipped theme is named "{theme}"')
    return _shown(_first(Printables(with_print(loaded, theme=theme)).decks).cards[0])


def _first(decks: list[Deck]) -> Deck:
    if not decks:
        raise MapkitError("this map has no cards yet")
    return decks[0]


def _shown(card: Card) -> Json:
    return {"name": card.name, "picture": svg_url(card.front), "ticket": card.ticket}
