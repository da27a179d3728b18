"""The checks on column games and their rules."""

from collections.abc import Iterator, Mapping

from mapkit.documents.findings.finding import Fault, once_each
from mapkit.games.columns.checks import deck, names, trams
from mapkit.games.columns.checks.deck import check_rules
from mapkit.games.columns.model.map import ColumnMap
from mapkit.games.columns.model.rules import ColumnRules

__all__ = ["check_map", "check_rules"]


def check_map(map: ColumnMap, rules: Mapping[int, ColumnRules]) -> Iterator[Fault]:
    yield from names.check_names(map)
    yield from deck.check_size(map)
    yield from once_each(fault for n in rules for fault in _check_play(map, rules[n], n))


def _check_play(map: ColumnMap, rules: ColumnRules, players: int) -> Iterator[Fault]:
    yield from names.check_points(map, rules)
    yield from deck.check_extra_tour(map, rules, players)
    # Too small a deck also leaves every tram out of reach, which would only say the same again.
    shortage = deck.shortage(map, rules, players)
    if shortage:
        yield shortage
    if rules.hand > 1 and not (shortage and shortage.severity == "error"):
        yield from trams.check_prices(map, rules, players)
