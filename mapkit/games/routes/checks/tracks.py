"""Tracks that were most likely typed wrong."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.games.routes.checks.map_facts import MapFacts
from mapkit.games.routes.model.map import GRAY, Route

SELF_LOOP = Check("self-loop", "warning", "A route leads from a city to itself.", reads=())
DUPLICATE_ROUTE = Check(
    "duplicate-route",
    "warning",
    "A track looks typed twice. Two gray tracks side by side in the list are a double.",
    reads=("routes",),
)
UNEQUAL_DOUBLE = Check(
    "unequal-double",
    "warning",
    "The tracks of a double differ in length.",
    reads=("routes/length",),
)


def check(facts: MapFacts) -> Iterator[Fault]:
    routes = facts.map.routes
    doubles = []
    for pair, tracks in facts.pairs.tracks.items():
        sure = [index for index in tracks if ("routes", index) not in facts.doubtful]
        if len(pair) == 1:
            for index in sure:
                message = f"this route leads from {routes[index].start} to itself; change one end"
                yield SELF_LOOP.at(("routes", index), message)
        elif len(sure) > 1:
            doubles.append(sure)
    # Where doubles are listed apart as a rule, that says nothing about one of them.
    apart = sum(tracks[1] - tracks[0] > 1 for tracks in doubles)
    apart_is_odd = apart <= max(1, len(doubles) // 2)
    for tracks in doubles:
        yield from _repeats(routes, tracks, apart_is_odd)
        yield from _unequal(routes, tracks)


def _repeats(routes: list[Route], tracks: list[int], apart_is_odd: bool) -> Iterator[Fault]:
    alike: dict[object, list[int]] = {}
    for index in tracks:
        route = routes[index]
        earlier = alike.setdefault(
            (route.length, route.color, route.locomotives, route.special, route.id), []
        )
        beside = index - 1 in tracks or not apart_is_odd
        if earlier and not (route.color == GRAY and len(earlier) == 1 and beside):
            may_be_double = route.color == GRAY and len(earlier) == 1
            remedy = "list the two side by side" if may_be_double else "change its colour"
            message = f"{route.name} is typed twice; remove one, or for a double, {remedy}"
            yield DUPLICATE_ROUTE.at(("routes", index), message, also=[("routes", earlier[0])])
        earlier.append(index)


def _unequal(routes: list[Route], tracks: list[int]) -> Iterator[Fault]:
    first = routes[tracks[0]]
    for index in tracks[1:]:
        if routes[index].length != first.length:
            message = (
                f"the tracks of {first.name} are {first.length} and "
                f"{routes[index].length} long; give them one length"
            )
            yield UNEQUAL_DOUBLE.at(
                ("routes", index, "length"), message, also=[("routes", tracks[0])]
            )
