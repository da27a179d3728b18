"""From cities and curves to a finished layout, with all that is wrong on it."""

from collections.abc import Mapping

import numpy as np

from mapkit.games.routes.layout.bundles import Bundle
from mapkit.games.routes.layout.exact_check import find_clashes
from mapkit.games.routes.layout.shapes import Curve, Layout, Track, xy
from mapkit.games.routes.layout.sizes import Sizes
from mapkit.games.routes.layout.solver.crossings import crossing_pairs


def assemble(cities: Mapping[str, complex], curves: Mapping[Bundle, Curve], sizes: Sizes) -> Layout:
    tracks: dict[int, Track] = {}
    for bundle, curve in curves.items():
        tracks |= bundle.tracks(curve, sizes)
    arcs, firsts = [curve.arc for curve in curves.values()], [bundle.routes[0] for bundle in curves]
    pairs = crossing_pairs(
        np.array([arc.start for arc in arcs], complex),
        np.array([arc.end for arc in arcs], complex),
        np.radians([arc.bend for arc in arcs]),
    )
    return Layout(
        sizes,
        {name: xy(point) for name, point in cities.items()},
        {bundle.ends: curve for bundle, curve in curves.items()},
        tuple(tracks[route] for route in range(len(tracks))),
        tuple(find_clashes(cities, curves, sizes)),
        tuple((firsts[a], firsts[b]) for a, b in pairs),
    )
