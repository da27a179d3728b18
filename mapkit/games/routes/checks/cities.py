"""Slips in the list of cities: a name typed in two ways, a position gone astray."""

import math
import re
from collections.abc import Iterator, Mapping
from statistics import median

from mapkit.documents.findings.finding import Check, Fault
from mapkit.documents.names import plain
from mapkit.documents.wording import shown
from mapkit.games.routes.checks.map_facts import MapFacts
from mapkit.games.routes.model.map import City

HALF_POSITION = Check(
    "half-position", "error", "A city has `lat` without `lon`, or `x` without `y`.", reads=()
)
SIMILAR_NAMES = Check(
    "similar-names",
    "warning",
    "Two cities' names nearly match, or two tags or regions do.",
    reads=(),
)
FAR_CITY = Check(
    "far-city",
    "warning",
    "A city is far from all the others, as with swapped coordinates.",
    reads=(),
)

# In a shorter name, one letter makes another town.
_SHORTEST_NEAR_MATCH = 5
# Words that number or letter a name on purpose: "France 2", "Quay B", "Pier IV".
_ORDINAL = re.compile(r"\d+|\b(?:\w|[ivx]+)\b")
_FEWEST_TO_COMPARE = 4
# A city is far when its nearest neighbour is this many times the map's typical radius away.
_FAR = 4
_KM_PER_RADIAN = 6371


def check(facts: MapFacts) -> Iterator[Fault]:
    cities = facts.map.cities
    yield from _half_positions(cities)
    yield from _similar_names(cities)
    yield from _far_on_the_globe(cities)
    sketched = {index: city.sketch for index, city in enumerate(cities) if city.sketch}
    for index, _ in _outliers(sketched):
        message = f"{cities[index].name} is far from all the other cities; check its two numbers"
        yield FAR_CITY.at(("cities", index, "sketch"), message)


def _half_positions(cities: list[City]) -> Iterator[Fault]:
    for index, city in enumerate(cities):
        for has, lacks in (("lat", "lon"), ("lon", "lat"), ("x", "y"), ("y", "x")):
            if getattr(city, has) is not None and getattr(city, lacks) is None:
                message = f'{city.name} has "{has}" but no "{lacks}"; give both or neither'
                yield HALF_POSITION.at(("cities", index), message)


def _similar_names(cities: list[City]) -> Iterator[Fault]:
    first_with: dict[tuple[str, ...], int] = {}
    for index, city in enumerate(cities):
        earlier = {first_with.setdefault(form, index) for form in near_forms(city.name)}
        if alike := [other for other in sorted(earlier) if cities[other].name != city.name]:
            message = (
                f"{shown(city.name)} is nearly the name of {shown(cities[alike[0]].name)}; "
                "if they are one city, use one spelling"
            )
            yield SIMILAR_NAMES.at(("cities", index, "name"), message, also=[("cities", alike[0])])


def near_forms(name: str) -> set[tuple[str, ...]]:
    """Names one slip apart share a form with a letter left out, so no pairs need comparing."""
    bare = plain(name)
    ordinals = _ORDINAL.findall(bare)
    letters = "".join(filter(str.isalnum, _ORDINAL.sub("", bare)))
    if not letters and not ordinals:
        return {(name,)}
    # The first letter is seldom the slip, and often the difference: Bolton, Colton.
    cuts = range(1, len(letters)) if len(letters) >= _SHORTEST_NEAR_MATCH else ()
    return {
        (form, *ordinals) for form in (letters, *(letters[:n] + letters[n + 1 :] for n in cuts))
    }


def _far_on_the_globe(cities: list[City]) -> Iterator[Fault]:
    located = {
        index: (city.lat, city.lon)
        for index, city in enumerate(cities)
        if city.lat is not None and city.lon is not None
    }
    points = {index: _in_space(*place) for index, place in located.items()}
    for index, chord in _outliers(points):
        lat, lon = located[index]
        others = [point for other, point in points.items() if other != index]
        swapped = min(math.dist(_in_space(lon, lat), point) for point in others) < chord / _FAR
        kilometres = 2 * math.asin(min(chord / 2, 1)) * _KM_PER_RADIAN
        advice = '"lat" and "lon" look swapped' if swapped else 'check its "lat" and "lon"'
        message = f"{cities[index].name} is {kilometres:,.0f} km from the other cities; {advice}"
        yield FAR_CITY.at(("cities", index, "lat"), message)


def _in_space(lat: float, lon: float) -> tuple[float, ...]:
    """On the unit sphere, where the date line and the poles are nothing special."""
    north, east = math.radians(lat), math.radians(lon)
    return math.cos(north) * math.cos(east), math.cos(north) * math.sin(east), math.sin(north)


def _outliers(points: Mapping[int, tuple[float, ...]]) -> Iterator[tuple[int, float]]:
    """Each point that is far from the main body of them, with its distance from the nearest."""
    if len(points) < _FEWEST_TO_COMPARE:
        return
    middle = [median(axis) for axis in zip(*points.values(), strict=True)]
    from_middle = {index: math.dist(point, middle) for index, point in points.items()}
    reach = _FAR * median(from_middle.values())
    body = [point for index, point in points.items() if from_middle[index] <= reach]
    for index, point in points.items():
        if from_middle[index] > reach > 0:
            gap = min(math.dist(point, other) for other in body)
            if gap > reach:
                yield index, gap
