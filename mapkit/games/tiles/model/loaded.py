"""A checked map of this family, with its rules."""

from mapkit.games.tiles.model.map import TileMap
from mapkit.games.tiles.model.rules import TileRules
from mapkit.maps.family import Loaded

LoadedTiles = Loaded[TileMap, TileRules]
