"""Lays a map out: what is saved is kept, and the rest is fitted around it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from mapkit.games.routes.layout.arrays import one_thread
from mapkit.games.routes.layout.bundles import Bundle, bundles_of
from mapkit.games.routes.layout.labels.boxes import pinned_labels
from mapkit.games.routes.layout.projection import true_positions, world_places
from mapkit.games.routes.layout.saved import (
    saved_bends,
    saved_cities,
    saved_curves,
    saved_with_clashes,
)
from mapkit.games.routes.layout.shapes import Bends, Curve, Layout
from mapkit.games.routes.layout.sizes import Sizes, saved_as_portrait
from mapkit.games.routes.layout.solver.assembly import assemble
from mapkit.games.routes.layout.solver.pace import BRISK, ROUGH, THOROUGH, Pace
from mapkit.games.routes.model.map import RouteMap

# All that a layout depends on, so that new tickets or colours do not mean a new search.
_LAID_OUT: dict[str, Any] = {
    "cities": True,
    "routes": {"__all__": {"start", "end", "length", "bend", "locomotives"}},
    "countries": True,
    "bonus_lines": {"__all__": {"via"}},
    "layout": True,
    "print": {"board_size", "space_size", "rotation", "mirror", "coast", "background"},
}


@dataclass(frozen=True)
class _Request:
    key: str
    reset: bool
    quick: bool
    retry: bool
    bends: tuple[tuple[tuple[str, str], float], ...]
    map: RouteMap = field(compare=False)


def lay_out(
    map: RouteMap,
    reset: bool = False,
    quick: bool = False,
    bends: Bends | None = None,
    retry: bool = False,
) -> Layout:
    """The same map always gives the same layout.

    `reset` forgets all that is saved but the fixed cities. `quick` takes the first short try.
    A clash that was saved stays, so that a file and its picture agree, unless `retry` is given.
    A draft gives the `bends` that its shore asks for; its sketch is then followed closely.
    """
    key = map.model_dump_json(include=_LAID_OUT)
    return _laid_out(_Request(key, reset, quick, retry, tuple((bends or {}).items()), map))


@lru_cache(maxsize=8)
def _laid_out(request: _Request) -> Layout:
    map, bundles, cities = request.map, bundles_of(request.map), saved_cities(request.map)
    if request.reset:
        cities = {c.name: cities[c.name] for c in map.cities if c.fixed and c.name in cities}
    sizes = Sizes.of(map, saved_as_portrait(map))
    curves = {} if request.reset else saved_curves(map, bundles, cities)
    is_refit = request.quick and bool(curves) and len(cities) == len(map.cities)
    if len(cities) == len(map.cities) and len(curves) == len(bundles):
        first = assemble(cities, curves, sizes)
    elif is_refit:
        first = _fitted(request, bundles, cities, curves, sizes, ROUGH)
    else:  # A full search moves what is in the way by itself.
        return _fitted(request, bundles, cities, curves, sizes, THOROUGH)
    accepted = set() if request.retry else saved_with_clashes(map)
    untried = {r for b in bundles if b not in curves or b.ends not in accepted for r in b.routes}
    open_to_cure = [clash for clash in first.clashes if not (is_refit and clash.no_curve_fits)]
    blocked = {r for clash in open_to_cure if untried & {*clash.routes} for r in clash.routes}
    blocked |= _under_pinned_labels(map, first)
    if not blocked:
        return first
    clear = {bundle: curve for bundle, curve in curves.items() if blocked.isdisjoint(bundle.routes)}
    mended = _fitted(request, bundles, cities, clear, sizes, BRISK if is_refit else THOROUGH)
    return min(first, mended, key=lambda it: (len(it.clashes), len(_under_pinned_labels(map, it))))


def _fitted(
    request: _Request,
    bundles: list[Bundle],
    cities: Mapping[str, complex],
    curves: Mapping[Bundle, Curve],
    sizes: Sizes,
    pace: Pace,
) -> Layout:
    # A board that is wholly saved is drawn without waiting for scipy to load.
    from mapkit.games.routes.layout.solver.parameters import Parameters
    from mapkit.games.routes.layout.solver.search import Task, search
    from mapkit.games.routes.layout.solver.start import Geography

    map, names = request.map, [city.name for city in request.map.cities]
    if (map.print.rotation or map.print.mirror) and not cities and not true_positions(map):
        map = _sketched_from_lengths(map, request.quick)
    bends = dict(request.bends) or ({} if cities else _shore_bends(map, bundles))
    geography = Geography.of(map, Parameters(names, bundles, sizes), bends, bool(request.bends))
    lying = Sizes.of(map, portrait=False)
    if not cities:
        sizes = Sizes.of(map, geography.is_upright(lying))
    elif not map.layout and len(cities) < len(names) and geography.is_upright(lying):
        upright = Sizes.of(map, portrait=True)
        sizes = upright if all(at.real < upright.width for at in cities.values()) else sizes
    former = saved_bends(map) if cities and not request.reset else {}
    pinned = pinned_labels(map, sizes)
    labels = {node: pinned[name] for node, name in enumerate(names) if name in pinned}
    parameters = Parameters(names, bundles, sizes)
    with one_thread():
        return search(
            Task(parameters, geography, cities, curves, former, labels, request.quick, pace)
        )


def _sketched_from_lengths(map: RouteMap, quick: bool) -> RouteMap:
    """A map without positions has nothing to turn but the board that it would get unturned."""
    unturned = map.print.model_copy(update={"rotation": 0.0, "mirror": False})
    placed = lay_out(map.model_copy(update={"print": unturned}), reset=True, quick=quick).cities
    cities = [city.model_copy(update={"sketch": placed[city.name]}) for city in map.cities]
    return map.model_copy(update={"cities": cities})


def _shore_bends(map: RouteMap, bundles: list[Bundle]) -> Bends:
    from mapkit.games.routes.layout.terrain.coast import uses_natural_earth
    from mapkit.games.routes.layout.terrain.shore import best_bend, land_around

    if not uses_natural_earth(map):
        return {}
    places = world_places(map)
    points, land = land_around([*places.values()])
    at = dict(zip(places, points.tolist(), strict=True))
    return {
        bundle.ends: best_bend(
            land, at[bundle.start], at[bundle.end], bool(map.routes[bundle.routes[0]].locomotives)
        )[0]
        for bundle in bundles
        if bundle.start in at and bundle.end in at
    }


def _under_pinned_labels(map: RouteMap, layout: Layout) -> set[int]:
    boxes = [
        box.moved(complex(*layout.cities[name]))
        for name, box in pinned_labels(map, layout.sizes).items()
    ]
    return {
        route
        for route, track in enumerate(layout.tracks)
        if any(box.overlaps(space) for box in boxes for space in track.spaces)
    }
