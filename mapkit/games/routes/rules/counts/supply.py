"""Counts of what lies in front of a player: pieces and counters."""

from mapkit.games.routes.rules.count import Count, Lowered, Scope


def _counters(scope: Scope) -> Lowered:
    return Lowered([name in scope.award.counters for name in scope.rules.counters])


TRAINS_LEFT = Count("trains_left", "trains")
STATIONS_LEFT = Count("stations_left", "stations")
COUNTER = Count("counter", "counters", _counters, needs=("of",))
KINDS = Count("kinds", "kinds", _counters, needs=("of",))
