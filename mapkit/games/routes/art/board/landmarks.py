"""What stands on the land and the water: mountains, a designer's forests, and names."""

from mapkit.documents.wording import listed, shown
from mapkit.games.routes.art.board import mountains
from mapkit.games.routes.art.board.free_space import FreeRoom
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.place_names import place_names
from mapkit.games.routes.art.board.scenery import lines_of
from mapkit.games.routes.layout.terrain.coast import coast_notes
from mapkit.games.routes.layout.terrain.earth import Terrain
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.drawing import Item, Size


def landmarks(
    loaded: LoadedRoutes, terrain: Terrain, size: Size, room: FreeRoom, palette: Palette
) -> tuple[list[Item], list[str]]:
    """What is drawn, and warnings. Names take their room first, and may cross a river."""
    settings, warnings = loaded.map.print, list(coast_notes(loaded.map, loaded.folder))
    own = isinstance(settings.coast, str)
    # A theme without ornaments leaves out the world's mountains, but never what a designer drew.
    if not settings.mountains or not (own or palette.theme.ornaments != "none"):
        ranges_unnamed = tuple(each for each in terrain.named if each.kind != "range")
        terrain = terrain._replace(peaks=(), named=ranges_unnamed)
    names, left_out = (
        place_names(terrain, own, size, room, palette) if settings.place_names else ([], [])
    )
    if own and left_out:
        warnings.append(
            f"the routes leave no room for the name {listed(map(shown, left_out), most=8)}"
        )
    for line in lines_of(terrain.rivers):
        room.take_line(line)
    items = [
        *mountains.uplands(terrain, palette),
        *mountains.forests(terrain, palette),
        *mountains.peaks(terrain, room, palette),
        *mountains.trees(terrain, room, palette),
        *names,
    ]
    return items, warnings
