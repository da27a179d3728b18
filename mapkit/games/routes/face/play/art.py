"""All that the play page shows of a map, and that no move changes."""

from dataclasses import replace

from mapkit.documents.json.values import Json
from mapkit.games.routes.art.board.drawing import board_of
from mapkit.games.routes.face.board import card_art, places_on
from mapkit.games.routes.face.layout import working_layout
from mapkit.games.routes.face.play.explanations import explanations
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.maps.drawable_part import DrawablePart
from mapkit.paper.svg import font_css, to_svg


def play_art(loaded: LoadedRoutes, for_cards: LoadedRoutes, in_english: LoadedRoutes) -> Json:
    layout = working_layout(loaded.map)
    board = board_of(loaded, layout)
    return {
        "board": {
            "svg": to_svg(replace(board.drawing, title=""), embed_fonts=False),
            "css": font_css([board.drawing]),
            "size": board.drawing.size,
            "whole": True,
            "warnings": list(board.warnings),
            **places_on(DrawablePart.whole(loaded), layout),
        },
        "labels": {city.name: city.label for city in loaded.map.cities if city.label},
        "cards": card_art(for_cards),
        "explanations": {players: explanations(in_english, players) for players in loaded.rules},
    }
