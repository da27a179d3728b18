"""A column game and its rules for one player count, ready to play."""

from mapkit.games.columns.engine.state import ColumnState
from mapkit.games.columns.engine.tables import Tables
from mapkit.play.chance import Chance


class ColumnGame(Tables):
    def start(self, chance: Chance) -> ColumnState:
        return ColumnState(self, chance)
