"""The names of routes, each beside its own track and clear of everything else."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

import shapely

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.layout.shapes import Layout, Oblong, Track
from mapkit.games.routes.model.map import Route, RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.paper.colors import mix
from mapkit.paper.drawing import Box, Group, Text
from mapkit.paper.fonts import Font

# The em of a name, in widths of a space, and the smaller sizes that a tight spot may get.
_SIZE = 0.72
_SHRINKS = (1.0, 0.85, 0.7, 0.58)
# Where along the route it may stand, and how many ems further out.
_ALONG = (0.5, 0.42, 0.58, 0.32, 0.68)
_OUT = (0, 0.3, 0.7, 1.2)


@dataclass(frozen=True)
class RouteName:
    text: str
    route: int
    size: float
    box: Oblong
    # False where it covers something, for want of room.
    clear: bool

    def drawn(self, palette: Palette) -> Group:
        font, (halo, reach) = palette.style.fonts.italic, palette.halo
        ink, size = mix(palette.ink, palette.accent, 0.35), self.size
        text = Text(0, 0.3 * size, self.text, font, size, ink, "middle", halo, reach * size)
        # Turned so that nothing stands on its head.
        turn = (self.box.angle + 90) % 180 - 90
        data = {"route": self.route}
        return Group([text], at=self.box.centre, turn=turn, css_class="route-name", data=data)


def route_names(
    map: RouteMap, layout: Layout, taken: Iterable[Oblong], font: Font
) -> list[RouteName]:
    """The tracks of a double route that share a name get it once."""
    named = {(r.pair, r.title): i for i, r in reversed(list(enumerate(map.routes))) if r.title}
    if not named:
        return []
    boxes = [*taken, *(space.grown(0.4) for track in layout.tracks for space in track.spaces)]
    cities = shapely.buffer(shapely.points(list(layout.cities.values())), 1.2 * layout.city_radius)
    fixed = shapely.STRtree([*(shapely.Polygon(box.corners) for box in boxes), *cities])
    inside = shapely.Polygon(Box(0, 0, *layout.size).inset(layout.sizes.frame).corners)
    pairs, names = Pairs(map), list[RouteName]()

    def is_clear(box: Oblong) -> bool:
        shape = shapely.Polygon(box.corners)
        free = inside.contains(shape) and not len(fixed.query(shape, predicate="intersects"))
        return free and not any(box.overlaps(name.box) for name in names)

    for index in sorted(named.values()):
        route = map.routes[index]
        reach = _half_width(route, layout, pairs)
        places = list(_places(str(route.title), layout.tracks[index], reach, font))
        found = next((place for place in places if is_clear(place[1])), None)
        smallest = min(places, key=lambda place: place[0])
        names.append(RouteName(str(route.title), index, *(found or smallest), found is not None))
    return names


def _half_width(route: Route, layout: Layout, pairs: Pairs) -> float:
    """Of all the tracks between two cities, with their bonus lines."""
    outermost = max(abs(layout.tracks[track].offset) for track in pairs.tracks[route.pair])
    stripes = len(pairs.lines.get(route.pair, ())) * layout.sizes.stripe
    return outermost + layout.sizes.space_width / 2 + stripes


def _places(text: str, track: Track, reach: float, font: Font) -> Iterator[tuple[float, Oblong]]:
    """Sizes and boxes, the best first: above a lone track, and on its own side of a double."""
    length = track.curve.arc.length
    above = -1 if track.curve.arc.at(length / 2)[1].real >= 0 else 1
    first = above if not track.offset else 1 if track.offset > 0 else -1
    for shrink, out, side, along in product(_SHRINKS, _OUT, (first, -first), _ALONG):
        size = _SIZE * shrink * track.sizes.space_width
        at = track.curve.beside(along * length, side * (reach + 0.6 + (0.55 + out) * size))
        yield size, Oblong(*at, font.width(text, size), size)
