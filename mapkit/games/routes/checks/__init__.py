"""The checks on route maps and their rules."""

from collections.abc import Iterator, Mapping

from mapkit.documents.findings.finding import Fault
from mapkit.games.routes.checks import (
    awards,
    balance,
    bonuses,
    cities,
    connections,
    counters,
    marks,
    names,
    payment,
    pictures,
    settings,
    tickets,
    tracks,
    where,
)
from mapkit.games.routes.checks.layout import CHECKS as LAYOUT_CHECKS
from mapkit.games.routes.checks.layout import check_layout
from mapkit.games.routes.checks.map_facts import MapFacts
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules

__all__ = ["LAYOUT_CHECKS", "check_map", "check_rules", "check_variant"]


def check_rules(rules: RouteRules, players: int) -> Iterator[Fault]:
    yield from settings.check(rules, players)
    yield from awards.check(rules)
    yield from counters.check_rules(rules, players)
    yield from where.check_rules(rules)


def check_map(map: RouteMap, rules: Mapping[int, RouteRules]) -> Iterator[Fault]:
    facts = MapFacts(map, rules)
    unsound = [*names.check_places(map, facts), *tickets.check_shapes(map)]
    yield from unsound
    yield from _against_rules(facts)
    yield from connections.check(facts)
    yield from cities.check(facts)
    yield from marks.check(facts)
    yield from tracks.check(facts)
    yield from tickets.check_deck(facts)
    yield from balance.check(facts)
    yield from pictures.check(facts)
    if not unsound:
        yield from check_layout(map)


def check_variant(map: RouteMap, rules: Mapping[int, RouteRules]) -> Iterator[Fault]:
    return _against_rules(MapFacts(map, rules))


def _against_rules(facts: MapFacts) -> Iterator[Fault]:
    """Every check that can find an error under one set of rules and none under another."""
    yield from names.check_against_rules(facts)
    yield from facts.at_each_count(where.check_against_map)
    yield from facts.at_each_count(counters.check_against_map)
    yield from payment.check(facts)
    yield from tickets.check_against_rules(facts)
    yield from bonuses.check(facts)
