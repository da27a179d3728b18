"""Mountains where the ground is high, and the forests that a designer has drawn."""

from collections.abc import Iterator

import numpy as np
import shapely

from mapkit.games.routes.art.board import engraved_ornaments as engraved
from mapkit.games.routes.art.board.free_space import FreeRoom
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.scenery import outline
from mapkit.games.routes.layout.terrain.earth import Peak, Terrain
from mapkit.games.routes.layout.terrain.peaks import staggered_spots
from mapkit.paper.colors import mix
from mapkit.paper.drawing import Box, Group, Item, Outline, path

# Each is its ridge, and the side that lies in shadow; 10 mm wide, with its foot at y = 2.
_PEAKS = (
    (
        "M-5 2 L-2.4 -1.4 L-1.6 -1 L0.2 -4 L2.2 -0.9 L3 -0.6 L5 2",
        "M0.2 -4 L2.2 -0.9 L3 -0.6 L5 2 L1.2 2 L0.2 0.3 L0.8 -1.2 Z",
    ),
    (
        "M-5 2 L-0.8 -3.8 L1 -1.1 L2 -1.9 L5 2",
        "M-0.8 -3.8 L1 -1.1 L2 -1.9 L5 2 L0.6 2 L-0.7 0 L-0.2 -1.5 Z",
    ),
)
_TREE = path("M0 -3.6 L1.9 0.9 L0.3 0.9 L0.3 1.8 L-0.3 1.8 L-0.3 0.9 L-1.9 0.9 Z")
# The scale of the lowest peak and of the highest.
_LOW, _HIGH = 0.62, 1.5
# In mm: how far the wash reaches from a peak, and how near the trees of a forest stand.
_FOOT, _TREES_APART = 8.0, 6.5
_MOST_TREES = 3000


def uplands(terrain: Terrain, palette: Palette) -> Iterator[Item]:
    """Washes under the peaks, which show the high ground even where routes leave them no room."""
    ink = mix(palette.theme.colors.fields, palette.ink, 0.2)
    for least in () if palette.style.low_ink else (0, 0.45):
        spots = [peak[:2] for peak in terrain.peaks if peak.size > least]
        ground = shapely.union_all(
            shapely.buffer(shapely.points(spots or np.empty((0, 2))), 1.5 * _FOOT, quad_segs=3)
        )
        ground = ground.buffer(-1.3 * _FOOT).buffer(0.6 * _FOOT).simplify(0.15) & terrain.land
        if not ground.is_empty:
            yield Outline(outline(ground), fill=ink, opacity=0.09, css_class="upland")


def peaks(terrain: Terrain, room: FreeRoom, palette: Palette) -> Iterator[Item]:
    soil = mix(palette.theme.colors.fields, palette.ink, 0.35)
    lit, shade, line = (mix(palette.land, soil, share) for share in (0.04, 0.3, 0.55))
    shapes: list[list[Item]] = [
        [
            Outline(path(ridge + " Z"), fill=lit),
            Outline(path(shadow), fill=shade),
            Outline(path(ridge), stroke=line, stroke_width=0.35, round_ends=True),
        ]
        for ridge, shadow in _PEAKS
    ]
    if palette.theme.ornaments == "engraved":
        shapes = [engraved.peak(path(ridge), path(shadow), palette) for ridge, shadow in _PEAKS]
    drawn = [Group(shape) for shape in shapes]
    shapely.prepare(terrain.land)
    standing = []
    for peak in terrain.peaks:
        # A peak that is short of room is drawn smaller.
        for scale in (_LOW + (_HIGH - _LOW) * peak.size, _LOW):
            if room.is_free(_box(peak, scale)) and shapely.contains_xy(terrain.land, *peak[:2]):
                standing.append((peak, round(scale, 2)))
                break
    # The nearer hides the foot of the further.
    for number, (peak, scale) in enumerate(sorted(standing, key=lambda each: each[0].y)):
        room.take(_box(peak, scale))
        yield Group([drawn[number % 2]], at=(peak.x, peak.y), scale=scale, css_class="peak")


def forests(terrain: Terrain, palette: Palette) -> Iterator[Item]:
    if not (ground := terrain.forests & terrain.land).is_empty:
        ground = ground.buffer(-3).buffer(3) or ground
        yield Outline(
            outline(ground), fill=palette.theme.colors.woods, opacity=0.2, css_class="forest"
        )


def trees(terrain: Terrain, room: FreeRoom, palette: Palette) -> Iterator[Item]:
    ground = (terrain.forests & terrain.land).buffer(-2)
    if ground.is_empty:
        return
    left, top, right, bottom = ground.bounds
    step = max(_TREES_APART, np.sqrt((right - left) * (bottom - top) / _MOST_TREES))
    tree = Group([Outline(_TREE, fill=mix(palette.land, palette.theme.colors.woods, 0.65))])
    if palette.theme.ornaments == "engraved":
        tree = Group(engraved.trees(palette)[0])
    spots = staggered_spots(ground.bounds, step)
    spots = spots[shapely.contains_xy(ground, spots.real, spots.imag)].round(1)
    boxes = [Box(spot.real - 2, spot.imag - 3.6, 4, 5.4) for spot in spots.tolist()]
    for box in [box for box in boxes if room.is_free(box)]:
        room.take(box)
        yield Group([tree], at=(box.x + 2, box.y + 3.6), css_class="tree")


def _box(peak: Peak, scale: float) -> Box:
    return Box(peak.x - 4 * scale, peak.y - 3.5 * scale, 8 * scale, 5.5 * scale)
