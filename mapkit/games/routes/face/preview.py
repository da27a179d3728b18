"""A quick picture of the board or of one card, in any theme."""

from dataclasses import replace

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import suggestion
from mapkit.games.routes.art.board.drawing import board_of
from mapkit.games.routes.art.printer import RoutePrinter
from mapkit.games.routes.face.layout import working_layout
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.drawing import Drawing
from mapkit.paper.own_backs import with_own_back


def preview(
    loaded: LoadedRoutes, part: str = "board", card: int | None = 0, theme: str | None = None
) -> Drawing:
    """`part` is "board" or a deck's key; `card` counts in that deck, and None is its back.

    `theme` stands in for the map's own. A path counts from the map's folder, and is not guarded.
    """
    if theme is not None:
        settings = loaded.map.print.model_copy(update={"theme": theme})
        loaded = replace(loaded, map=loaded.map.model_copy(update={"print": settings}))
    layout = working_layout(loaded.map)
    if part == "board":
        return board_of(loaded, layout).drawing
    printer = RoutePrinter(loaded, layout)
    decks = {deck.key: deck for deck in printer.decks() if deck.cards}
    if part not in decks:
        raise MapkitError(f'there is no deck "{part}"{suggestion(part, ["board", *decks])}')
    deck = with_own_back(decks[part], printer.style)
    if card is None:
        return deck.back or deck.cards[0].front
    return deck.cards[card % len(deck.cards)].front
