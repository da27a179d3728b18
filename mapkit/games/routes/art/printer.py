"""Everything that is printed for a route map."""

from functools import cached_property

from mapkit.games.routes.art.board.drawing import board_of
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.small_map import SmallMap
from mapkit.games.routes.art.cards.bonuses import Bonuses
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.art.cards.card_map import CardMap
from mapkit.games.routes.art.cards.pieces import Pieces
from mapkit.games.routes.art.cards.rules_cards import RulesCards
from mapkit.games.routes.art.cards.tickets import Tickets
from mapkit.games.routes.art.cards.trains import Trains
from mapkit.games.routes.art.pieces import with_pieces
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.art.rules.rulebook import route_rulebook
from mapkit.games.routes.art.score_pad import route_score_pad
from mapkit.games.routes.art.style import route_style
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.terrain.coast import uses_natural_earth
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.components import Board, Deck, Rulebook, Sheet


class RoutePrinter:
    def __init__(self, loaded: LoadedRoutes, layout: Layout | None = None) -> None:
        self._loaded, self._layout = loaded, layout
        self.style = route_style(loaded)
        self._manual = RuleText(loaded, self.style.words)

    def decks(self) -> list[Deck]:
        return self._decks

    def sheets(self) -> list[Sheet]:
        return []

    def score_pad(self) -> Sheet:
        return route_score_pad(self._loaded, self.style)

    def board(self) -> Board:
        return with_pieces(board_of(self._loaded, self._layout), self._loaded, self.style.words)

    def rulebook(self) -> Rulebook:
        credits = [self.style.words("board.credit")] if uses_natural_earth(self._loaded.map) else []
        return route_rulebook(self._manual, [deck for deck in self._decks if deck.count], credits)

    @cached_property
    def _decks(self) -> list[Deck]:
        manual, palette = self._manual, Palette(self._loaded)
        blank = CardFrame(self.style, manual.map.name)
        window = CardMap(manual.map, SmallMap(self._loaded, self._layout), blank)
        return [
            *Tickets(
                manual, blank, window, self.style.color("tickets", blank.colors.tickets)
            ).decks(),
            Bonuses(manual, blank, window, palette).deck(),
            RulesCards(manual, blank).deck(),
            *Pieces(manual, blank, palette).decks(),
            Trains(manual, blank, palette).deck(),
        ]
