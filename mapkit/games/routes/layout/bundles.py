"""A bundle is all the tracks between two cities. They lie side by side along one curve."""

from dataclasses import dataclass
from functools import lru_cache

from mapkit.games.routes.layout.shapes import Curve, Track
from mapkit.games.routes.layout.sizes import Sizes
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.names import way_name
from mapkit.games.routes.model.pairs import Pairs

# A track remembers its spaces and its line, and most are the same from one edit to the next.
_track = lru_cache(maxsize=1024)(Track)


@dataclass(frozen=True)
class Bundle:
    start: str
    end: str
    # Indexes into the map's routes, and the length of each.
    routes: tuple[int, ...]
    lengths: tuple[int, ...]
    # The designer's own bend, going from start to end.
    bend: float | None

    @property
    def ends(self) -> tuple[str, str]:
        return self.start, self.end

    @property
    def name(self) -> str:
        return way_name(self.start, self.end)

    @property
    def length(self) -> int:
        return max(self.lengths)

    @property
    def is_stub(self) -> bool:
        """A route from a city to itself is drawn as a straight siding."""
        return self.start == self.end

    def width(self, sizes: Sizes) -> float:
        return sizes.space_width + (len(self.routes) - 1) * sizes.lane

    def tracks(self, curve: Curve, sizes: Sizes) -> dict[int, Track]:
        """A shorter track lies beside the middle spaces of the longest."""
        tracks = {}
        for lane, (route, length) in enumerate(zip(self.routes, self.lengths, strict=True)):
            first = (self.length - length) // 2
            offset = (lane - (len(self.routes) - 1) / 2) * sizes.lane
            tracks[route] = _track(curve, offset, curve.stops[first : first + length], sizes)
        return tracks


def bundles_of(map: RouteMap) -> list[Bundle]:
    return [_bundle(map, indexes) for indexes in Pairs(map).tracks.values()]


def _bundle(map: RouteMap, indexes: list[int]) -> Bundle:
    routes = [map.routes[index] for index in indexes]
    start, end = routes[0].start, routes[0].end
    bends = (r.bend if r.start == start else -r.bend for r in routes if r.bend is not None)
    bend = 0.0 if start == end else next(bends, None)
    return Bundle(start, end, tuple(indexes), tuple(route.length for route in routes), bend)
