"""The one object through which commands reach route games."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mapkit.documents.findings.finding import Fault
from mapkit.games.routes.model.decks import with_boxed_decks
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.maps.family import Family

if TYPE_CHECKING:
    from mapkit.documents.json.source import Source
    from mapkit.maps.simulate import Plan
    from mapkit.play.analysis import Advice
    from mapkit.play.playtest import Playtest
    from mapkit.play.protocols import Bot


class RouteFamily(Family[RouteMap, RouteRules]):
    def settings_for(
        self, map: RouteMap, settings: dict[str, Any], others: Iterable[dict[str, Any]]
    ) -> dict[str, Any]:
        return with_boxed_decks(map, settings, others)

    def check_variant(self, map: RouteMap, rules: Mapping[int, RouteRules]) -> Iterable[Fault]:
        from mapkit.games.routes.checks import check_variant

        return check_variant(map, rules)

    def bots(self) -> Mapping[str, Callable[[], "Bot"]]:
        from mapkit.games.routes.bots.built_in import BOTS

        return BOTS

    def tested_advice(
        self, loaded: LoadedRoutes, playtest: "Playtest", plan: "Plan"
    ) -> list["Advice"]:
        from mapkit.games.routes.design.improve.advice import tested_advice

        return tested_advice(loaded, playtest, plan)

    def try_coast(self, map: RouteMap, path: Path) -> None:
        from mapkit.games.routes.layout.projection import world_places
        from mapkit.games.routes.layout.terrain.geojson import read_coast

        read_coast(path, bool(world_places(map)))

    def rename(self, data: dict[str, Any], old: str, new: str) -> dict[str, Any]:
        from mapkit.games.routes.rename import rename_place

        return rename_place(data, old, new)

    def score_position(self, loaded: LoadedRoutes, position: "Source") -> dict[str, Any]:
        from mapkit.games.routes.position import score_position

        return score_position(loaded, position)

    def export_tables(self, loaded: LoadedRoutes, path: Path) -> dict[Path, bytes]:
        from mapkit.games.routes.tables.export import export_tables

        return export_tables(loaded.source, path)


FAMILY = RouteFamily("routes", "Route", RouteMap, RouteRules, has_editor=True)
