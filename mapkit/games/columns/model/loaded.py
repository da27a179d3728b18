"""A checked map of this family, with its rules."""

from mapkit.games.columns.model.map import ColumnMap
from mapkit.games.columns.model.rules import ColumnRules
from mapkit.maps.family import Loaded

LoadedColumns = Loaded[ColumnMap, ColumnRules]
