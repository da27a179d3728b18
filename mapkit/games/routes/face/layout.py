"""Laying out the board."""

from mapkit.games.routes.art.style import route_style
from mapkit.games.routes.design.proposal import Proposal
from mapkit.games.routes.layout.labels.places import place_labels
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.projection import true_positions
from mapkit.games.routes.layout.quality import summary, troubles
from mapkit.games.routes.layout.saved import saved_cities, with_layout
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.layout.terrain.coast import coast_notes
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap


def working_layout(map: RouteMap) -> Layout:
    """The layout that prints, except that a clash on a saved board gets only a quick search."""
    return lay_out(map, quick=map.layout is not None and len(saved_cities(map)) == len(map.cities))


def laid_out(
    loaded: LoadedRoutes, *, reset: bool, as_drawn: bool = False
) -> tuple[Proposal, Layout]:
    map = _as_drawn(loaded.map) if reset and as_drawn else loaded.map
    layout = lay_out(map, reset)
    return Proposal(with_layout(loaded.source.data, layout), [], summary(map, layout)), layout


def layout_warnings(loaded: LoadedRoutes, layout: Layout) -> list[str]:
    labels = place_labels(loaded.map, layout, route_style(loaded).fonts.bold)
    return [*troubles(loaded.map, layout, labels), *coast_notes(loaded.map, loaded.folder)]


def _as_drawn(map: RouteMap) -> RouteMap:
    """Cities that were placed by eye have no geography but those places, so they serve as it."""
    if true_positions(map):
        return map
    cities = [
        city if None in (city.x, city.y) else city.model_copy(update={"sketch": (city.x, city.y)})
        for city in map.cities
    ]
    return map.model_copy(update={"cities": cities})
