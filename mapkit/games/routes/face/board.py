"""A route map's board, with the places on it that can be pointed at, and its train cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.values import Json
from mapkit.games.routes.art.board.background import background_size
from mapkit.games.routes.art.board.drawing import board_of, network_layers
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.art.cards.trains import Trains
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.art.style import route_style
from mapkit.games.routes.engine.ids import LOCOMOTIVE
from mapkit.games.routes.face.layout import sound_map, working_layout
from mapkit.games.routes.layout.labels.places import Label, place_labels
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.shapes import Layout, Point, Track
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap
from mapkit.maps.drawable_part import DrawablePart, places_in
from mapkit.paper.drawing import Drawing, Group, Item
from mapkit.paper.own_backs import with_own_back
from mapkit.paper.svg import svg_url

# The layers under this one are the ground, which a background picture replaces.
_FIRST_LAYER = "Score track"


@dataclass(frozen=True)
class _Drawn:
    map: RouteMap
    layout: Layout
    labels: Mapping[str, Label]
    layers: Sequence[Item]

    def same_labels(self, map: RouteMap, layout: Layout) -> dict[str, Label]:
        old = {city.name: (city, self.layout.cities[city.name]) for city in self.map.cities}
        same = (c.name for c in map.cities if old.get(c.name) == (c, layout.cities[c.name]))
        return {name: self.labels[name] for name in same}

    def same_tracks(self, map: RouteMap, layout: Layout) -> dict[int, Item]:
        (layer,) = (g for g in self.layers if isinstance(g, Group) and g.layer == "Routes")
        old = zip(self.map.routes, self.layout.tracks, strict=True)
        new = zip(map.routes, layout.tracks, strict=True)
        pairs = enumerate(zip(old, new, strict=False))
        return {index: layer.items[index] for index, (before, now) in pairs if before == now}


class RouteBoard:
    """Draws one map, edit after edit. Each drawing comes with what the page must know of it."""

    def __init__(self) -> None:
        self._last: _Drawn | None = None

    def whole(self, part: DrawablePart, exact: bool) -> tuple[Drawing, dict[str, Any]]:
        loaded = part.loaded
        layout = lay_out(loaded.map) if exact else working_layout(loaded.map)
        map, labels = loaded.map, place_labels(loaded.map, layout, route_style(loaded).fonts.bold)
        background = loaded.map.print.background
        if background:
            # The page fetches the picture once, and lays the board over it after each edit.
            bare = loaded.map.print.model_copy(update={"background": None, "coast": False})
            loaded = replace(loaded, map=loaded.map.model_copy(update={"print": bare}))
        board = board_of(loaded, layout, labels)
        self._last = _Drawn(map, layout, labels, board.drawing.items)
        drawing, extras = board.drawing, places_on(part, layout) | {"warnings": [*board.warnings]}
        if background:
            layers = [item.layer if isinstance(item, Group) else None for item in drawing.items]
            drawing = replace(drawing, items=drawing.items[layers.index(_FIRST_LAYER) :])
            if not (file := loaded.folder / background).is_file():
                raise MapkitError(f'the background picture "{background}" is not in the folder')
            extras["background"] = f"{background}:{file.stat().st_mtime_ns}"
            extras["background_size"] = background_size(loaded.map, layout)
        return drawing, extras

    def network(self, part: DrawablePart) -> tuple[Drawing, dict[str, Any]]:
        """Only the routes, cities and names, to lay over the last whole drawing."""
        map, palette, last = part.loaded.map, Palette(part.loaded), self._last
        layout = working_layout(map)
        last = last if last and last.map.print == map.print else None
        kept = last.same_labels(map, layout) if last else {}
        labels = place_labels(map, layout, palette.style.fonts.bold, kept)
        drawn = last.same_tracks(map, layout) if last else {}
        layers = network_layers(map, layout, labels, palette, drawn)
        self._last = _Drawn(map, layout, labels, layers)
        return Drawing(*layout.size, layers), places_on(part, layout)


def unchecked_part(before: DrawablePart, data: Json) -> DrawablePart | None:
    """An edit of cities or routes, to draw before the checks have run. None for any other edit."""
    old = before.loaded.source.data
    same = {
        key for key in ("cities", "routes", "print", "ruleset") if data.get(key) == old.get(key)
    }
    if not before.is_whole or same >= {"cities", "routes"} or not same >= {"print", "ruleset"}:
        return None
    map = sound_map(data)
    return DrawablePart(replace(before.loaded, map=map), places_in(data), True) if map else None


def card_art(loaded: LoadedRoutes) -> dict[str, str]:
    """Each train card as a picture's URL, by its name in a hand; the back is under ""."""
    palette = Palette(loaded)
    manual, blank = RuleText(loaded, palette.style.words), CardFrame(palette.style, loaded.map.name)
    deck = with_own_back(Trains(manual, blank, palette).deck(), palette.style)
    names = [*manual.card_counts()[0], LOCOMOTIVE]
    faces = {name: card.front for name, card in zip(names, deck.cards, strict=True)}
    return {
        name: svg_url(drawing)
        for name, drawing in (faces | {"": deck.back}).items()
        if drawing is not None
    }


def places_on(part: DrawablePart, layout: Layout) -> dict[str, Any]:
    map = part.loaded.map
    return {
        "radius": layout.city_radius,
        "space": layout.sizes.space_width,
        "cities": [
            {"index": index, "name": city.name, "at": layout.cities[city.name]}
            for index, city in zip(part.places["cities"], map.cities, strict=True)
        ],
        "tracks": [
            {
                "index": index,
                "from": route.start,
                "to": route.end,
                "length": route.length,
                "color": route.color,
                "locomotives": route.locomotives,
                "special": route.special,
                **_outlines(track),
            }
            for index, route, track in zip(
                part.places["routes"], map.routes, layout.tracks, strict=True
            )
        ],
        "places": map.places(),
    }


@lru_cache(maxsize=1024)
def _outlines(track: Track) -> dict[str, Any]:
    return {
        "line": _rounded(track.line),
        "spaces": [_rounded(space.corners) for space in track.spaces],
    }


def _rounded(points: list[Point]) -> list[Point]:
    return [(round(x, 1), round(y, 1)) for x, y in points]
