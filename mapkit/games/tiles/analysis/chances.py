"""How each line, each route card and each pairing of the two fares."""

from collections.abc import Sequence
from dataclasses import dataclass

from mapkit.documents.findings import pointer_to
from mapkit.games.tiles.bots.plans import Surveyor
from mapkit.games.tiles.engine.game import TileGame
from mapkit.play.statistics import Rate, rate
from mapkit.play.tally import Tally


@dataclass(frozen=True)
class Chances:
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
        self._counts = tally.counts
        town, cards = game.town, range(len(game.cards))
        lines = range(len(town.lines))
        errands = [game.errand(line, card) for line in lines for card in cards]
        self._spaces = [Surveyor(game, e).fewest_spaces(game.empty_board) or 0 for e in errands]
        deck = game.rules.route_deck
        in_file = [index for index, card in enumerate(town.route_cards) if card.deck == deck]
        self.lines = [
            self._chances(
                f"Line {town.lines[line].name}",
                f"/lines/{line}",
                [place for place, errand in enumerate(errands) if errand.line == line],
            )
            for line in lines
        ]
        self.cards = [
            self._chances(
                f"Route card {card + 1}",
                f"/route_cards/{in_file[card]}",
                [place for place, errand in enumerate(errands) if errand.card == card],
            )
            for card in cards
        ]
        self.errands = [
            self._chances(
                f"Line {town.lines[errand.line].name} with card {errand.card + 1}",
                pointer_to(
                    ("route_cards", in_file[errand.card], "stops", town.lines[errand.line].name)
                ),
                [place],
                game.grid.letters_in(errand.stops),
            )
            for place, errand in enumerate(errands)
        ]

    def _chances(
        self, name: str, pointer: str, places: list[int], stops: Sequence[str] = ()
    ) -> Chances:
        dealt, won, joined = (
            sum(self._counts[key][place] for place in places) if self._counts else 0
            for key in ("dealt", "won", "joined")
        )
        spaces = sum(self._spaces[place] for place in places) / len(places)
        return Chances(name, pointer, dealt, rate(won, dealt), rate(joined, dealt), spaces, stops)
