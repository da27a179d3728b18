"""Where on the board a mountain stands: on the real heights, or in a designer's ranges."""

from collections.abc import Callable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.layout.arrays import Points, Reals, as_rows
from mapkit.games.routes.layout.projection import Window
from mapkit.games.routes.layout.terrain.earth import Peak
from mapkit.games.routes.layout.terrain.relief import HIGH_MOUNTAIN, MOUNTAIN, rise_at
from mapkit.games.routes.layout.terrain.stretching import View

# Millimetres between the spots where a peak may stand; more on a board that would have too many.
_APART, _MOST_SPOTS = 10.0, 6000
# A range is at its highest this many millimetres in from its edge.
_FOOTHILLS = 22
# Where all is high, the foothills are left bare, so that peaks cover about this share of the board.
_MOST_COVERED = 0.3


def real_peaks(in_the_world: Callable[[Points], Reals], view: View) -> tuple[Peak, ...]:
    """`in_the_world` gives the [lon, lat] of points on the board."""
    spots = _spots(view)
    rise = rise_at(in_the_world(spots))
    # Each map's own highest get the large peaks, within reason.
    highest = np.clip(rise.max(), 2.5 * MOUNTAIN, HIGH_MOUNTAIN)
    lowest = np.clip(np.quantile(rise, 1 - _MOST_COVERED), MOUNTAIN, highest / 2)
    return _peaks(spots, (rise - lowest) / (highest - lowest))


def drawn_peaks(mountains: BaseGeometry, view: View) -> tuple[Peak, ...]:
    spots = _spots(view)
    spots = spots[shapely.contains_xy(mountains, spots.real, spots.imag)]
    depth = shapely.distance(mountains.boundary, shapely.points(as_rows(spots)))
    return _peaks(spots, 0.2 + depth / _FOOTHILLS * (0.7 + 0.3 * np.sin(spots.real * spots.imag)))


def staggered_spots(bounds: Window, step: float) -> Points:
    """About `step` apart, and shaken so that no row shows."""
    left, top, right, bottom = bounds
    x, y = np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, 0.8 * step))
    x[::2] += step / 2
    spots = (x + 1j * y).ravel()
    return np.asarray(spots + 0.24 * step * np.exp(1j * np.arange(len(spots)) ** 2))


def _peaks(spots: Points, sizes: Reals) -> tuple[Peak, ...]:
    rows = np.column_stack([as_rows(spots), np.minimum(sizes, 1)])[sizes > 0]
    return tuple(Peak(*row) for row in rows.round(2).tolist())


def _spots(view: View) -> Points:
    area = shapely.box(*view.bounds).area
    return staggered_spots(view.bounds, max(_APART, np.sqrt(area / _MOST_SPOTS)))
