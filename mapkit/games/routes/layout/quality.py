"""How good a layout is, in figures and in words for the designer."""

import cmath
import math
from collections.abc import Mapping

from mapkit.games.routes.layout.exact_check import MOST_CLASHES
from mapkit.games.routes.layout.labels.places import Label
from mapkit.games.routes.layout.projection import true_positions
from mapkit.games.routes.layout.rotation import ignores_the_turn, turned
from mapkit.games.routes.layout.saved import saved_cities
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.model.map import RouteMap

_MOST_LISTED = 12
# The share of the play area that the spaces cover on a board that is comfortably full.
_COMFORTABLE = 0.16
_SURROUND = 150


def mean_turn(map: RouteMap, layout: Layout) -> float | None:
    """Degrees between a route's true bearing and its bearing on the board, on average."""
    true = turned(map, true_positions(map))
    board = {name: complex(*at) for name, at in layout.cities.items()}
    turns = [
        abs(math.degrees(cmath.phase((board[end] - board[start]) / (true[end] - true[start]))))
        for start, end in layout.curves
        if start in true and end in true and true[start] != true[end]
    ]
    return sum(turns) / len(turns) if turns else None


def summary(map: RouteMap, layout: Layout) -> list[str]:
    saved = saved_cities(map)
    kept = sum(saved.get(name) == complex(*at) for name, at in layout.cities.items())
    spaces = sum(route.length for route in map.routes)
    lines = [
        "Board: {:g} by {:g} mm".format(*layout.size),
        f"Cities: {len(map.cities) - kept} placed, {kept} kept where they were saved",
        f"Spaces: {spaces}, with {'clashes' if layout.clashes else 'no overlaps'}",
    ]
    if (turn := mean_turn(map, layout)) is not None:
        lines.append(f"Bearings: turned by {turn:.1f} degrees on average")
    elif kept < len(map.cities) and not true_positions(map):
        lines.append('If it comes out backwards, set "mirror": true or a "rotation" in "print"')
    lines += _smaller_board(layout)
    crossings = [f"{map.routes[a].name} crosses {map.routes[b].name}" for a, b in layout.crossings]
    return lines + _first_few(crossings, "crossings")


def troubles(map: RouteMap, layout: Layout, labels: Mapping[str, Label]) -> list[str]:
    """What is wrong on the board, and what would help."""
    lines = _first_few([clash.message for clash in layout.clashes], "clashes")
    if layout.clashes:
        lines.append(_general_advice(map, layout))
    if saved_cities(map) and ignores_the_turn(map, layout):
        lines.append(
            "the saved cities do not lie as print.rotation and print.mirror say; "
            "mapkit layout --reset --write moves them"
        )
    covered = [
        f'the name of {name} covers something; give the city another "label_offset", '
        'or a shorter "label"'
        for name, label in labels.items()
        if not label.clear
    ]
    return lines + _first_few(covered, "names")


def _smaller_board(layout: Layout) -> list[str]:
    if not layout.tracks:
        return []
    xs, ys = zip(*layout.cities.values(), strict=True)
    # With room for the score track, the names and the panels.
    width, height = (10 * math.ceil((max(at) - min(at) + _SURROUND) / 10) for at in (xs, ys))
    if width * height > 0.6 * math.prod(layout.size):
        return []
    return [
        f'A smaller board would do: "print": {{"board_size": [{width}, {height}]}}, with --reset'
    ]


def _general_advice(map: RouteMap, layout: Layout) -> str:
    saved = saved_cities(map)
    if any(
        not city.fixed and saved.get(city.name) == complex(*layout.cities[city.name])
        for city in map.cities
    ):
        return "saved cities stay where they are; mapkit layout --reset lets them move"
    coverage = layout.sizes.coverage(sum(route.length for route in map.routes))
    growth = max(1.15, math.sqrt(coverage / _COMFORTABLE))
    width, height = (min(10 * math.ceil(side * growth / 10), 5000) for side in layout.size)
    return f'a larger board may help: try "print": {{"board_size": [{width}, {height}]}}'


def _first_few(lines: list[str], things: str) -> list[str]:
    rest = len(lines) - _MOST_LISTED
    if rest <= 1:
        return lines
    at_least = "at least " if len(lines) == MOST_CLASHES else ""
    return [*lines[:_MOST_LISTED], f"and {at_least}{rest} more {things}"]
