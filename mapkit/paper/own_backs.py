"""Card backs from the designer's own pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mapkit.documents.names import suggestion
from mapkit.documents.wording import shown
from mapkit.paper.components import Deck
from mapkit.paper.drawing import WHITE, Box, Drawing, Item, Picture, rect
from mapkit.paper.pictures import cropped_picture
from mapkit.paper.style import Style
from mapkit.paper.text import text_box

# More than any shop that mapkit knows asks for.
_LEAST_BLEED = 4.0


def with_own_back(deck: Deck, style: Style) -> Deck:
    """One picture for all the decks gets each deck's name, so that they can be told apart."""
    backs = style.settings.card_backs
    is_shared = isinstance(backs, str)
    name = backs.get(deck.key) if isinstance(backs, dict) else backs
    if not name or not deck.cards or (is_shared and (deck.pieces or deck.back is None)):
        return deck
    card, bleed = Box(0, 0, *deck.cards[0].front.size), max(style.settings.bleed, _LEAST_BLEED)
    bitmap, full = (
        cropped_picture(style.file(name), card.width, card.height, rim=bleed),
        card.inset(-bleed),
    )
    items: list[Item] = [
        Picture(full.x, full.y, full.width, full.height, bitmap, css_class="picture")
    ]
    if is_shared:
        unit, colors = min(card.width, card.height) / 44, style.theme.colors
        plate = Box(card.middle[0], card.bottom - 7.5 * unit, 0, 0).inset(-14 * unit, -2.8 * unit)
        items.append(rect(plate, 1.2 * unit, fill=colors.card_paper))
        room = plate.inset(unit, 0.3 * unit)
        items.append(
            text_box(room, deck.title.upper(), style.fonts.bold, 3.2 * unit, colors.card_ink)
        )
    return replace(deck, back=Drawing(card.width, card.height, items, WHITE))


def unused_backs(decks: Sequence[Deck], style: Style) -> Iterator[str]:
    backs, keys = style.settings.card_backs, [deck.key for deck in decks]
    for name in backs if isinstance(backs, dict) else ():
        if name not in keys:
            yield f"print.card_backs names {shown(name)}, which is no deck{suggestion(name, keys)}"
