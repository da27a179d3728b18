"""What a `where` picks."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.where import Where

Picks = Literal["routes", "cities", "tickets"]
# Given an entry, a key's value, and the tags of each city and country.
Test = Callable[[Any, Any, Mapping[str, set[str]]], bool]


def _city_tag(entry: Any, tag: str, tags: Mapping[str, set[str]]) -> bool:
    return any(tag in tags.get(place, ()) for place in entry.places)


_TAGS: dict[str, Test] = {
    "tag": lambda entry, tag, _: tag in entry.tags,
    "not_tag": lambda entry, tag, _: tag not in entry.tags,
}
# The keys that mean something for each list of a map.
KEYS: dict[Picks, dict[str, Test]] = {
    "routes": {
        **_TAGS,
        "city_tag": _city_tag,
        "amount": lambda route, bounds, _: bounds[0] <= route.amount <= bounds[1],
        "special": lambda route, special, _: route.special == special,
        "color": lambda route, color, _: route.color == color,
        "ferry": lambda route, ferry, _: bool(route.locomotives) == ferry,
        "length": lambda route, bounds, _: bounds[0] <= route.length <= bounds[1],
    },
    "cities": {**_TAGS, "marked": lambda city, marked, _: city.marked == marked},
    "tickets": {
        **_TAGS,
        "city_tag": _city_tag,
        "points": lambda ticket, bounds, _: any(
            bounds[0] <= points <= bounds[1] for _, points in ticket.goals
        ),
        "deck": lambda ticket, deck, _: ticket.deck == deck,
    },
}


def conditions(where: Where | None) -> dict[str, Any]:
    return {key: value for key, value in where or () if value is not None}


def picked(map: RouteMap, picks: Picks, where: Where | None) -> list[int]:
    """Places in one of the map's lists. A key that means nothing for that list picks nothing."""
    wanted, tests = conditions(where), KEYS[picks]
    if not wanted.keys() <= tests.keys():
        return []
    tags = _tags_of_places(map) if "city_tag" in wanted else {}
    return [
        index
        for index, entry in enumerate(getattr(map, picks))
        if all(tests[key](entry, value, tags) for key, value in wanted.items())
    ]


def _tags_of_places(map: RouteMap) -> dict[str, set[str]]:
    """A country has the tags of its border ends."""
    own = {city.name: city.tags for city in map.cities}
    return {
        place: {tag for city in cities for tag in own.get(city, ())}
        for place, cities in map.places().items()
    }
