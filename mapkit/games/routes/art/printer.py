"""Everything that is printed for a route map."""

from functools import cached_property

from mapkit.games.routes.art.board.drawing import board_of
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.small_map import SmallMap
from mapkit.games.routes.art.cards.blank import Blank
from mapkit.games.routes.art.cards.bonuses import Bonuses
from mapkit.games.routes.art.cards.summary import Summary
from mapkit.games.routes.art.cards.tickets import Tickets
from mapkit.games.routes.art.cards.trains import Trains
from mapkit.games.routes.art.cards.window import Window
from mapkit.games.routes.art.rules.manual import Manual
from mapkit.games.routes.art.rules.rulebook import route_rulebook
from mapkit.games.routes.art.style import LoadedRoutes, route_style
from mapkit.games.routes.layout.coast import uses_natural_earth
from mapkit.paper.colors import NAVY
from mapkit.paper.kit import Board, Deck, Rulebook, Sheet


class RoutePrinter:
    def __init__(self, loaded: LoadedRoutes) -> None:
        self._loaded = loaded
        self.style = route_style(loaded)
        self._manual = Manual(loaded, self.style.words)

    def decks(self) -> list[Deck]:
        return self._decks

    def sheets(self) -> list[Sheet]:
        return []

    def board(self) -> Board:
        return board_of(self._loaded)

    def rulebook(self) -> Rulebook:
        credits = [self.style.words("board.credit")] if uses_natural_earth(self._loaded.map) else []
        return route_rulebook(self._manual, [deck for deck in self._decks if deck.count], credits)

    @cached_property
    def _decks(self) -> list[Deck]:
        manual, palette = self._manual, Palette(self._loaded)
        blank = Blank(self.style, manual.map.name)
        window = Window(manual.map, SmallMap(self._loaded), blank)
        return [
            *Tickets(manual, blank, window, self.style.color("tickets", NAVY)).decks(),
            Bonuses(manual, blank, window, palette).deck(),
            Summary(manual, blank).deck(),
            Trains(manual, blank, palette).deck(),
        ]
