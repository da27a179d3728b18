"""The checks on route maps and their rules."""

from collections.abc import Iterator, Mapping

from mapkit.documents.findings import Fault
from mapkit.games.routes.checks import (
    balance,
    bonuses,
    cities,
    connections,
    names,
    payment,
    tickets,
    tracks,
)
from mapkit.games.routes.checks.settings import check_rules
from mapkit.games.routes.checks.survey import Survey
from mapkit.games.routes.layout.checks import CHECKS as LAYOUT_CHECKS
from mapkit.games.routes.layout.checks import check_layout
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules

__all__ = ["LAYOUT_CHECKS", "check_map", "check_rules", "check_variant"]


def check_map(map: RouteMap, rules: Mapping[int, RouteRules]) -> Iterator[Fault]:
    survey = Survey(map, rules)
    unsound = [*names.check_places(map, survey), *tickets.check_shapes(map)]
    yield from unsound
    yield from _against_rules(survey)
    yield from connections.check(survey)
    yield from cities.check(survey)
    yield from tracks.check(survey)
    yield from tickets.check_deck(survey)
    yield from balance.check(survey)
    if not unsound:
        yield from check_layout(map)


def check_variant(map: RouteMap, rules: Mapping[int, RouteRules]) -> Iterator[Fault]:
    return _against_rules(Survey(map, rules))


def _against_rules(survey: Survey) -> Iterator[Fault]:
    """Every check that can find an error under one set of rules and none under another."""
    yield from names.check_against_rules(survey)
    yield from payment.check(survey)
    yield from tickets.check_against_rules(survey)
    yield from bonuses.check(survey)
