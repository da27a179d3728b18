"""The fonts, words and theme that a route map is printed in."""

from pathlib import Path

from mapkit.games.loaded import Loaded
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.paper.style import Style

LoadedRoutes = Loaded[RouteMap, RouteRules]


def route_style(loaded: LoadedRoutes) -> Style:
    return Style(loaded.map.print, loaded.folder, Path(__file__).with_name("words"))
