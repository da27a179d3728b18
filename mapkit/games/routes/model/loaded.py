"""A checked map of this family, with its rules."""

from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.rules import RouteRules
from mapkit.maps.family import Loaded

LoadedRoutes = Loaded[RouteMap, RouteRules]
