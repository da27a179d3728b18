"""The one object through which commands reach column games."""

from mapkit.games.columns.model.map import ColumnMap
from mapkit.games.columns.model.rules import ColumnRules
from mapkit.maps.family import Family

FAMILY = Family("columns", "Column", ColumnMap, ColumnRules)
