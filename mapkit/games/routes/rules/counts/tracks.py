"""Counts of a player's tracks."""

from mapkit.games.routes.rules.count import Count, Lowered, Scope, ones


def _tracks(scope: Scope) -> Lowered:
    return Lowered(ones(len(scope.map.routes), scope.picked))


def _spaces(scope: Scope) -> Lowered:
    counted = zip(scope.map.routes, _tracks(scope).weights, strict=True)
    return Lowered([route.length * counts for route, counts in counted])


ROUTES = Count("routes", "tracks", _tracks, "routes", takes=("within",))
SPACES = Count("spaces", "tracks", _spaces, "routes", takes=("within",))
LONGEST_PATH = Count("longest_path", "path", _tracks, "routes")
