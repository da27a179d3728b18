"""The edits that the board and the forms make to a route map."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import Field, validate_call

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.values import (
    Json,
    Steps,
    drop,
    entries,
    entry,
    put,
    put_or_drop,
    value_at,
)
from mapkit.documents.model import Name, PlayerCount
from mapkit.documents.names import normal
from mapkit.documents.rulesets.inheritance import Layer
from mapkit.games.routes.design.improve.edits import patched
from mapkit.games.routes.face.layout import refitted, working_layout
from mapkit.games.routes.face.map_rules import MapRules
from mapkit.games.routes.layout.saved import with_layout
from mapkit.games.routes.layout.shapes import Layout, bend_through
from mapkit.games.routes.model.map import GRAY
from mapkit.games.routes.network import Network
from mapkit.games.routes.remove_city import remove_city
from mapkit.games.routes.rename import mentions, rename_place
from mapkit.maps.drawable_part import DrawablePart

Place = Annotated[float, Field(ge=-5_000, le=10_000)]
Path = Annotated[Steps, Field(min_length=1, max_length=8)]
# What the curves of a saved layout depend on.
_SHAPE = {
    "cities": ("x", "y", "label_offset"),
    "routes": ("from", "to", "length", "bend"),
    "print": ("board_size", "space_size"),
}


def edited(
    data: Json, layers: Sequence[Layer], part: DrawablePart | None, kind: str, details: Json
) -> tuple[Json, list[str]]:
    """The map's data after one edit, and what to tell. `kind` is a public method of Edits."""
    if kind.startswith("_") or kind not in vars(Edits):
        raise MapkitError(f'there is no edit "{kind}"')
    edits = Edits(data, layers, part)
    # A new list goes with the designer's own, ahead of the long part that mapkit writes.
    ends_with_layout = list(edits.data)[-1:] == ["layout"]
    validate_call(getattr(edits, kind))(**details)
    data = refitted(edits.data) if edits.reshaped else edits.data
    if ends_with_layout and "layout" in data:
        data["layout"] = data.pop("layout")
    return data, edits.notes


