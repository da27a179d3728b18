"""The fonts, words and theme that a route map is printed in."""

from pathlib import Path

from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.style import Style


def route_style(loaded: LoadedRoutes) -> Style:
    return Style(loaded.map.print, loaded.folder, Path(__file__).with_name("words"))
