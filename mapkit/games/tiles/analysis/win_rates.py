"""How each line, each route card and each pairing of the two fares."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from mapkit.documents.findings.finding import JsonPath, pointer_to
from mapkit.games.tiles.analysis.runner import place_in_counts
from mapkit.games.tiles.bots.plans import WayPlanner
from mapkit.games.tiles.engine.game import TileGame
from mapkit.games.tiles.engine.trams import Errand
from mapkit.play.statistics import Rate, rate
from mapkit.play.tally import Tally


@dataclass(frozen=True)
class WinRates:
    """A line or a card is dealt once a game at most, so its games are independent trials."""

    name: str
    pointer: str
    dealt: int
    wins: Rate
    joins: Rate
    # The shortest way on the empty board: a mean, for a line or a card.
    spaces: float
    stops: Sequence[str] = ()


class Fairness:
    def __init__(self, game: TileGame, tally: Tally) -> None:
        self._game, self._counts = game, tally.counts
        self._errands = _errands_and_spaces(game)
        deck, cards = game.rules.route_deck, enumerate(game.town.route_cards)
        self._in_file = [index for index, card in cards if card.deck == deck]
        self.lines = [self._line(line) for line in range(len(game.town.lines))]
        self.cards = [self._card(card) for card in range(len(game.cards))]
        self.pairings = [self._pairing(errand) for errand in self._errands]

    def _line(self, line: int) -> WinRates:
        errands = [errand for errand in self._errands if errand.line == line]
        return self._sum(f"Line {self._game.town.lines[line].name}", ("lines", line), errands)

    def _card(self, card: int) -> WinRates:
        errands = [errand for errand in self._errands if errand.card == card]
        return self._sum(f"Route card {card + 1}", ("route_cards", self._in_file[card]), errands)

    def _pairing(self, errand: Errand) -> WinRates:
        line = self._game.town.lines[errand.line].name
        path = ("route_cards", self._in_file[errand.card], "stops", line)
        chances = self._sum(f"Line {line} with card {errand.card + 1}", path, [errand])
        return replace(chances, stops=self._game.grid.letters_in(errand.stops))

    def _sum(self, name: str, path: JsonPath, errands: list[Errand]) -> WinRates:
        places = [place_in_counts(self._game, errand) for errand in errands]
        dealt, won, joined = (
            sum(self._counts[key][place] for place in places) if self._counts else 0
            for key in ("dealt", "won", "joined")
        )
        spaces = sum(self._errands[errand] for errand in errands) / len(errands)
        return WinRates(
            name, pointer_to(path), dealt, rate(won, dealt), rate(joined, dealt), spaces
        )


@lru_cache(maxsize=8)
def _errands_and_spaces(game: TileGame) -> dict[Errand, int]:
    lines, cards = range(len(game.town.lines)), range(len(game.cards))
    return {
        errand: WayPlanner(game, errand).fewest_spaces(game.empty_board)
        for errand in (game.errand(line, card) for line in lines for card in cards)
    }
