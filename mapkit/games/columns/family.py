"""The one object through which commands reach column games."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from mapkit.documents.findings.finding import Fault
from mapkit.games.columns.model.loaded import LoadedColumns
from mapkit.games.columns.model.map import ColumnMap
from mapkit.games.columns.model.rules import ColumnRules
from mapkit.maps.family import Family

if TYPE_CHECKING:
    from mapkit.games.columns.engine.game import ColumnGame
    from mapkit.paper.components import Printer
    from mapkit.play.analysis import Analyst
    from mapkit.play.game_runner import GameRunner
    from mapkit.play.protocols import Bot
    from mapkit.play.terminal import Terminal


class ColumnFamily(Family[ColumnMap, ColumnRules]):
    name = "columns"
    map_model = ColumnMap
    rules_model = ColumnRules

    def check_rules(self, rules: ColumnRules, players: int) -> Iterable[Fault]:
        from mapkit.games.columns.checks import check_rules

        return check_rules(rules, players)

    def check_map(self, map: ColumnMap, rules: Mapping[int, ColumnRules]) -> Iterable[Fault]:
        from mapkit.games.columns.checks import check_map

        return check_map(map, rules)

    def info(self, loaded: LoadedColumns) -> dict[str, Any]:
        from mapkit.games.columns.info import info

        return info(loaded)

    def game(self, map: ColumnMap, rules: ColumnRules, players: int) -> "ColumnGame":
        from mapkit.games.columns.engine.game import ColumnGame

        return ColumnGame(map, rules, players)

    def bots(self) -> Mapping[str, Callable[[], "Bot"]]:
        from mapkit.games.columns.bots.planner import Planner
        from mapkit.play.random_bot import RandomBot

        return {"planner": Planner, "random": RandomBot}

    def runner(self, game: "ColumnGame") -> "GameRunner[Any]":
        from mapkit.games.columns.analysis.runner import ColumnRunner

        return ColumnRunner(game)

    def terminal(self, game: "ColumnGame") -> "Terminal":
        from mapkit.games.columns.terminal import ColumnTerminal

        return ColumnTerminal()

    def analyst(self, loaded: LoadedColumns) -> "Analyst":
        from mapkit.games.columns.analysis.analyst import ColumnAnalyst

        return ColumnAnalyst(loaded)

    def printer(self, loaded: LoadedColumns) -> "Printer":
        from mapkit.games.columns.art.printer import ColumnPrinter

        return ColumnPrinter(loaded)


FAMILY = ColumnFamily()
