"""Counts what the report says about column games."""

from collections.abc import Sequence
from operator import add
from typing import cast

from mapkit.games.columns.bots.planner import Planner
from mapkit.games.columns.engine.game import ColumnGame
from mapkit.games.columns.engine.pieces import NONE
from mapkit.games.columns.engine.state import ColumnState
from mapkit.play.chance import Chance
from mapkit.play.game_runner import Counts, GameRunner, bot_seed
from mapkit.play.protocols import Bot


class ColumnRunner(GameRunner[ColumnState]):
    """Each count holds the sums that a mean and its interval need: see `_note`."""

    def __init__(self, game: ColumnGame) -> None:
        super().__init__(game)
        self.sums: Counts = {}

    def play(self, bots: Sequence[Bot], seed: int) -> ColumnState:
        """As any runner plays, but planners hand over whole plans, which saves most views."""
        planners = [bot for bot in bots if type(bot) is Planner]
        if len(planners) < len(bots):
            return super().play(bots, seed)
        state = cast(ColumnState, self.game.start(Chance(seed)))
        for seat, planner in enumerate(planners):
            planner.start(bot_seed(seed, seat))
        while not state.is_over:
            player = state.current_player
            for action in planners[player].plan(state.view(player)):
                state.apply(action)
        return state

    def observe(self, state: ColumnState) -> None:
        game, (first, *others) = state.game, state.totals
        self._note("edge", first * len(others) - sum(others), len(others))
        self._note("out_of_cards", state.out_of_cards)
        self._note("reshuffles", state.piles.reshuffles)
        self._note("extra_tour_points", sum(state.from_extra_tours), game.players)
        columns = [column for own in state.columns for column in own if column.tram != NONE]
        tour = game.rules.extra_tour
        tours = sum(tour is not None and len(column.cards) >= tour for column in columns)
        self._note("extra_tours", tours)
        self._note("any_extra_tour", tours > 0)
        for tram in range(len(game.prices)):
            owned = [column for column in columns if column.tram == tram]
            self._note(f"sold {tram}", bool(owned))
            self._note(f"bought {tram}", len(owned))
            self._note(f"earned {tram}", sum(column.earned for column in owned), len(owned))
            self._note(f"cards {tram}", sum(len(column.cards) for column in owned), len(owned))
            left = sum(left for kind, left in state.purchases if kind == tram)
            self._note(f"scorings_left {tram}", left, len(owned))

    def counts(self) -> Counts:
        return self.sums

    def _note(self, name: str, amount: int, among: int = 1) -> None:
        """Count one game's amount, shared among so many trams or players."""
        terms = [int(amount), among, amount * amount, amount * among, among * among, int(among > 0)]
        known = self.sums.get(name)
        self.sums[name] = list(map(add, known, terms)) if known else terms
