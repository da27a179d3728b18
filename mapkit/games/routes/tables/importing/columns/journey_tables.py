"""Whether a table's rows join two cities, and whether they are routes or tickets."""

from collections.abc import Set
from itertools import combinations

from mapkit.games.routes.tables.importing.columns.column_guess import Column, ways_to_split
from mapkit.games.routes.tables.importing.columns.table_roles import JOURNEYS, TableRoles
from mapkit.games.routes.tables.vocabulary import PIECED, key

# No published route is longer, and few tickets are worth more.
LONGEST_USUAL_ROUTE = 9
_MOST_USUAL_POINTS = 100
_POSITIONS = ("lat", "x", "sketch_x", "board_x", "lat_lon", "lon_lat", "x_y")
_KINDS = ("routes", "tickets")
_ONLY_ON_ROUTES = ("color", "tunnel", "locomotives", "ferry", "special")


def take_ends(reading: TableRoles) -> bool:
    """Find the two cities of each row, if the table has them."""
    start, end = (reading.best(side, lambda c: c.text)[:1] for side in ("from", "to"))
    if start and end and start != end:
        ends = [*start, *end]
    elif reading.free(*_POSITIONS, rank=PIECED) and not reading.free("color", "points"):
        return False
    else:
        ends = _ends_by_heading(reading, start or end)
    if len(ends) == 2:
        reading.assign(ends[:1], "from")
        reading.assign(ends[1:], "to")
        return True
    names = [column for column in reading.columns if column.names][:8]
    if (
        reading.hint == "cities"
        and not unheaded_colors(reading)
        and not any(map(_recur, combinations(names, 2)))
    ):
        return False
    return _take_ends_by_content(reading, ends) or _take_numbered_ends(reading)


def take_known_ends(reading: TableRoles, cities: Set[str]) -> bool:
    """Find the two cities of each row by their being among the `cities`."""
    ends = [c for c in reading.unknown() if c.text and c.mostly(lambda cell: key(cell) in cities)]
    if len(ends) == 2 and list(map(key, ends[0].cells)) != list(map(key, ends[1].cells)):
        reading.assign(ends[:1], "from", by_content=True)
        reading.assign(ends[1:], "to", by_content=True)
    elif not ends:
        both = (
            column
            for column in reading.unknown()
            if column.mostly(
                lambda cell: any({*map(key, w)} <= cities for w in ways_to_split(cell))
            )
        )
        reading.assign(list(both)[:1], "pair", by_content=True)
    return bool(reading.roles)


def _ends_by_heading(reading: TableRoles, known: list[Column]) -> list[Column]:
    others = reading.free("city", "from", "to", *(["name"] if known else []))
    others = [c for c in others if c not in known and (c.values or not reading.table.rows)]
    others.sort(key=lambda column: (not column.text, column.meaning.rank))
    ends = sorted([*known, *others][:2], key=lambda column: column.index)
    series = any(column.meaning.numbered for column in ends)
    return ends if series or known or reading.told or amount_columns(reading) else ends[:1]


def _take_ends_by_content(reading: TableRoles, known: list[Column]) -> bool:
    names = [column for column in reading.unknown() if column.names][:8]
    if len(known + names) < 2:
        # Cities called B and R look like colours.
        lettered = [c for c in reading.unknown() if c.text and c.mostly(lambda v: len(v) == 1)]
        names += [column for column in lettered if column not in names][: 2 - len(known + names)]
    headed = [c for c in reading.free("pair", "name", "id", "key") if c.journeys]
    if not (amount_columns(reading) or (headed and (reading.told or reading.hint in _KINDS))) or (
        reading.hint is None and _looks_placed(reading, names)
    ):
        return False
    pairs = [pair for pair in combinations([*known, *names], 2) if not known or known[0] in pair]
    if pairs and (not headed or _shared(max(pairs, key=_shared))):
        start, end = sorted(max(pairs, key=_shared), key=lambda column: column.index)
        reading.assign([start], "from", by_content=start not in known)
        reading.assign([end], "to", by_content=end not in known)
    elif both := headed or [column for column in [*known, *names] if column.journeys]:
        reading.assign(both[:1], "pair", by_content=not headed)
    return bool(reading.roles)


def _take_numbered_ends(reading: TableRoles) -> bool:
    """Rows such as 0,1,3,red in a table whose name says what it holds."""
    numbers = [column for column in reading.unknown() if column.numeric]
    if reading.hint in (None, "cities") or reading.table.header or numbers != reading.columns[:3]:
        return False
    if len(numbers) == 3 and (_shared((numbers[0], numbers[1])) or len(reading.table.rows) < 6):
        reading.assign(numbers[:1], "from", by_content=True)
        reading.assign(numbers[1:2], "to", by_content=True)
    return bool(reading.roles)


def _looks_placed(reading: TableRoles, names: list[Column]) -> bool:
    """Whether rows such as "Lund, Skåne, 12, 30" are cities, each with a region."""
    numbers = [column for column in reading.columns if column.numeric]
    apart = not any(map(_shared, combinations(names, 2)))
    return len(numbers) > 1 and len(reading.table.rows) > 3 and apart and len(names) > 1


def _recur(pair: tuple[Column, ...]) -> bool:
    """Whether two columns have names in common, and not just each row's name twice."""
    alike = sum(key(a) == key(b) for a, b in zip(pair[0].cells, pair[1].cells, strict=True))
    return _shared(pair) > alike


def _shared(pair: tuple[Column, ...]) -> int:
    return len(set(map(key, pair[0].values)) & set(map(key, pair[1].values)))


def amount_columns(reading: TableRoles) -> list[Column]:
    """The columns that could hold each row's length or points."""
    headed = [c for c in reading.free("length", "points", "number") if c.amounts or not c.cells]
    unknown = [column for column in reading.unknown() if column.full]
    return headed + [column for column in unknown if column.counts_to(_MOST_USUAL_POINTS)]


def journey_kind(reading: TableRoles) -> str:
    length, points = (
        [
            column
            for column in reading.free(role, rank=PIECED)
            if "number" not in column.meaning.roles and not column.names
            if column.values or not column.cells
        ]
        for role in ("length", "points")
    )
    costs = reading.free(*_ONLY_ON_ROUTES, rank=PIECED)
    filled = [column for column in costs if column.values or not column.cells]
    tracks = filled or unheaded_colors(reading)
    hint = None if reading.told else reading.hint
    if hint == "tickets" and (points or not tracks):
        return "tickets"
    if reading.free("route_points"):
        return "routes"
    if length and points and not tracks and hint != "routes":
        return "tickets" if max(length[0].amounts, default=0) > LONGEST_USUAL_ROUTE else JOURNEYS
    if length or tracks:
        return "routes"
    if points or reading.free("problem", "deck"):
        return "tickets"
    for role, kind in (("length", "routes"), ("points", "tickets")):
        # An empty column is one to work out.
        if any(not column.values for column in reading.free(role, rank=PIECED)):
            return kind
    short = any(max(c.amounts, default=0) <= LONGEST_USUAL_ROUTE for c in amount_columns(reading))
    return "routes" if hint == "routes" and (short or not amount_columns(reading)) else JOURNEYS


def unheaded_colors(reading: TableRoles) -> list[Column]:
    vague = [*reading.unknown(), *reading.free("type", "tracks", "line")]
    return sorted((column for column in vague if column.colors), key=lambda column: column.index)
