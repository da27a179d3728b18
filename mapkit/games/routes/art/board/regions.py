"""Tints the ground around each region's cities, and names the region."""

from collections.abc import Iterator, Mapping
from colorsys import rgb_to_hsv
from dataclasses import replace
from statistics import median

import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.games.routes.art.board.diagram_scenery import straightened
from mapkit.games.routes.art.board.free_space import FreeRoom
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.signs import own_inks
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.terrain.coast import terrain_of
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap
from mapkit.paper.colors import channels, mix
from mapkit.paper.drawing import Box, Group, Item, Outline, Step, rings
from mapkit.paper.text import centered

_TINT, _LOW_INK_TINT = 0.24, 0.08
# In widths of a space.
_NAME_SIZES = (1.0, 0.8, 0.62, 0.5)
# How far a tint reaches from a city, as a share of the usual route.
_REACH = 0.8


def region_inks(map: RouteMap, palette: Palette) -> dict[str, str]:
    """Each takes, of the least used inks, the one most unlike those of the regions beside it."""
    region_of = {city.name: city.region for city in map.cities if city.region}
    borders = {frozenset(region_of.get(city) for city in route.pair) for route in map.routes}
    inks: dict[str, str] = {}
    uses = dict.fromkeys(own_inks(palette) if region_of else (), 0)
    for name in dict.fromkeys(region_of.values()):
        beside = [ink for other, ink in inks.items() if {name, other} in borders]
        free = [ink for ink, count in uses.items() if count == min(uses.values())]
        gaps = {ink: min((_hue_gap(ink, other) for other in beside), default=0) for ink in free}
        chosen = max(gaps, key=gaps.__getitem__)
        uses[chosen] += 1
        inks[name] = palette.style.color(name, chosen)
    return inks


def _hue_gap(one: str, other: str) -> float:
    """A tint is pale, so only its hue tells it apart."""
    gap = abs(rgb_to_hsv(*channels(one))[0] - rgb_to_hsv(*channels(other))[0])
    return min(gap, 1 - gap)


def tint(steps: list[Step], ink: str, palette: Palette, edge: float) -> list[Item]:
    opacity = _LOW_INK_TINT if palette.style.low_ink else _TINT
    return [
        Outline(steps, fill=ink, opacity=opacity),
        Outline(steps, stroke=ink, stroke_width=edge, opacity=0.7),
    ]


def regions(
    loaded: LoadedRoutes, layout: Layout, room: FreeRoom, palette: Palette
) -> Iterator[Item]:
    map, inks = loaded.map, region_inks(loaded.map, palette)
    if not inks:
        return
    land = _land(loaded, layout, palette)
    towns = shapely.MultiPoint(list(layout.cities.values())).buffer(2 * layout.city_radius)
    for name, area in _areas(map, layout).items():
        ashore = area if land is None else area & (land | towns)
        parts = [part for part in shapely.get_parts(ashore) if part.geom_type == "Polygon"]
        steps = rings(*(ring.coords for part in parts for ring in shapely.get_rings(part)))
        items = tint(steps, inks[name], palette, layout.sizes.space_width / 12)
        items += _name(name, ashore, area, inks[name], layout, room, palette)
        yield Group(items, css_class="region", data={"name": name})


def _land(loaded: LoadedRoutes, layout: Layout, palette: Palette) -> BaseGeometry | None:
    """As it is drawn; None where a picture takes its place."""
    if loaded.map.print.background:
        return None
    terrain = terrain_of(loaded.map, layout, loaded.folder)
    if palette.theme.water == "diagram":
        terrain = straightened(terrain, layout.cities.values())
    return terrain.land.buffer(0)


def _areas(map: RouteMap, layout: Layout) -> Mapping[str, BaseGeometry]:
    """The ground that is nearer to a region's cities than to any other, and not far from them."""
    region_at = {layout.cities[city.name]: city.region for city in map.cities}
    inside = Box(0, 0, *layout.size).inset(layout.sizes.frame)
    board = shapely.box(inside.x, inside.y, inside.right, inside.bottom)
    diagram = shapely.voronoi_polygons(shapely.MultiPoint(list(region_at)), extend_to=board)
    cells = list(shapely.get_parts(diagram)) or [board]
    gap = layout.sizes.space_width / 6
    lengths = [curve.arc.length for curve in layout.curves.values()]
    reach = max(_REACH * median(lengths or [0]), 3 * layout.city_radius)
    areas = {}
    for name in dict.fromkeys(filter(None, region_at.values())):
        own = shapely.MultiPoint([at for at, region in region_at.items() if region == name])
        nearest = shapely.union_all([cell for cell in cells if cell.intersects(own)])
        area = nearest & own.convex_hull.buffer(reach) & board
        # Shrunk and grown again, which rounds the corners and parts it from its neighbours.
        area = area.buffer(-5 * gap).buffer(4 * gap)
        if not area.is_empty:
            areas[name] = area
    return areas


def _name(
    name: str,
    ashore: BaseGeometry,
    area: BaseGeometry,
    ink: str,
    layout: Layout,
    room: FreeRoom,
    palette: Palette,
) -> Iterator[Item]:
    font, text = palette.style.fonts.italic, palette.style.words.own(name).upper()
    middle = (area if ashore.is_empty else ashore).point_on_surface()
    for size in (share * layout.sizes.space_width for share in _NAME_SIZES):
        found = room.nearest(font.width(text, size), size, 0.5, [(middle.x, middle.y)])
        if found is None:
            continue
        box = found[1]
        if area.buffer(size).contains(shapely.box(box.x, box.y, box.right, box.bottom)):
            room.take(box)
            line = centered(*box.middle, text, font, size, mix(ink, palette.ink, 0.6))
            yield replace(line, halo=mix(ink, palette.land, 1 - _TINT), halo_width=size / 10)
            return
