"""The fonts, words and theme that a route map is printed in."""

from pathlib import Path

from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.style import Style

WORDS = Path(__file__).with_name("words")


def route_style(loaded: LoadedRoutes) -> Style:
    return Style(loaded.map.print, loaded.folder, WORDS)
