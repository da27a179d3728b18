"""From towns to tracks: which are joined, by how many spaces, and on what size of board."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from mapkit.games.routes.design.draft.edges import Edges, Pair
from mapkit.games.routes.design.draft.spread_towns import Points, distances, spread
from mapkit.games.routes.design.draft.water import Water
from mapkit.games.routes.design.proposal import Json
from mapkit.games.routes.layout.projection import project
from mapkit.games.routes.layout.sizes import LANDSCAPE, USUAL_SPACE, Sizes
from mapkit.games.routes.model.map import City
from mapkit.games.routes.model.rules import RouteRules

_SIZES = Sizes(*LANDSCAPE, *USUAL_SPACE)
_SPACE = _SIZES.span(1) - _SIZES.span(0)
_SPACES_ON_A_BOARD = 310
# How many spaces a route may be longer or shorter than the distance between its spread-out towns.
_MOST_SLACK = 0.7
_MARGIN = 42.0
_ROOM = LANDSCAPE[0] - 2 * _MARGIN, LANDSCAPE[1] - 2 * _MARGIN
# A board this near the usual size is not worth a size of its own.
_NEARLY_USUAL = 0.85

# The published maps: 1.4 spaces for each train in play, 3.1 spaces a track with 45 trains each,
# no route over 6 but for a rare one, and a good quarter of the routes double.
_SPACES_A_TRAIN = 1.4
_USUAL_LENGTH, _USUAL_TRAINS, _LONGEST = 3.1, 45, 6
_DOUBLES, _MOST_DOUBLES = 0.28, 0.45
_ANGLE_FOR_A_DOUBLE = 30.0
_LONG_FERRY = 5


@dataclass(frozen=True)
class DraftTracks:
    routes: list[Json]
    # Where each town would suit these routes, in mm.
    points: Points
    # None for the usual board.
    board_size: tuple[int, int] | None


def survey(towns: list[City], rules: Mapping[int, RouteRules]) -> DraftTracks:
    places, water = _geography(towns)
    points = spread(places, _ROOM)
    longest = _longest_route(rules)

    def linked(scale: float) -> Edges:
        links = Edges(points * scale, places, water.share if water else lambda *_: 0.0)
        links.join_all()
        links.fill(_SIZES.span(longest + 1))
        return links

    scale = _scale(linked(1), rules, longest)
    links = linked(scale)
    lengths = _lengths(links, longest, _spaces_needed(rules))
    doubles = _doubles(links, lengths, _spaces_needed(rules))
    routes = []
    for pair, length in lengths.items():
        route: Json = {"from": towns[pair[0]].name, "to": towns[pair[1]].name, "length": length}
        route["color"] = "gray"
        if water and water.needs_ferry(*pair) and _has_locomotives(rules):
            route["locomotives"] = 2 if length >= _LONG_FERRY else 1
        routes += [dict(route) for _ in range(2 if pair in doubles else 1)]
    return DraftTracks(routes, links.points, None if scale == 1 else _board_around(links.points))


def _geography(towns: list[City]) -> tuple[Points, Water | None]:
    world = [
        (town.lat, town.lon) for town in towns if town.lat is not None and town.lon is not None
    ]
    if len(world) == len(towns):
        return np.array(project(world)), Water(world)
    return np.array([town.sketch for town in towns], dtype=float), None


def _has_locomotives(rules: Mapping[int, RouteRules]) -> bool:
    return all(each.cards.locomotives >= 4 for each in rules.values())


def _longest_route(rules: Mapping[int, RouteRules]) -> int:
    def suits(length: int, each: RouteRules) -> bool:
        payable = length <= max(each.cards.colors.values())
        return payable and str(length) in each.route_points and length <= 1 + each.trains / 4.5

    unsuited = (n for n in range(2, _LONGEST + 1) if not all(suits(n, r) for r in rules.values()))
    return next(unsuited, _LONGEST + 1) - 1


def _lengths(links: Edges, longest: int, spaces_needed: float) -> dict[Pair, int]:
    """Lengths in the order of the true distances, as far as the board's distances allow."""
    ends = tuple(np.array(links.pairs).T)
    on_board = (links.apart[ends] - _SIZES.span(0)) / _SPACE
    ranks = distances(links.places)[ends].argsort(kind="stable").argsort()
    spaces = np.clip(np.sort(on_board)[ranks], on_board - _MOST_SLACK, on_board + _MOST_SLACK)
    # A route can bow out, so a map that is short of spaces rounds its lengths up.
    for extra in (0.35, 0.25, 0.15, 0.0):
        lengths = np.clip((spaces + extra).round(), 1, longest).astype(int)
        if lengths.sum() * (1 + _DOUBLES) <= min(spaces_needed, _SPACES_ON_A_BOARD):
            break
    return dict(zip(links.pairs, lengths.tolist(), strict=True))


def _spaces_needed(rules: Mapping[int, RouteRules]) -> float:
    return _SPACES_A_TRAIN * max(players * each.trains for players, each in rules.items())


def _scale(links: Edges, rules: Mapping[int, RouteRules], longest: int) -> float:
    """Below 1 for a game with few trains; above 1 only where the towns cannot fit otherwise."""
    trains = fmean(each.trains for each in rules.values())
    tracks = len(links.pairs) * (1 + _DOUBLES)
    length = max(_USUAL_LENGTH * math.sqrt(trains / _USUAL_TRAINS), _spaces_needed(rules) / tracks)
    length = min(length, 0.75 * longest, 2 * _spaces_needed(rules) / tracks)
    span = _SIZES.span(0) + length * _SPACE
    suited = span / fmean(links.apart[pair] for pair in links.pairs)
    nearest = np.sort(distances(links.points), axis=1)[:, 1].min()
    least = _SIZES.least_span(1) / float(nearest)
    scale = max(min(suited, 1.0), least)
    return 1.0 if _NEARLY_USUAL <= scale <= 1 else scale


def _doubles(links: Edges, lengths: dict[Pair, int], spaces_needed: float) -> set[Pair]:
    """The busiest routes that have room for two tracks; more of them where spaces are short."""
    shortage = spaces_needed / (sum(lengths.values()) * (1 + _DOUBLES))
    share = min(_MOST_DOUBLES, _DOUBLES * max(1, shortage))
    roomy = [
        pair
        for pair in links.by_traffic()
        if links.tightest_angle(pair) >= _ANGLE_FOR_A_DOUBLE or links.is_only_way(pair)
    ]
    return set(roomy[: round(share * len(lengths))])


def _board_around(points: Points) -> tuple[int, int]:
    size = np.ptp(points, axis=0) + 2 * _MARGIN
    # Never much narrower than the usual board's shape, which leaves room for title and legend.
    width, height = np.maximum(size, max(250, size.max() * 0.6))
    return 10 * math.ceil(width / 10), 10 * math.ceil(height / 10)
