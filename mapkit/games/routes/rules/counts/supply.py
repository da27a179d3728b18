"""Counts of what lies in front of a player: pieces and counters."""

from collections.abc import Iterator

from mapkit.documents.wording import counted
from mapkit.games.routes.rules.count import Count, Lowered, Obstacle, Prospect, Scope


def _counters(scope: Scope) -> Lowered:
    return Lowered([name in scope.award.counters for name in scope.rules.counters])


def _few_trains(prospect: Prospect) -> Iterator[Obstacle]:
    trains = prospect.rules.trains
    return prospect.at_most(trains, f"a player has {counted(trains, 'train')}")


def _few_stations(prospect: Prospect) -> Iterator[Obstacle]:
    stations = prospect.rules.station_count
    return prospect.at_most(stations, f"a player has {counted(stations, 'station')}")


def _starts(scope: Scope) -> list[int]:
    counters = scope.rules.counters
    return [counter.start for name, counter in counters.items() if name in scope.award.counters]


def _is_spent(scope: Scope) -> bool:
    entries = scope.rules.on_claim.values()
    return any(name in entry.pay for entry in entries for name in scope.award.counters)


def _most_held(prospect: Prospect) -> list[int]:
    return [prospect.costs.most_held(name) for name in set(prospect.award.counters)]


def _few(prospect: Prospect, most: int) -> Iterator[Obstacle]:
    none = (
        'nobody ever holds the counter; it takes a "start", a rule under "on_claim" that applies, '
        '"offers" on routes or "tokens" on cities'
    )
    return prospect.at_most(most, "too few counters are given out" if most else none)


TRAINS_LEFT = Count(
    "trains_left", "trains", obstacles=_few_trains, at_start=lambda scope: scope.rules.trains
)
STATIONS_LEFT = Count(
    "stations_left",
    "stations",
    obstacles=_few_stations,
    at_start=lambda scope: scope.rules.station_count,
)
COUNTER = Count(
    "counter",
    "counters",
    _counters,
    needs=("of",),
    obstacles=lambda prospect: _few(prospect, sum(_most_held(prospect))),
    at_start=lambda scope: sum(_starts(scope)),
    can_fall=_is_spent,
)
KINDS = Count(
    "kinds",
    "kinds",
    _counters,
    needs=("of",),
    obstacles=lambda prospect: _few(prospect, sum(map(bool, _most_held(prospect)))),
    at_start=lambda scope: sum(map(bool, _starts(scope))),
    can_fall=_is_spent,
)
