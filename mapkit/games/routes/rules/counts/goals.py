"""Counts that are 1 when a player has built something whole, and otherwise 0."""

from itertools import pairwise

from mapkit.games.routes.model.pairs import Pairs
from mapkit.games.routes.rules.count import Count, Lowered, Scope


def _link(scope: Scope) -> Lowered:
    cities, tags = list(enumerate(scope.map.cities)), scope.award.between or ()
    return Lowered(groups=[[n for n, city in cities if tag in city.tags] for tag in tags])


def _group(scope: Scope) -> Lowered:
    return Lowered(groups=[[city] for city in scope.picked])


def _line(scope: Scope) -> Lowered:
    pairs = {pair: number for number, pair in enumerate(Pairs(scope.map).tracks)}
    stretches = list(dict.fromkeys(map(frozenset, pairwise(scope.award.via or ()))))
    if not stretches or any(stretch not in pairs for stretch in stretches):
        return Lowered()
    return Lowered(groups=[[pairs[stretch] for stretch in stretches]])


LINK = Count("link", "joined", _link, needs=("between",))
GROUP = Count("group", "joined", _group, "cities")
LINE = Count("line", "owned", _line, needs=("via",))
