"""The checks on towns and their rules."""

from collections.abc import Iterator, Mapping

from mapkit.documents.findings.finding import Fault, once_each
from mapkit.games.tiles.checks.cards import check_cards, check_deals
from mapkit.games.tiles.checks.places import check_places
from mapkit.games.tiles.checks.settings import check_rules
from mapkit.games.tiles.checks.ways import check_ways
from mapkit.games.tiles.model.map import TileMap
from mapkit.games.tiles.model.rules import TileRules

__all__ = ["check_map", "check_rules"]


def check_map(town: TileMap, rules: Mapping[int, TileRules]) -> Iterator[Fault]:
    misplaced = list(check_places(town))
    yield from misplaced
    yield from check_cards(town)
    yield from check_deals(town, rules)
    # Tracks cannot be traced until everything has a place of its own.
    if not any(fault.severity == "error" for fault in misplaced):
        yield from once_each(check_ways(town, rules))
