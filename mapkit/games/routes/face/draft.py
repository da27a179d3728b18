"""Drafting a whole map from a table of towns."""

from mapkit.games.routes.design.draft.from_towns import COAST_FILE, draft_map
from mapkit.games.routes.design.draft.gazetteer import UnplacedTowns
from mapkit.games.routes.tables.importing.options import Options
from mapkit.games.routes.tables.importing.towns import read_towns

__all__ = ["COAST_FILE", "Options", "UnplacedTowns", "draft_map", "read_towns"]
