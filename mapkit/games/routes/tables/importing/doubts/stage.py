"""Raises the first doubt: about each table's columns, and then about the map that they make."""

from collections.abc import Collection, Mapping, Sequence

from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns import fields
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.doubts import cells, lengths, network


def doubt_tables(
    readings: Sequence[TableRoles], route_points: Mapping[int, int], exported: bool = False
) -> None:
    for reading in readings:
        cells.check_in_step(reading)
        if reading.kind == "routes" and not reading.trusted and not exported:
            lengths.doubt_lengths(reading, route_points)
        if reading.kind not in (None, "map"):
            cells.doubt_ticks(reading)
            cells.check_hemispheres(reading)
            cells.check_struck(reading)
        if reading.doubt:
            raise reading.question(alone=len(readings) == 1)
    for reading in readings:
        if reading.kind not in (None, "map"):
            fields.check_formulas(reading)


def doubt_map(
    readings: Sequence[TableRoles],
    cities: Mapping[str, Entry],
    routes: Sequence[tuple[TableRoles, list[Entry]]],
    settled: Collection[str],
) -> None:
    """`settled` has the cities that are beyond doubt, as a map has had them before."""
    new = [name for name in cities if name not in settled]
    network.check_names(readings, new, cities)
    if routes:
        network.doubt_unused_cities(readings, new, [r for _, found in routes for r in found])
    for reading, found in routes if new else ():
        network.doubt_shape(reading, found)
    for reading in readings:
        if reading.doubt:
            raise reading.question(alone=len(readings) == 1)
