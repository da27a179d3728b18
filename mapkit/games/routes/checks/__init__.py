"""The checks on route maps and their rules."""

from collections.abc import Iterator, Mapping

from mapkit.documents.findings import Fault
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules


def check_rules(rules: RouteRules, players: int) -> Iterator[Fault]:
    yield from ()


def check_map(map: RouteMap, rules: Mapping[int, RouteRules]) -> Iterator[Fault]:
    yield from ()
