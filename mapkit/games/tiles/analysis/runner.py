"""Counts what happens in bot games of a town."""

from mapkit.games.tiles.engine.game import TileGame
from mapkit.games.tiles.engine.state import TileState
from mapkit.games.tiles.engine.tables import Tables
from mapkit.games.tiles.engine.trams import Errand, Tram, shortest_way
from mapkit.play.game_runner import Counts, GameRunner


def place_in_counts(game: Tables, errand: Errand) -> int:
    return errand.line * len(game.cards) + errand.card


class TileRunner(GameRunner[TileState]):
    def __init__(self, game: TileGame) -> None:
        super().__init__(game)
        errands = len(game.town.lines) * len(game.cards)
        self._counts: Counts = {name: [0] * errands for name in ("dealt", "joined", "won")}
        self._counts["winning_ways"] = [0] * game.grid.squares
        # Games in which a tram set out, and those of them that the first to set out won.
        self._counts["races"] = [0, 0]
        # The sum, and the sum of squares, of the turns before the first tram set out.
        self._counts["building_turns"] = [0, 0]

    def observe(self, state: TileState) -> None:
        table, counts = state.table, self._counts
        for seat, errand in table.errands.items():
            place = place_in_counts(state.game, errand)
            counts["dealt"][place] += 1
            counts["joined"][place] += seat in table.trams
            counts["won"][place] += seat == table.winner
        if table.first_start is not None:
            counts["races"][0] += 1
            counts["races"][1] += table.winner == next(iter(table.trams))
            counts["building_turns"][0] += table.first_start
            counts["building_turns"][1] += table.first_start**2
        if table.winner is not None:
            tram = table.trams[table.winner]
            way = shortest_way(table.board, Tram.at_start(tram.errand, tram.origin)) or []
            for space in {node // 4 for node in way}:
                if space < state.game.grid.squares:
                    counts["winning_ways"][space] += 1

    def counts(self) -> Counts:
        return self._counts
