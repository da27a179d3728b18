"""A route map's board, with the places on it that can be pointed at, and its train cards."""

from base64 import b64encode
from dataclasses import replace
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.games.routes.art.board.drawing import board_of
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.art.cards.trains import Trains
from mapkit.games.routes.art.rules.rule_text import RuleText
from mapkit.games.routes.engine.ids import LOCOMOTIVE
from mapkit.games.routes.face.layout import working_layout
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.shapes import Layout, Point
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.maps.drawable_part import DrawablePart
from mapkit.paper.drawing import Drawing, Group
from mapkit.paper.own_backs import with_own_back
from mapkit.paper.svg import to_svg

# The layers under this one are the ground, which a background picture replaces.
_FIRST_LAYER = "Score track"


def route_board(part: DrawablePart, exact: bool) -> tuple[Drawing, dict[str, Any]]:
    loaded = part.loaded
    layout = lay_out(loaded.map) if exact else working_layout(loaded.map)
    background = loaded.map.print.background
    if background:
        # The page fetches the picture once, and lays the board over it after each edit.
        bare = loaded.map.print.model_copy(update={"background": None, "coast": False})
        loaded = replace(loaded, map=loaded.map.model_copy(update={"print": bare}))
    board = board_of(loaded, layout)
    drawing, extras = board.drawing, places_on(part, layout) | {"warnings": list(board.warnings)}
    if background:
        layers = [item.layer if isinstance(item, Group) else None for item in drawing.items]
        drawing = replace(drawing, items=drawing.items[layers.index(_FIRST_LAYER) :])
        if not (file := loaded.folder / background).is_file():
            raise MapkitError(f'the background picture "{background}" is not in the folder')
        extras["background"] = f"{background}:{file.stat().st_mtime_ns}"
    return drawing, extras


def card_art(loaded: LoadedRoutes) -> dict[str, str]:
    """Each train card as a picture's URL, by its name in a hand; the back is under ""."""
    palette = Palette(loaded)
    manual, blank = RuleText(loaded, palette.style.words), CardFrame(palette.style, loaded.map.name)
    deck = with_own_back(Trains(manual, blank, palette).deck(), palette.style)
    names = [*manual.card_counts()[0], LOCOMOTIVE]
    faces = {name: card.front for name, card in zip(names, deck.cards, strict=True)}
    return {
        name: "data:image/svg+xml;base64," + b64encode(to_svg(drawing).encode()).decode()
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
