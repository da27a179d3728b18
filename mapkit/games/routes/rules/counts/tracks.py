"""Counts of a player's tracks."""

from collections.abc import Iterator

from mapkit.games.routes.rules.count import (
    Count,
    Lowered,
    Obstacle,
    Prospect,
    Scope,
    most_within,
    ones,
)


def _tracks(scope: Scope) -> Lowered:
    return Lowered(ones(len(scope.map.routes), scope.picked))


def _spaces(scope: Scope) -> Lowered:
    counted = zip(scope.map.routes, _tracks(scope).weights, strict=True)
    return Lowered([route.length * counts for route, counts in counted])


def _within_reach(prospect: Prospect) -> list[list[tuple[int, int]]]:
    """By pair of cities, of which a player holds one track: each one's trains and spaces."""
    by_pair: dict[frozenset[str], list[tuple[int, int]]] = {}
    for track in prospect.picked:
        route, trains = prospect.map.routes[track], prospect.costs.trains_to_own[track]
        if trains is not None and trains <= prospect.rules.trains:
            by_pair.setdefault(route.pair, []).append((trains, route.length))
    return list(by_pair.values())


def _few(prospect: Prospect, most: int) -> Iterator[Obstacle]:
    none = "no player can own one of its routes; a shared track counts for nobody"
    return prospect.at_most(most, "there are too few routes or trains" if most else none)


def _few_routes(prospect: Prospect) -> Iterator[Obstacle]:
    cheapest = (min(tracks)[0] for tracks in _within_reach(prospect))
    return _few(prospect, most_within(prospect.rules.trains, cheapest))


def _few_spaces(prospect: Prospect) -> Iterator[Obstacle]:
    spaces = sum(max(length for _, length in tracks) for tracks in _within_reach(prospect))
    return _few(prospect, min(spaces, prospect.rules.trains))


ROUTES = Count("routes", "tracks", _tracks, "routes", takes=("within",), obstacles=_few_routes)
SPACES = Count("spaces", "tracks", _spaces, "routes", takes=("within",), obstacles=_few_spaces)
LONGEST_PATH = Count("longest_path", "path", _tracks, "routes", obstacles=_few_spaces)
