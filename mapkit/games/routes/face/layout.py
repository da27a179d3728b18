"""Laying out the board."""

from pydantic import ValidationError

from mapkit.documents.json.values import Json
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
    """The layout that prints, except that what a saved board lacks gets only a quick search."""
    return lay_out(map, quick=map.layout is not None and len(saved_cities(map)) == len(map.cities))


def refitted(data: Json) -> Json:
    """A saved layout follows a change to the data, if the map has one and can be laid out."""
    if (map := sound_map(data)) is None:
        return data
    is_first_route = len(map.routes) == 1 and len(saved_cities(map)) == len(map.cities)
    if map.layout is None and not is_first_route:
        return data
    return with_layout(data, lay_out(map, quick=True))


def sound_map(data: Json) -> RouteMap | None:
    """None unless it can be laid out."""
    try:
        map = RouteMap.model_validate(data)
    except ValidationError:
        return None
    names = {city.name for city in map.cities}
    is_sound = len(names) == len(map.cities) and all(route.pair <= names for route in map.routes)
    return map if is_sound else None


def laid_out(
    loaded: LoadedRoutes, *, reset: bool, as_drawn: bool = False
) -> tuple[Proposal, Layout]:
    map = _as_drawn(loaded.map) if reset and as_drawn else loaded.map
    layout = lay_out(map, reset, retry=True)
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
