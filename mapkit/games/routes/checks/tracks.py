"""Tracks that were most likely typed wrong."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.games.routes.checks.map_facts import COSTS, MapFacts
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
    "The tracks of a double differ in length, and are of one kind.",
    reads=("routes/length", "routes/locomotives", "routes/special", *COSTS),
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
        yield from _unequal(facts, tracks)


def _repeats(routes: list[Route], tracks: list[int], apart_is_odd: bool) -> Iterator[Fault]:
    alike: dict[object, list[int]] = {}
    for index in tracks:
        route = routes[index]
        cost = route.length, route.color, route.locomotives, route.special, route.amount
        earlier = alike.setdefault((*cost, route.id, *route.tags, None, *route.offers), [])
        beside = index - 1 in tracks or not apart_is_odd
        if earlier and not (route.color == GRAY and len(earlier) == 1 and beside):
            may_be_double = route.color == GRAY and len(earlier) == 1
            remedy = "list the two side by side" if may_be_double else "change its colour"
            message = f"{route.name} is typed twice; remove one, or for a double, {remedy}"
            yield DUPLICATE_ROUTE.at(("routes", index), message, also=[("routes", earlier[0])])
        earlier.append(index)


def _unequal(facts: MapFacts, tracks: list[int]) -> Iterator[Fault]:
    """A tunnel beside a ferry, or a pass beside a valley, is another way and has its own length."""
    routes, effects = facts.map.routes, facts.costs[max(facts.costs)].early
    first_of_kind: dict[object, int] = {}
    for index in tracks:
        route = routes[index]
        kind = route.special, route.locomotives > 0, *(effect.entry for effect in effects[index])
        first = first_of_kind.setdefault(kind, index)
        if route.length != routes[first].length:
            message = (
                f"the tracks of {routes[first].name} are {routes[first].length} and "
                f"{route.length} long; give them one length"
            )
            yield UNEQUAL_DOUBLE.at(("routes", index, "length"), message, also=[("routes", first)])