class Edits:
    def __init__(self, data: Json, layers: Sequence[Layer], part: DrawablePart | None) -> None:
        self.data, self._drawable, self._rules = data, part, MapRules(data, layers)
        self.reshaped = False
        self.notes: list[str] = []

    def set(self, path: Path, value: Any = None) -> None:
        """No value removes the key or the entry."""
        if path[:2] == ["print", "board_size"]:
            self._hold_background()
        if value is None and path[0] == "rules":
            self._rules.unset(path)
        else:
            put_or_drop(self.data, path, value)
        if path == ["print", "background"]:
            drop(self.data, ["print", "background_size"])
        removes_route = path[0] == "routes" and len(path) == 2
        self.reshaped = removes_route or path[-1] in _SHAPE.get(str(path[0]), ())

    def append(self, key: str, value: Json) -> None:
        entries(self.data, key).append(value)

    def patch(self, patch: list[Json]) -> None:
        self.data, self.reshaped = patched(self.data, patch), True

    def set_rule(self, path: Path, value: Any = None, players: PlayerCount | None = None) -> None:
        """No value switches a setting off, or where it cannot be off, resets it."""
        if value is None and not self._rules.can_be_off(path):
            self._rules.reset(path, players)
        else:
            self._rules.set(path, value, players)

    def set_rules(self, changes: list[tuple[Path, Any]]) -> None:
        for path, value in changes:
            self._rules.set(path, value, None)

    def reset_rule(
        self, path: Path, players: PlayerCount | None = None, must_stay: bool = False
    ) -> None:
        self._rules.reset(path, players, must_stay)

    def add_recipe(self, wish: str) -> None:
        self.notes = self._rules.add_recipe(wish)

    def tag(self, key: Literal["cities", "routes"], index: int, tag: Name, on: bool) -> None:
        """The tracks of a double are tagged together."""
        for each in self._twins(index) if key == "routes" else [entry(self.data, key, index)]:
            others = [other for other in entries(each, "tags") if other != tag]
            each["tags"] = others + [tag] * on
            if not each["tags"]:
                del each["tags"]

    def add_city(self, x: Place | None = None, y: Place | None = None) -> None:
        self._pin()
        cities = entries(self.data, "cities")
        taken = [value_at(city, ["name"]) for city in cities]
        name = next(name for n in count(1) if (name := f"City {n}") not in taken)
        if x is None or y is None:
            x, y = self._roomiest_place()
        cities.append({"name": name, "x": round(x, 1), "y": round(y, 1)})

    def move_city(self, index: int, x: Place, y: Place) -> None:
        self._pin()
        entry(self.data, "cities", index).update(x=round(x, 1), y=round(y, 1))

    def rename(self, key: str, index: int, name: str) -> None:
        place = entry(self.data, key, index)
        namesakes = [c for c in self.data[key] if value_at(c, ["name"]) == place.get("name")]
        if len(namesakes) > 1 or not isinstance(place.get("name"), str):
            place["name"] = name  # The routes stay with the other city of that name.
        else:
            self.data = rename_place(self.data, place["name"], name)
            if normal(place["name"]) not in normal(name):
                left = mentions(self.data, place["name"])
                self.notes = [f"{place['name']} is still named in {each}." for each in left]

    def delete_city(self, index: int) -> None:
        self.notes = remove_city(self.data, index)
        self.reshaped = True

    def add_route(self, start: Name, end: Name) -> None:
        """Between cities that have a route already, this doubles it."""
        if start == end:
            raise MapkitError("a route joins two different cities")
        if twins := list(self._tracks_between(start, end)):
            self.double(twins[-1])
            return
        route = {"from": start, "to": end, "length": self._length_to_fit(start, end), "color": GRAY}
        entries(self.data, "routes").append(route)
        self.reshaped = True

    def double(self, index: int) -> None:
        route = entry(self.data, "routes", index)
        copied = {k: route[k] for k in ("from", "to", "length") if k in route} | {"color": GRAY}
        copied |= {key: route[key] for key in ("locomotives", "special") if key in route}
        self.data["routes"].insert(index + 1, copied)
        self.reshaped = True

    def set_length(self, index: int, length: int) -> None:
        """The tracks of a double stay equal, if they were."""
        before = entry(self.data, "routes", index).get("length")
        for twin in self._twins(index):
            if twin.get("length") == before:
                twin["length"] = length
        self.reshaped = True

    def bend(self, index: int, x: Place, y: Place) -> None:
        cities = self._pin().cities
        first, *others = self._twins(index)
        ends = [cities.get(normal(str(first.get(end)))) for end in ("from", "to")]
        if ends[0] and ends[1]:
            first["bend"] = round(bend_through(ends[0], ends[1], (x, y)))
        for twin in others:
            twin.pop("bend", None)

    def add_ticket(self, start: Name, end: Name) -> None:
        network = Network(self._part().loaded.map)
        known = start in network.places and end in network.places
        points = network.distance(start, end) if known else None
        entries(self.data, "tickets").append({"from": start, "to": end, "points": points or 1})

    def _part(self) -> DrawablePart:
        if self._drawable is None:
            raise MapkitError("mend the errors first, so that the board can be drawn")
        return self._drawable

    def _pin(self) -> Layout:
        """Write down where everything is, so that nothing else moves when one thing does."""
        part = self._part()
        layout = working_layout(part.loaded.map)
        for index, city in zip(part.places["cities"], part.loaded.map.cities, strict=True):
            if None in (city.x, city.y) and isinstance(self.data["cities"][index], dict):
                x, y = layout.cities[city.name]
                self.data["cities"][index].update(x=x, y=y)
        if part.is_whole and layout.tracks:
            self.data = with_layout(self.data, layout)
        self.reshaped = True
        return layout

    def _hold_background(self) -> None:
        """A traced picture and its cities keep their places on a board of another size."""
        settings = self._drawable.loaded.map.print if self._drawable else None
        if settings and settings.background:
            size = settings.background_size or self._pin().size
            put(self.data, ["print", "background_size"], list(size))

    def _tracks_between(self, *ends: object) -> Iterator[int]:
        wanted = {normal(str(end)) for end in ends}
        for index, route in enumerate(entries(self.data, "routes")):
            if {normal(str(value_at(route, [end]))) for end in ("from", "to")} == wanted:
                yield index

    def _twins(self, index: int) -> list[Json]:
        route = entry(self.data, "routes", index)
        tracks = self._tracks_between(route.get("from"), route.get("to"))
        return [entry(self.data, "routes", track) for track in tracks]

    def _length_to_fit(self, start: str, end: str) -> int:
        """The longest that there is room for, since spaces can spread but never overlap."""
        loaded = self._part().loaded
        layout = working_layout(loaded.map)
        if start not in layout.cities or end not in layout.cities:
            raise MapkitError("a route joins two of the map's cities")
        distance = math.dist(layout.cities[start], layout.cities[end])
        scored = [int(length) for length in loaded.rules[max(loaded.rules)].route_points] or [1]
        fitting = [length for length in scored if layout.sizes.least_span(length) <= distance]
        return max(fitting, default=min(scored))

    def _roomiest_place(self) -> tuple[float, float]:
        """For a city that is added by keyboard: the free place nearest to the middle."""
        layout = working_layout(self._part().loaded.map)
        (width, height), enough = layout.size, layout.sizes.span(3)
        taken = [*layout.cities.values(), *(s.centre for t in layout.tracks for s in t.spaces)]

        def merit(point: tuple[float, float]) -> tuple[float, float]:
            room = min([enough, *(math.dist(point, other) for other in taken)])
            return room, -math.dist(point, (width / 2, height / 2))

        steps = [step / 16 for step in range(2, 15)]
        return max(((width * x, height * y) for x in steps for y in steps), key=merit)
