"""The one object through which commands reach track-laying games."""

from mapkit.games.tiles.model.map import TileMap
from mapkit.games.tiles.model.rules import TileRules
from mapkit.maps.family import Family

FAMILY = Family("tiles", "Tile", TileMap, TileRules)
