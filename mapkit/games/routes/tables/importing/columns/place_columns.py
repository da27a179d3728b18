"""The roles of the columns in a table of cities, bonus lines, countries or districts."""

import re
from collections.abc import Set
from itertools import pairwise

from mapkit.documents import limits
from mapkit.documents.tables.cells import degrees, number
from mapkit.games.routes.tables.importing.columns.column_guess import Column, people, two_numbers
from mapkit.games.routes.tables.importing.columns.table_roles import UNUSED, TableRoles
from mapkit.games.routes.tables.vocabulary import EXACT, PIECED, key

_AXES = (("lat", "lon"), ("sketch_x", "sketch_y"), ("board_x", "board_y"), ("label_x", "label_y"))
_BOTH_AXES = ("lat_lon", "lon_lat", "x_y")
# The heading of each group's name, those of its cities, and that of its points.
_GROUPS = {
    "bonus_lines": ("line", ("via", "city"), "awards"),
    "districts": ("district", ("city",), "points"),
    "countries": ("country", ("ends",), None),
}


def take_group_columns(reading: TableRoles) -> bool:
    """Read a table of settings, or of named groups of cities, if it is one."""
    if reading.free("setting", rank=EXACT) and len(reading.columns) > 1:
        reading.kind = "map"
        reading.assign(reading.columns[:1], "setting")
        reading.assign(reading.columns[1:], "value")
        return True
    if reading.free("lat", "x", rank=EXACT):
        return False  # Cities, each with its district or country beside it.
    for kind, (name, members, worth) in _GROUPS.items():
        names = reading.free(name, *(["name"] if reading.hint == kind else []), rank=PIECED)
        cities = reading.free(*members, *(["city"] if reading.hint == kind else []), rank=PIECED)
        points = reading.free(worth, rank=PIECED) if worth else []
        if names and cities and (points or not worth) and names[0].index < cities[0].index:
            reading.kind = kind
            reading.assign(names[:1], "name")
            reading.assign(cities, members[0])
            reading.assign(points, worth or "")
            reading.take("color", lambda c: c.text)
            reading.take("more", lambda c: c.text)
            return True
    return False


def take_city_columns(reading: TableRoles, on_routes: Set[str]) -> bool:
    """Read a table as cities, if it has names. `on_routes` holds the names that routes use."""

    def shared(column: Column) -> int:
        return len(on_routes & set(map(key, column.values)))

    named = [c for sense in ("name", "city") for c in reading.best(sense, lambda c: c.text)]
    labels, ids = ([c for c in reading.free(*s) if c.text] for s in (["label"], ["id", "key"]))
    unknown = [column for column in reading.unknown() if column.text and column.full]
    on_map = [c for c in reading.columns if c.text and shared(c) > len(c.values) / 2]
    found = named or [column for column in labels if all(column.cells)] or ids or on_map or unknown
    if not found:
        return False
    name = max(found, key=shared)
    if name in unknown:
        name = _beside_its_code(reading, name, unknown)
    reading.assign([name], "name", by_content=name in unknown)
    reading.assign([c for c in reading.free("id", "key", rank=PIECED) if c.values], "id")
    # Whatever its heading, the column by which the routes know the cities is their id.
    called = [
        column
        for column in reading.unknown()
        if shared(column) > shared(name) and len(set(column.cells)) == len(column.cells)
        if column in on_map or (shared(column) == len(on_routes) and not reading.has("id"))
    ]
    reading.assign(called[:1], "id", by_content=True)
    blind = name in unknown and not reading.free("lat", "x", *_BOTH_AXES, "position")
    if blind:
        numbered = [c for c in reading.unknown() if c.row_numbers and c.index < name.index]
        reading.assign(numbered[:1], "id", by_content=True)
    _take_positions(reading, blind)
    reading.assign(
        reading.free("label", rank=EXACT)[:1]
        or [c for c in reading.free("label", rank=PIECED) if c.text][:1],
        "label",
    )
    for column in reading.free("population", rank=PIECED)[:1]:
        if reading.told or all(
            people(cell) is not None for cell in reading.table.values(column.index)
        ):
            reading.assign([column], "population")
    for role in ("marked", "capital", "dead_end", "fixed"):
        reading.assign([c for c in reading.free(role) if c.flags or not c.values][:1], role)
    reading.assign(reading.free("region", rank=EXACT)[:1], "region")
    tokens = reading.free("tokens", rank=PIECED)
    # Passengers by the thousand are a statistic.
    few = [c for c in tokens if reading.told or max(c.amounts, default=0) <= limits.CITY_TOKENS]
    reading.assign([c for c in few if c.amounts or not c.values][:1], "tokens")
    reading.take_list("tags")
    reading.take("more", lambda c: c.text)
    return True


