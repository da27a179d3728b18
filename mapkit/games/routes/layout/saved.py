"""A layout as a map file holds it."""

import cmath
import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any

from mapkit.documents.names import normal
from mapkit.games.routes.layout.bundles import Bundle
from mapkit.games.routes.layout.shapes import Arc, Curve, Layout
from mapkit.games.routes.model.map import RouteMap, SavedCurve

# Saved lengths are rounded to a tenth of a millimetre.
_ROUNDING = 0.11


def saved_cities(map: RouteMap) -> dict[str, complex]:
    return {c.name: complex(c.x, c.y) for c in map.cities if c.x is not None and c.y is not None}


def saved_curves(
    map: RouteMap, bundles: Iterable[Bundle], cities: Mapping[str, complex]
) -> dict[Bundle, Curve]:
    """The saved curves that still fit their routes and reach from city to city."""
    entries = {
        (entry.start, entry.end): entry for entry in (map.layout.curves if map.layout else ())
    }
    curves = {}
    for bundle in bundles:
        entry = entries.get(bundle.ends)
        if entry and bundle.start in cities and bundle.end in cities:
            curve = _read(entry, bundle, cities)
            reaches = abs(curve.arc.length - sum(entry.steps)) < _ROUNDING
            if reaches and len(curve.stops) == bundle.length and _has_bend(curve, bundle):
                curves[bundle] = curve
    return curves


def saved_bends(map: RouteMap) -> dict[tuple[str, str], float]:
    return {
        (entry.start, entry.end): entry.bend for entry in (map.layout.curves if map.layout else ())
    }


def saved_with_clashes(map: RouteMap) -> set[tuple[str, str]]:
    return {(c.start, c.end) for c in (map.layout.curves if map.layout else ()) if c.clashes}


def as_saved(
    bundle: Bundle, start: complex, end: complex, bend: float, stops: Sequence[float]
) -> Curve:
    """A curve rounded as the file will hold it, so that saving a board never changes it."""
    if bundle.is_stub:
        heading = round(math.degrees(cmath.phase(end - start)), 1)
        arc = _stub(start, heading, round(abs(end - start), 1))
    else:
        arc = Arc(start, end, round(bend, 1) + 0.0 if bundle.bend is None else bundle.bend)
    return Curve(arc, tuple(round(stop, 1) for stop in stops))


def with_layout(data: dict[str, Any], layout: Layout) -> dict[str, Any]:
    """A map's JSON with the layout saved in it. What that leaves alone is shared, not copied."""
    data = data | {"cities": [dict(city) for city in data["cities"]]}
    for city in data["cities"]:
        x, y = layout.cities[normal(city["name"])]
        if (city.get("x"), city.get("y")) != (x, y):
            city.update(x=x, y=y)
    saved = dict(data.get("layout") or {})
    saved["portrait"] = layout.sizes.height > layout.sizes.width
    clashing = {layout.tracks[route].curve for clash in layout.clashes for route in clash.routes}
    saved["curves"] = [
        _written(ends, curve) | ({"clashes": True} if curve in clashing else {})
        for ends, curve in layout.curves.items()
    ]
    return data | {"layout": saved}


def _read(entry: SavedCurve, bundle: Bundle, cities: Mapping[str, complex]) -> Curve:
    *stops, length = (round(distance, 1) for distance in accumulate(entry.steps))
    if bundle.is_stub:
        return Curve(_stub(cities[bundle.start], entry.bend, length), tuple(stops))
    return Curve(Arc(cities[bundle.start], cities[bundle.end], entry.bend), tuple(stops))


def _written(ends: tuple[str, str], curve: Curve) -> dict[str, Any]:
    arc = curve.arc
    # A siding is straight, so its bend is free to hold its heading.
    heading = round(math.degrees(cmath.phase(arc.end - arc.start)), 1)
    steps = [round(b - a, 1) for a, b in pairwise([0, *curve.stops, round(arc.length, 1)])]
    bend = heading if ends[0] == ends[1] else arc.bend
    return {"from": ends[0], "to": ends[1], "bend": bend, "steps": steps}


def _stub(city: complex, heading: float, length: float) -> Arc:
    return Arc(city, city + cmath.rect(length, math.radians(heading)), 0.0)


def _has_bend(curve: Curve, bundle: Bundle) -> bool:
    return bundle.bend is None or bundle.bend == curve.arc.bend
