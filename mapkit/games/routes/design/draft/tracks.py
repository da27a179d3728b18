"""From towns to tracks: which are joined, by how many spaces, and on what size of board."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

import numpy as np

from mapkit.games.routes.design.draft.edges import Edges
from mapkit.games.routes.design.draft.landscape import Landscape
from mapkit.games.routes.design.draft.lengths import mixed_lengths
from mapkit.games.routes.design.draft.line_network import Pair
from mapkit.games.routes.design.draft.own_routes import OwnRoutes
from mapkit.games.routes.design.draft.real_routes import real_routes
from mapkit.games.routes.design.draft.spread_towns import Points, distances, spread, widened
from mapkit.games.routes.design.proposal import Json
from mapkit.games.routes.layout.arrays import as_points, as_rows
from mapkit.games.routes.layout.rotation import best_turn
from mapkit.games.routes.layout.shapes import Bends
from mapkit.games.routes.layout.sizes import LANDSCAPE, USUAL_SPACE, Sizes
from mapkit.games.routes.model.map import GRAY, City
from mapkit.games.routes.model.rules import RouteRules

_SIZES = Sizes(*LANDSCAPE, *USUAL_SPACE)
_SPACE = _SIZES.span(1) - _SIZES.span(0)
_SPACES_ON_A_BOARD, _MOST_SPACES = 310, 370
# How many spaces a route may be longer or shorter than the distance between its spread-out towns.
_MOST_SLACK = 0.45
_MARGIN = 52.0
_ROOM = LANDSCAPE[0] - 2 * _MARGIN, LANDSCAPE[1] - 2 * _MARGIN
# A board this near the usual size is not worth a size of its own.
_NEARLY_USUAL = 0.85
# A board grows, by this factor at most, where the usual route would have fewer spaces than this.
_MOST_GROWTH, _CRAMPED = 1.2, 2.0

# The published maps: 1.4 spaces for each train in play, 3.1 spaces a track with 45 trains each,
# no route over 6 but for a rare one, and a good quarter of the routes double.
_SPACES_A_TRAIN = 1.4
_USUAL_LENGTH, _USUAL_TRAINS, _LONGEST = 3.1, 45, 6
_FEWEST_DOUBLES, _DOUBLES, _MOST_DOUBLES = 0.14, 0.28, 0.4
_DOUBLES_FOR_TOLLS = 0.7
_ANGLE_FOR_A_DOUBLE = 21.0
# The weight of a designer's own line, among those of the railways.
_MAIN_LINE = 12
_LONG_FERRY = 5

# The designer's, a real link, a railway that goes a long way round, or none of them.
Origin = Literal["own", "railway", "roundabout", "invented"]


@dataclass(frozen=True)
class DraftTracks:
    routes: list[Json]
    # By the names of each route's towns: where it comes from, and what the designer typed of it.
    origins: dict[tuple[str, str], Origin]
    typed: dict[tuple[str, str], list[Json]]
    # Where each town would suit these routes, in mm, and the bend that the shore asks of each.
    points: Points
    bends: Bends
    rotation: int
    # None for the usual board.
    board_size: tuple[int, int] | None


def survey(
    towns: list[City], rules: Mapping[int, RouteRules], landscape: Landscape, own: OwnRoutes
) -> DraftTracks:
    longest, needed = _longest_route(rules), _spaces_needed(rules)
    wide = as_points(widened(as_rows(landscape.places), _ROOM))
    # A drawing lies the way that its designer meant it to.
    rotation = best_turn(wide, None) if landscape.projection else 0
    places = as_rows(wide * np.exp(1j * np.radians(rotation)))
    decided = real_routes(landscape, own)
    given = {pair: tracks[0]["length"] for pair, tracks in own.items() if "length" in tracks[0]}

    def linked(scale: float) -> Edges:
        spans = {pair: (0.0, _SIZES.span(longest) + 10) for pair in decided}
        spans |= {pair: (0.93 * _SIZES.span(n), _SIZES.span(n) + 10) for pair, n in given.items()}
        # A larger board gives the towns more room; a smaller one only draws them closer.
        room, shrink = (max(1, scale) * _ROOM[0], max(1, scale) * _ROOM[1]), min(1, scale)
        points = spread(places, room, {p: (a / shrink, b / shrink) for p, (a, b) in spans.items()})
        links = Edges(points * shrink, landscape, decided)
        links.join_all()
        links.cross_straits()
        ends = len(towns) * 2 * _SIZES.span(0)
        links.fill(_SIZES.span(longest + 1), ends + needed / (1 + _DOUBLES) * _SPACE)
        return links

    links = linked(1)
    if (scale := _scale(links, rules, longest)) != 1:
        links = linked(scale)
    suited = _suited_lengths(links, landscape, longest, needed)
    tracks = _tracks(links, landscape, own, _sizes(towns), sum(suited.values()), rules)
    routes, origins, bends = [], {}, {}
    for pair, length in mixed_lengths(suited, tracks, given, longest).items():
        ends, passage = (towns[pair[0]].name, towns[pair[1]].name), landscape.passage(pair)
        route: Json = {"from": ends[0], "to": ends[1], "length": length, "color": GRAY}
        if passage.ferry and _has_locomotives(rules):
            route["locomotives"] = 2 if length >= _LONG_FERRY else 1
        typed = own.get(pair, [{}])
        routes += [route | typed[min(track, len(typed) - 1)] for track in range(tracks[pair])]
        origins[ends], bends[ends] = _origin(pair, own, landscape), passage.bend
    board_size = None if scale == 1 else _board_around(links.points)
    by_name = {(towns[a].name, towns[b].name): typed for (a, b), typed in own.items()}
    return DraftTracks(routes, origins, by_name, links.points, bends, rotation, board_size)


def _origin(pair: Pair, own: OwnRoutes, landscape: Landscape) -> Origin:
    if pair in own:
        return "own"
    railway = landscape.railways.links.get(pair)
    passage = landscape.passage(pair)
    if railway is None or (passage.ferry and not (railway.direct or railway.crosses_water)):
        return "invented"
    return "railway" if railway.direct else "roundabout"


def _has_locomotives(rules: Mapping[int, RouteRules]) -> bool:
    return all(each.cards.locomotives >= 4 for each in rules.values())


def _longest_route(rules: Mapping[int, RouteRules]) -> int:
    def suits(length: int, each: RouteRules) -> bool:
        payable = length <= max(each.cards.colors.values())
        return payable and str(length) in each.route_points and length <= 1 + each.trains / 4.5

    unsuited = (n for n in range(2, _LONGEST + 1) if not all(suits(n, r) for r in rules.values()))
    return next(unsuited, _LONGEST + 1) - 1


def _suited_lengths(
    links: Edges, landscape: Landscape, longest: int, spaces_needed: float
) -> dict[Pair, float]:
    """Lengths in the order of the true distances, as far as the board's distances allow."""
    bows = [math.radians(landscape.passage(pair).bend) / 2 for pair in links.pairs]
    spans = links.apart[tuple(np.array(links.pairs).T)] / np.sinc(np.array(bows) / np.pi)
    on_board = (spans - _SIZES.span(0)) / _SPACE
    ranks = np.argsort([*map(landscape.distance, links.pairs)], kind="stable").argsort()
    spaces = np.clip(np.sort(on_board)[ranks], on_board - _MOST_SLACK, on_board + _MOST_SLACK)
    # A route can bow out, so a map that is short of spaces rounds its lengths up.
    for extra in (0.25, 0.15, 0.0):
        lengths = np.clip((spaces + extra).round(), 1, longest)
        if lengths.sum() * (1 + _DOUBLES) <= min(spaces_needed, _SPACES_ON_A_BOARD):
            break
    return dict(zip(links.pairs, np.minimum(spaces + extra, longest).tolist(), strict=True))