def _beside_its_code(reading: TableRoles, used: Column, texts: list[Column]) -> Column:
    """The names, where the column that the routes use may hold only a code for each."""
    longer = [
        column
        for column in texts
        if len(set(column.cells)) == len(column.cells)
        and not column.colors
        and not column.positions
        if sum(map(len, column.cells)) > sum(map(len, used.cells))
    ]
    for column in longer:
        pairs = list(zip(map(key, used.cells), map(key, column.cells), strict=True))
        if (
            sum(code[:1] == name[:1] and set(code) <= set(name) for code, name in pairs)
            > len(pairs) / 2
        ):
            return column
    if longer and used.mostly(lambda cell: re.fullmatch(r"\w\w?|[A-Z\d_]{3,5}", cell)):
        cause = f"{reading.table.column_name(used.index)} may hold codes, and not the cities' names"
        reading.unclear(cause, {used.index: "id", longer[0].index: "name"}, {used.index: "name"})
    return used


def _take_positions(reading: TableRoles, blind: bool) -> None:
    for axes in _AXES:
        _take_axes(reading, axes)
    _take_hemispheres(reading)
    if not reading.has("sketch_x"):
        _take_axes(reading, ("x", "y"))
    for role in _BOTH_AXES:
        _take_pair(reading, _pair_of(reading.free(role)), role)
    if reading.has("lat", "x", "sketch_x", "board_x", *_BOTH_AXES):
        return
    unknown = [c for c in reading.unknown() if c.numeric or c.positions] if blind else []
    headed = _pair_of([c for c in reading.free("position") if c.numeric or c.positions])
    if found := headed or _pair_of(unknown):
        _take_pair(reading, found, "x_y", by_content=not headed)
        _question_degrees(reading, found)
    if not headed and len(unknown) > 2:
        others = {c.index: UNUSED for c in unknown}
        ways = (others | {a.index: "x", b.index: "y"} for a, b in pairwise(unknown))
        reading.unclear("more than two columns of numbers could be the position", *ways)


def _take_hemispheres(reading: TableRoles) -> None:
    """A column of N and S, or of E and W, beside the degrees."""
    unheaded = [column for column in reading.unknown() if not reading.table.heading(column.index)]
    for column in [*reading.free("hemisphere", "lat", "lon"), *unheaded]:
        beside = {reading.roles.get(column.index + step) for step in (-1, 1)} & {"lat", "lon"}
        if beside and column.values and {cell.upper() for cell in column.values} <= {*"NSEW"}:
            reading.assign([column], "hemisphere")


def _take_axes(reading: TableRoles, senses: tuple[str, str]) -> None:
    first, second = (reading.best(sense, lambda c: c.numeric) for sense in senses)
    if first and second:
        for sense in senses:
            reading.take(sense, lambda c: c.numeric)
    elif any(c.numeric and c.meaning.roles <= {*senses, "long"} for c in first + second):
        have, lack = senses if first else senses[::-1]
        others = [column for column in reading.unknown() if column.numeric]
        proposal = {(first + second)[0].index: have} | {c.index: lack for c in others[:1]}
        reading.unclear(
            f"a column holds {have}, but none holds {lack}",
            proposal,
            dict.fromkeys(proposal, UNUSED),
        )


def _take_pair(
    reading: TableRoles, columns: list[Column], role: str, by_content: bool = False
) -> None:
    for column, axis in zip(columns, role.split("_") if columns[1:] else [role], strict=False):
        reading.assign([column], axis, by_content=by_content)


def _pair_of(columns: list[Column]) -> list[Column]:
    """One column with two numbers in each cell, or two columns with one."""
    if columns and columns[0].positions:
        return columns[:1]
    return columns[:2] if len(columns) > 1 else []


def _question_degrees(reading: TableRoles, columns: list[Column]) -> None:
    """Latitude and longitude look alike, so only a heading can tell which comes first."""
    texts = (
        [two_numbers(cell) or ("", "") for cell in columns[0].values]
        if len(columns) == 1
        else list(zip(columns[0].cells, columns[1].cells, strict=True))
    )
    first, second = (
        [abs(found) for pair in texts if (found := degrees(pair[axis])) is not None] or [0]
        for axis in (0, 1)
    )
    low, high = sorted((max(first), max(second)))
    whole = all(number(text) is not None for pair in texts for text in pair if text) and all(
        float(value).is_integer() for value in first + second
    )
    if low <= 90 and 1.1 < high <= 180 and not whole:
        ways = []
        for order in (("lat", "lon"), ("lon", "lat"), ("x", "y")):
            roles = ["_".join(order)] if len(columns) == 1 else order
            ways.append({column.index: role for column, role in zip(columns, roles, strict=True)})
        reading.unclear("the positions could be lat,lon or lon,lat or x,y", *ways)
