"""What `validate` says about a saved layout. A board that clashes can still be played."""

from collections.abc import Iterator

from mapkit.documents.findings.finding import Check, Fault
from mapkit.games.routes.layout.bundles import bundles_of
from mapkit.games.routes.layout.exact_check import find_clashes
from mapkit.games.routes.layout.saved import saved_cities, saved_curves
from mapkit.games.routes.layout.sizes import Sizes, saved_as_portrait
from mapkit.games.routes.model.map import RouteMap

LAYOUT_CLASH = Check(
    "layout-clash", "warning", "Saved cities or spaces overlap, or a route does not fit its cities."
)
OFF_BOARD = Check(
    "off-board", "warning", "A saved city or space is off the board, or on its score track."
)
LAYOUT_OUTDATED = Check(
    "layout-outdated", "note", "Cities or routes have changed since the layout was saved."
)
CHECKS = (LAYOUT_CLASH, OFF_BOARD, LAYOUT_OUTDATED)


def check_layout(map: RouteMap) -> Iterator[Fault]:
    cities = saved_cities(map)
    if not cities:
        return
    bundles = bundles_of(map)
    saved = saved_curves(map, bundles, cities)
    curves = {bundle: saved.get(bundle) for bundle in bundles}
    index_of = {city.name: index for index, city in enumerate(map.cities)}
    for clash in find_clashes(cities, curves, Sizes.of(map, saved_as_portrait(map))):
        path = (
            ("routes", clash.routes[0]) if clash.routes else ("cities", index_of[clash.cities[0]])
        )
        check = OFF_BOARD if clash.off_board else LAYOUT_CLASH
        yield check.at(path, f"{clash.message}, then run mapkit layout --write")
    unsaved = [city.name for city in map.cities if city.name not in cities]
    unsaved += [bundle.name for bundle in bundles if bundle not in saved]
    if map.layout and unsaved:
        more = f" and {len(unsaved) - 1} more" if len(unsaved) > 1 else ""
        message = f"the saved layout does not cover {unsaved[0]}{more}; run mapkit layout --write"
        yield LAYOUT_OUTDATED.at(("layout",), message)
