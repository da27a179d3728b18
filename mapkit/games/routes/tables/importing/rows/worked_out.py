"""What a table leaves out and the map can tell: a route's length, and a ticket's points."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from pydantic import ValidationError

from mapkit.documents.tables.table import BadCell, shortened
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.tables.entries import Entry

if TYPE_CHECKING:
    from mapkit.games.routes.network import Network

# As on the published maps.
_USUAL_LENGTH, _LONGEST = 3, 6

Pair = frozenset[str]


class Ruler:
    """Measures routes between the cities' positions. `routes` are those that the map has now."""

    def __init__(self, cities: Sequence[Entry], routes: Sequence[Entry]) -> None:
        self._cities = cities
        self._kept = {frozenset((r["from"], r["to"])): r["length"] for r in routes if "length" in r}

    @cached_property
    def _places(self) -> Mapping[str, Sequence[float]]:
        from mapkit.games.routes.layout.projection import Projection

        def having(*keys: str) -> dict[str, list[float]]:
            placed = (c for c in self._cities if None not in map(c.get, keys))
            return {city["name"]: [city[key] for key in keys] for city in placed}

        degrees = {name: (lat, lon) for name, (lat, lon) in having("lat", "lon").items()}
        plane = Projection.of(list(degrees.values()))
        points = {name: plane.point(*at) for name, at in degrees.items()}
        world = {name: (point.real, point.imag) for name, point in points.items()}
        sketch = {city["name"]: city["sketch"] for city in self._cities if city.get("sketch")}
        kinds: list[Mapping[str, Sequence[float]]] = [world, sketch, having("x", "y")]
        return max(kinds, key=len)

    @property
    def is_empty(self) -> bool:
        return not self._places and not self._kept

    def check(self, ends: Sequence[str]) -> None:
        for city in () if frozenset(ends) in self._kept else ends:
            if city not in self._places:
                cause = f', and "{shortened(city)}" has no position to work it out from'
                raise BadCell(f"the length is missing{cause if self._places else ''}")

    def lengths(self, wanted: Sequence[Pair], given: Mapping[Pair, int]) -> dict[Pair, int]:
        """To the scale of the lengths that are known, or else to that of a usual map."""
        known = {**self._kept, **given}
        missing = {pair for pair in wanted if pair not in known}
        measured = {p: n for p, n in known.items() if missing and p <= self._places.keys()}
        sample = measured or dict.fromkeys(missing, _USUAL_LENGTH)
        scale = sum(sample.values()) / (sum(map(self._distance, sample)) or 1)
        longest = max([_LONGEST, *known.values()])
        return known | {p: max(1, min(longest, round(scale * self._distance(p)))) for p in missing}

    def _distance(self, pair: Pair) -> float:
        return math.dist(self._places[min(pair)], self._places[max(pair)])


class ShortestPaths:
    def __init__(self, lists: Mapping[str, Sequence[Entry]]) -> None:
        self._lists = lists

    @cached_property
    def places(self) -> set[str]:
        return {place["name"] for kind in ("cities", "countries") for place in self._lists[kind]}

    @cached_property
    def _network(self) -> "Network":
        from mapkit.games.routes.network import Network

        try:
            return Network(RouteMap.model_validate({"name": "paths", **self._lists}))
        except ValidationError as error:
            raise BadCell("the number of points is missing") from error

    def length(self, places: Sequence[str]) -> int:
        if unknown := [place for place in places if place not in self.places]:
            cause = f'no route reaches "{shortened(unknown[0])}"'
        elif found := self._network.distance_via(places):
            return found[1]
        else:
            cause = "no path joins its cities"
        raise BadCell(f"the number of points is missing, and cannot be worked out, as {cause}")
