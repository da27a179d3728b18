"""Making or updating a map from tables."""

from mapkit.games.routes.tables.importing.importer import import_map
from mapkit.games.routes.tables.importing.options import Options
from mapkit.games.routes.tables.importing.write_map import create_map, map_file, update_map

__all__ = ["Options", "create_map", "import_map", "map_file", "update_map"]
