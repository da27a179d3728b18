"""The one object through which commands reach track-laying games."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from mapkit.documents.findings.finding import Fault
from mapkit.games.tiles.model.loaded import LoadedTiles
from mapkit.games.tiles.model.map import TileMap
from mapkit.games.tiles.model.rules import TileRules
from mapkit.maps.family import Family

if TYPE_CHECKING:
    from mapkit.games.tiles.engine.game import TileGame
    from mapkit.paper.components import Printer
    from mapkit.play.analysis import Analyst
    from mapkit.play.game_runner import GameRunner
    from mapkit.play.protocols import Bot
    from mapkit.play.terminal import Terminal


class TileFamily(Family[TileMap, TileRules]):
    name = "tiles"
    map_model = TileMap
    rules_model = TileRules

    def check_rules(self, rules: TileRules, players: int) -> Iterable[Fault]:
        from mapkit.games.tiles.checks import check_rules

        return check_rules(rules, players)

    def check_map(self, map: TileMap, rules: Mapping[int, TileRules]) -> Iterable[Fault]:
        from mapkit.games.tiles.checks import check_map

        return check_map(map, rules)

    def info(self, loaded: LoadedTiles) -> dict[str, Any]:
        from mapkit.games.tiles.info import info

        return info(loaded)

    def game(self, map: TileMap, rules: TileRules, players: int) -> "TileGame":
        from mapkit.games.tiles.engine.game import TileGame

        return TileGame(map, rules, players)

    def bots(self) -> Mapping[str, Callable[[], "Bot"]]:
        from mapkit.games.tiles.bots.planner import Planner
        from mapkit.play.random_bot import RandomBot

        return {"planner": Planner, "random": RandomBot}

    def runner(self, game: "TileGame") -> "GameRunner[Any]":
        from mapkit.games.tiles.analysis.runner import TileRunner

        return TileRunner(game)

    def terminal(self, game: "TileGame") -> "Terminal":
        from mapkit.games.tiles.terminal import TileTerminal

        return TileTerminal(game)

    def analyst(self, loaded: LoadedTiles) -> "Analyst":
        from mapkit.games.tiles.analysis.analyst import TileAnalyst

        return TileAnalyst(loaded)

    def printer(self, loaded: LoadedTiles) -> "Printer":
        from mapkit.games.tiles.art.printer import TilePrinter

        return TilePrinter(loaded)


FAMILY = TileFamily()
