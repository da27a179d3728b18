"""A route map's board, with the places on it that can be pointed at, and its train cards."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.art.board.background import background_size
from mapkit.games.routes.art.board.drawing import board_of, network_layers
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.art.cards.trains import Trains
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.art.style import route_style
from mapkit.games.routes.engine.ids import LOCOMOTIVE
from mapkit.games.routes.face.layout import working_layout
from mapkit.games.routes.layout.labels.places import Label, place_labels
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.shapes import Layout, Point
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap
from mapkit.maps.drawable_part import DrawablePart
from mapkit.paper.drawing import Drawing, Group
from mapkit.paper.own_backs import with_own_back
from mapkit.paper.svg import svg_url

# The layers under this one are the ground, which a background picture replaces.
_FIRST_LAYER = "Score track"


class RouteBoard:
    """Draws one map, edit after edit. Each drawing comes with what the page must know of it."""

    def __init__(self) -> None:
        self._last: tuple[RouteMap, Layout, Mapping[str, Label]] | None = None

    def whole(self, part: DrawablePart, exact: bool) -> tuple[Drawing, dict[str, Any]]:
        loaded = part.loaded
        layout = lay_out(loaded.map) if exact else working_layout(loaded.map)
        labels = self._labelled(loaded, layout, {})
        background = loaded.map.print.background
        if background:
            # The page fetches the picture once, and lays the board over it after each edit.
            bare = loaded.map.print.model_copy(update={"background": None, "coast": False})
            loaded = replace(loaded, map=loaded.map.model_copy(update={"print": bare}))
        board = board_of(loaded, layout, labels)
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
        loaded = part.loaded
        layout = working_layout(loaded.map)
        labels = self._labelled(loaded, layout, self._unmoved_labels(loaded.map, layout))
        layers = network_layers(loaded.map, layout, labels, Palette(loaded))
        return Drawing(*layout.size, layers), places_on(part, layout)

    def _labelled(
        self, loaded: LoadedRoutes, layout: Layout, kept: Mapping[str, Label]
    ) -> Mapping[str, Label]:
        labels = place_labels(loaded.map, layout, route_style(loaded).fonts.bold, kept)
        self._last = loaded.map, layout, labels
        return labels

    def _unmoved_labels(self, map: RouteMap, layout: Layout) -> dict[str, Label]:
        if self._last is None or self._last[0].print != map.print:
            return {}
        old_map, old_layout, labels = self._last
        old = {city.name: (city, old_layout.cities[city.name]) for city in old_map.cities}
        same = (c.name for c in map.cities if old.get(c.name) == (c, layout.cities[c.name]))
        return {name: labels[name] for name in same}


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
                "line": _rounded(track.line),
                "spaces": [_rounded(space.corners) for space in track.spaces],
            }
            for index, route, track in zip(
                part.places["routes"], map.routes, layout.tracks, strict=True
            )
        ],
        "places": map.places(),
    }


def _rounded(points: list[Point]) -> list[Point]:
    return [(round(x, 1), round(y, 1)) for x, y in points]
