"""The one object through which commands reach route games."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mapkit.documents.findings.finding import Fault
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.maps.family import Family

if TYPE_CHECKING:
    from mapkit.documents.json.source import Source
    from mapkit.games.routes.engine.game import RouteGame
    from mapkit.paper.components import Printer
    from mapkit.play.analysis import Analyst
    from mapkit.play.game_runner import GameRunner
    from mapkit.play.protocols import Bot
    from mapkit.play.terminal import Terminal


class RouteFamily(Family[RouteMap, RouteRules]):
    name = "routes"
    map_model = RouteMap
    rules_model = RouteRules
    has_editor = True

    def check_rules(self, rules: RouteRules, players: int) -> Iterable[Fault]:
        from mapkit.games.routes.checks import check_rules

        return check_rules(rules, players)

    def check_map(self, map: RouteMap, rules: Mapping[int, RouteRules]) -> Iterable[Fault]:
        from mapkit.games.routes.checks import check_map

        return check_map(map, rules)

    def check_variant(self, map: RouteMap, rules: Mapping[int, RouteRules]) -> Iterable[Fault]:
        from mapkit.games.routes.checks import check_variant

        return check_variant(map, rules)

    def info(self, loaded: LoadedRoutes) -> dict[str, Any]:
        from mapkit.games.routes.info import info

        return info(loaded)

    def game(self, map: RouteMap, rules: RouteRules, players: int) -> "RouteGame":
        from mapkit.games.routes.engine.game import RouteGame

        return RouteGame(map, rules, players)

    def bots(self) -> Mapping[str, Callable[[], "Bot"]]:
        from mapkit.games.routes.bots.built_in import BOTS

        return BOTS

    def runner(self, game: "RouteGame") -> "GameRunner[Any]":
        from mapkit.games.routes.analysis.runner import RouteRunner

        return RouteRunner(game)

    def terminal(self, game: "RouteGame") -> "Terminal":
        from mapkit.games.routes.terminal import RouteTerminal

        return RouteTerminal(game)

    def analyst(self, loaded: LoadedRoutes) -> "Analyst":
        from mapkit.games.routes.analysis.analyst import RouteAnalyst

        return RouteAnalyst(loaded)

    def printer(self, loaded: LoadedRoutes) -> "Printer":
        from mapkit.games.routes.art.printer import RoutePrinter

        return RoutePrinter(loaded)

    def rename(self, data: dict[str, Any], old: str, new: str) -> dict[str, Any]:
        from mapkit.games.routes.rename import rename_place

        return rename_place(data, old, new)

    def score_position(self, loaded: LoadedRoutes, position: "Source") -> dict[str, Any]:
        from mapkit.games.routes.position import score_position

        return score_position(loaded, position)

    def export_tables(self, loaded: LoadedRoutes, path: Path) -> list[Path]:
        from mapkit.games.routes.tables.export import export_tables

        return export_tables(loaded.source, path)


FAMILY = RouteFamily()
