"""The edits that the board and the forms make to a route map."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Annotated, Any

from pydantic import Field, ValidationError, validate_call

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.values import Json, Steps, drop, entries, entry, put, value_at
from mapkit.documents.model import Name, PlayerCount
from mapkit.documents.names import normal
from mapkit.documents.rulesets.inheritance import Layer, resolve
from mapkit.games.routes.face.layout import working_layout
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.saved import saved_cities, with_layout
from mapkit.games.routes.layout.shapes import Layout, bend_through
from mapkit.games.routes.model.map import GRAY, RouteMap
from mapkit.games.routes.network import Network
from mapkit.games.routes.remove_city import remove_city
from mapkit.games.routes.rename import rename_place
from mapkit.maps.drawable_part import DrawablePart

Place = Annotated[float, Field(ge=-5_000, le=10_000)]
Path = Annotated[Steps, Field(min_length=1, max_length=8)]
# What the curves of a saved layout depend on.
_SHAPE = {
    "cities": ("x", "y"),
    "routes": ("from", "to", "length", "bend"),
    "print": ("board_size", "space_size"),
}


def edited(
    data: Json, layers: Sequence[Layer], part: DrawablePart | None, kind: str, details: Json
) -> Json:
    """The map's data after one edit. `kind` is a public method of Edits."""
    if kind.startswith("_") or kind not in vars(Edits):
        raise MapkitError(f'there is no edit "{kind}"')
    edits = Edits(data, layers, part)
    # A new list goes with the designer's own, ahead of the long part that mapkit writes.
    ends_with_layout = list(edits.data)[-1:] == ["layout"]
    validate_call(getattr(edits, kind))(**details)
    data = _refitted(edits.data) if edits.reshaped else edits.data
    if ends_with_layout and "layout" in data:
        data["layout"] = data.pop("layout")
    return data


class Edits:
    def __init__(self, data: Json, layers: Sequence[Layer], part: DrawablePart | None) -> None:
        self.data, self._layers, self._drawable = data, layers, part
        self.reshaped = False

    def set(self, path: Path, value: Any = None) -> None:
        """No value removes the key or the entry."""
        if value is None:
            drop(self.data, path)
        else:
            put(self.data, path, value)
        removes_route = path[0] == "routes" and len(path) == 2
        self.reshaped = removes_route or path[-1] in _SHAPE.get(str(path[0]), ())

    def append(self, key: str, value: Json) -> None:
        entries(self.data, key).append(value)

    def set_rule(self, path: Path, value: Any = None, players: PlayerCount | None = None) -> None:
        """The map states only how it differs from what would hold anyway."""
        place: Steps = ["rules", *(["by_players", str(players)] if players else []), *path]
        if value == value_at(_inherited_rules(self._layers, players), path):
            drop(self.data, place)
        else:
            put(self.data, place, value)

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

    def delete_city(self, index: int) -> None:
        remove_city(self.data, index)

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


def _inherited_rules(layers: Sequence[Layer], players: int | None) -> Json:
    """What holds without the map's own settings, or without those for one player count."""
    if not layers:
        return {}
    *parents, own = layers
    for_all = replace(own, data=own.data | {"by_players": {}})
    return resolve([*parents, for_all] if players else parents, players)


def _refitted(data: Json) -> Json:
    """A saved layout follows the edit, if the map has one and can be laid out."""
    with suppress(ValidationError):
        map = RouteMap.model_validate(data)
        names = {city.name for city in map.cities}
        is_sound = len(names) == len(map.cities) and all(r.pair <= names for r in map.routes)
        is_first_route = len(map.routes) == 1 and len(saved_cities(map)) == len(names)
        if is_sound and (map.layout is not None or is_first_route):
            return with_layout(data, lay_out(map, quick=True))
    return data