def _spaces_needed(rules: Mapping[int, RouteRules]) -> float:
    return _SPACES_A_TRAIN * max(players * each.trains for players, each in rules.items())


def _scale(links: Edges, rules: Mapping[int, RouteRules], longest: int) -> float:
    """Below 1 for a game with few trains; above 1 only where the towns are cramped."""
    trains = fmean(each.trains for each in rules.values())
    tracks = len(links.pairs) * (1 + _DOUBLES)
    length = max(_USUAL_LENGTH * math.sqrt(trains / _USUAL_TRAINS), _spaces_needed(rules) / tracks)
    length = min(length, 0.75 * longest, 2 * _spaces_needed(rules) / tracks)
    span = _SIZES.span(0) + length * _SPACE
    suited = span / fmean(links.apart[pair] for pair in links.pairs)
    nearest = np.sort(distances(links.points), axis=1)[:, 1].min()
    least = _SIZES.least_span(1) / float(nearest)
    cramped = _SIZES.span(0) + _CRAMPED * _SPACE > span / suited
    scale = max(min(suited, _MOST_GROWTH if cramped else 1.0), least)
    return 1.0 if _NEARLY_USUAL <= scale <= 1.03 else scale


def _sizes(towns: list[City]) -> list[float]:
    """A town whose population is not known counts as the smallest."""
    smallest = min((town.population for town in towns if town.population), default=1)
    return [(town.population or smallest) ** 0.8 for town in towns]


def _tracks(
    links: Edges,
    landscape: Landscape,
    own: OwnRoutes,
    sizes: list[float],
    spaces: float,
    rules: Mapping[int, RouteRules],
) -> dict[Pair, int]:
    """Two for the busiest main lines that have room; more doubles where spaces are short."""
    share = min(_MOST_DOUBLES, max(_DOUBLES, _spaces_needed(rules) / spaces - 1))
    # A toll that is paid to the owner of the other track needs that track.
    if any(entry.pay_to == "twin" for each in rules.values() for entry in each.on_claim.values()):
        share = _DOUBLES_FOR_TOLLS
    share = min(share, max(_FEWEST_DOUBLES, _MOST_SPACES / spaces - 1))
    traffic, railways = links.traffic(sizes), landscape.railways.links

    def rank(pair: Pair) -> tuple[bool, bool, float]:
        weight = _MAIN_LINE if pair in own else railways[pair].weight if pair in railways else 0
        real = pair in own or pair in railways
        return links.is_only_way(pair), real, math.sqrt(traffic[pair]) * (3 + weight)

    roomy = [
        pair
        for pair in sorted(links.pairs, key=rank, reverse=True)
        if links.tightest_angle(pair) >= _ANGLE_FOR_A_DOUBLE or links.is_only_way(pair)
    ]
    tracks = dict.fromkeys(links.pairs, 1) | dict.fromkeys(roomy[: round(share * len(traffic))], 2)
    return tracks | {pair: len(typed) for pair, typed in own.items() if len(typed) > 1}


def _board_around(points: Points) -> tuple[int, int]:
    size = np.ptp(points, axis=0) + 2 * _MARGIN
    # Never much narrower than the usual board's shape, which leaves room for title and legend.
    width, height = np.maximum(size, max(250, size.max() * 0.6))
    return 10 * math.ceil(width / 10), 10 * math.ceil(height / 10)
