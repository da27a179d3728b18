"""Decides what each table holds, from its own columns, the other tables and --columns."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace

from mapkit.documents.tables.cells import is_failed_formula, number
from mapkit.documents.tables.table import Row, Table
from mapkit.games.routes.model.map import SettledColumns
from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns import (
    columns_option,
    journey_columns,
    journey_tables,
    place_columns,
)
from mapkit.games.routes.tables.importing.columns.column_guess import (
    amount,
    color_words,
    ways_to_split,
)
from mapkit.games.routes.tables.importing.columns.journey_tables import LONGEST_USUAL_ROUTE
from mapkit.games.routes.tables.importing.columns.table_roles import (
    JOURNEYS,
    SPARE,
    Doubt,
    TableRoles,
    Told,
)
from mapkit.games.routes.tables.importing.columns.ways_to_read import doubt_journeys
from mapkit.games.routes.tables.importing.options import Options
from mapkit.games.routes.tables.vocabulary import color, key, words

_MAKE_AN_ENTRY = (
    "from",
    "to",
    "pair",
    "length",
    "route_points",
    "points",
    "problem",
    "name",
    "lat",
    "x",
    "more",
)
_ROUTES_OR_TICKETS = "the rows could be routes or tickets"


class Classifier:
    def __init__(
        self, specials: Mapping[str, str], known_routes: Sequence[Entry], amounts: bool
    ) -> None:
        self._specials = specials
        self._amounts = amounts or any("amount" in route for route in known_routes)
        # On an update, the map's own routes help to place a table that comes alone.
        self._known = {frozenset((key(r["from"]), key(r["to"]))) for r in known_routes}

    def settle(
        self, tables: Sequence[Table], options: Options, earlier: Mapping[str, SettledColumns]
    ) -> list[TableRoles]:
        """A reading of each table. Those that hold no part of a map have no kind."""
        readings = self._read_all(tables, {})
        cities = {
            city for r in readings if r.kind == "routes" for pair in _pairs(r) for city in pair
        }
        mended = [_with_first_row(table, cities) for table in tables]
        if any(new is not old for new, old in zip(mended, tables, strict=True)):
            tables, readings = mended, self._read_all(mended, {})
        told = columns_option.match(options, readings, self._specials, earlier)
        return self._read_all(tables, told) if told else readings

    def _read_all(self, tables: Sequence[Table], told: Mapping[int, Told]) -> list[TableRoles]:
        readings = [self._read(table, told.get(index)) for index, table in enumerate(tables)]
        self._find_bare_journeys(readings)
        open_ones = [index for index, reading in enumerate(readings) if reading.kind == JOURNEYS]
        for index in sorted(open_ones, key=lambda index: _longest(readings[index])):
            kind = self._decide(readings[index], readings)
            likely = "routes" if _longest(readings[index]) <= LONGEST_USUAL_ROUTE else "tickets"
            readings[index] = self._read(tables[index], told.get(index), kind or likely)
            if kind is None:
                _doubt_kind(readings[index])
        pairs = self._known.union(*(_pairs(r) for r in readings if r.kind == "routes"))
        cities = {city for pair in pairs for city in pair}
        for reading in readings:
            if reading.kind is None and _is_wanted(reading):
                _read_cities(reading, cities)
            elif _is_about_something_else(reading, cities):
                reading.kind, reading.doubts = None, []
            elif reading.kind == "routes":
                _question_routes(reading, readings)
            if reading.kind in ("routes", "tickets", "cities"):
                _set_remarks_aside(reading, cities)
        return readings

    def _read(self, table: Table, told: Told | None, kind: str | None = None) -> TableRoles:
        reading = TableRoles.of(table, told)
        if not _is_wanted(reading) or table.holds == "cities":
            return reading
        if not table.holds and place_columns.take_group_columns(reading):
            return reading
        if not journey_tables.take_ends(reading):
            only_problems = len(reading.columns) == 1 or reading.hint == "tickets"
            if only_problems and reading.take("problem", lambda column: column.text):
                reading.kind = "tickets"
            return reading
        sure = None if told else table.holds
        self._take_columns(reading, kind or sure or journey_tables.journey_kind(reading))
        return reading

    def _take_columns(self, reading: TableRoles, kind: str) -> None:
        reading.kind = kind
        if kind == "routes":
            journey_columns.take_route_columns(reading, self._specials, self._amounts)
        elif kind == "tickets":
            journey_columns.take_ticket_columns(reading)

    def _find_bare_journeys(self, readings: Sequence[TableRoles]) -> None:
        """Rows with no heading and no number are journeys if other tables know their cities."""
        unread = [r for r in readings if r.kind is None and _is_wanted(r) and not r.told]
        placed = [r for r in unread if any(c.numeric or c.positions for c in r.columns)]
        known = {key(cell) for r in placed for row in r.table.rows for cell in row.cells}
        known = known.union(*self._known, *(pair for r in readings for pair in _pairs(r)))
        for reading in unread:
            bare = TableRoles.of(reading.table)
            if reading in placed or not journey_tables.take_known_ends(bare, known):
                continue
            reading.roles, reading.by_content, reading.doubts = bare.roles, bare.by_content, []
            colored = journey_tables.unheaded_colors(reading)
            named = reading.hint if reading.hint in ("routes", "tickets") else None
            self._take_columns(reading, "routes" if colored else named or "tickets")

    def _decide(self, reading: TableRoles, readings: Sequence[TableRoles]) -> str | None:
        """Routes join neighbours, and tickets join cities that the routes have already named."""
        here = set().union(*(_pairs(other) for other in readings if other.kind == "routes"))
        routes, own = here or self._known, _pairs(reading)
        short = _longest(reading) <= LONGEST_USUAL_ROUTE
        if not routes:
            rivals = [r for r in readings if r.kind == JOURNEYS and r is not reading]
            clear = all(_longest(rival) > LONGEST_USUAL_ROUTE for rival in rivals)
            return "routes" if (short and clear) or reading.hint == "routes" else None
        cities = {city for pair in routes for city in pair}
        on_the_map = sum(pair <= cities for pair in own) > len(own) / 2
        neighbours = len(own & routes) > len(own) / 2
        if neighbours and short:
            return None if here else "routes"
        # On one sheet, short rows after an empty row may be more routes that lack a colour.
        same_sheet = reading.table.part > 0 and not reading.table.header
        return "tickets" if on_the_map and not (short and same_sheet) else None


def _with_first_row(table: Table, cities: Set[str]) -> Table:
    """A row such as "Location 1, Location 2" looks like a header, unless routes go there."""
    header = table.header
    if header and table.separator and {*map(key, header.filled)} <= cities:
        return replace(table, header=None, rows=[header, *table.rows])
    return table


def _is_wanted(reading: TableRoles) -> bool:
    spare = reading.table.holds == SPARE and not reading.told
    return bool(reading.columns) and not (reading.left_out or spare)


def _doubt_kind(reading: TableRoles) -> None:
    numbers = reading.indexes("length") or reading.indexes("points") or [reading.table.width]
    roles = ("length", "points") if reading.kind == "routes" else ("points", "length")
    reading.doubts.insert(0, Doubt(_ROUTES_OR_TICKETS, [{numbers[0]: r} for r in roles], "", ""))


def _longest(reading: TableRoles) -> int:
    """The largest number in the column that most likely holds lengths or points."""
    free = [c for c in reading.columns if c.index not in reading.roles and c.full and c.amounts]
    likely = [column for column in free if not column.row_numbers] or free
    return min((max(column.amounts) for column in likely if max(column.amounts) > 1), default=0)


def _pairs(reading: TableRoles) -> set[frozenset[str]]:
    return {frozenset(map(key, ends)) for ends in _ends(reading) if all(ends)}


def _ends(reading: TableRoles) -> Iterator[tuple[str, str]]:
    for row in reading.table.rows:
        yield from ways_to_split(reading.cell(row, "pair"))[:1]
        yield reading.cell(row, "from"), reading.cell(row, "to")


def _is_about_something_else(reading: TableRoles, cities: Set[str]) -> bool:
    """A log of games has two names and a score in each row too, but none of them is a city."""
    guessed = {"from", "to"} <= {reading.roles.get(index) for index in reading.by_content}
    if reading.kind != "tickets" or reading.hint or not (guessed and reading.table.header):
        return False
    on_the_map = any(pair & cities for pair in _pairs(reading))
    return not on_the_map and not all(map(str.isdigit, cities))


def _question_routes(reading: TableRoles, readings: Sequence[TableRoles]) -> None:
    """Some call the tickets routes, and the routes tracks, so a table's name is not enough."""
    if reading.table.header or reading.told or reading.has("color", "type"):
        return
    colored = (other for other in readings if other.kind == "routes" and other.has("color"))
    cities = {city for other in colored for pair in _pairs(other) for city in pair}
    if cities and all(pair <= cities for pair in _pairs(reading)):
        number = (*reading.indexes("length"), reading.table.width)[0]
        reading.unclear(_ROUTES_OR_TICKETS, {number: "points"}, {number: "length"})


def _read_cities(reading: TableRoles, on_routes: Set[str]) -> None:
    """Read a table that holds no journeys. If it holds no cities either, it gets no kind."""
    on_map = [
        column
        for column in reading.columns
        if column.text and column.mostly(lambda cell: key(cell) in on_routes)
        if not column.meaning.roles & {"label", "id", "more"}
    ]
    twice = len({tuple(map(key, column.cells)) for column in on_map}) > 1
    if twice and not reading.told and not reading.table.holds:
        doubt_journeys(reading)
    elif place_columns.take_city_columns(reading, on_routes) and _lists_cities(reading, on_routes):
        reading.kind = "cities"
    else:
        reading.doubts.clear()
        if _looks_like_journeys(reading) and not reading.told:
            doubt_journeys(reading)


def _lists_cities(reading: TableRoles, on_routes: Set[str]) -> bool:
    """Whether a table with a column of names is more than a list of players or of remarks."""
    names = reading.columns[reading.indexes("name")[0]]
    placed = reading.has("lat", "x", "sketch_x", "board_x", "x_y", "lat_lon", "lon_lat")
    headed = names.index not in reading.by_content
    if reading.told or reading.hint == "cities" or (placed and headed):
        return True
    if reading.hint is not None and not headed:
        return False
    by_number = bool(on_routes) and all(name.isdigit() for name in on_routes)
    called = [names, *(reading.columns[index] for index in reading.indexes("id"))]
    known = max(sum(key(name) in on_routes for name in column.values) for column in called)
    return known > min(2, len(names.values) / 2) or (placed and by_number)


def _looks_like_journeys(reading: TableRoles) -> bool:
    """Rows such as 0,1,3,red, or any with numbers in a table that is named for journeys."""
    first = reading.columns[0]
    # A table with "route" or "card" in its name may only list scores or colours.
    narrow = first.numeric and len(reading.columns) < 3
    legend = narrow or first.colors or first.meaning.roles & {"length", "color"}
    numbered = sum(any(map(str.isdigit, str(row))) for row in reading.table.rows[:50])
    if reading.hint in ("routes", "tickets") and not legend:
        return numbered > min(len(reading.table.rows), 50) / 2
    numbers = sum(column.numeric for column in reading.columns[:4])
    return numbers > 2 and any(column.colors for column in reading.columns[3:])


def _set_remarks_aside(reading: TableRoles, cities: Set[str]) -> None:
    table = reading.table
    essential = [index for index, role in reading.roles.items() if role in _MAKE_AN_ENTRY]
    data, remarks = [], [*table.skipped]
    for row in table.rows:
        # Formulas, tick boxes and row numbers often run on below the last entry.
        unfilled = all(row[n] in ("", "0") or is_failed_formula(row[n]) for n in essential)
        typed = row.place.startswith("row") and not reading.doubt
        if typed and (_is_remark(row, reading, cities) if len(row.filled) == 1 else unfilled):
            remarks.append(row)
        else:
            data.append(row)
    reading.table = replace(table, rows=data, skipped=remarks)


def _is_remark(row: Row, reading: TableRoles, cities: Set[str]) -> bool:
    """A row with one cell is a heading or a remark, unless it reads as part of an entry."""
    text, rows = row.filled[0], reading.table.rows
    role = reading.roles.get(row.cells.index(text))
    if is_failed_formula(text):
        return True
    if (
        role == "problem"
        or (role and key(text) in cities)
        or (role == "pair" and len(row.cells) == reading.table.width and ways_to_split(text))
    ):
        return False
    if reading.kind == "cities" and role == "name":
        return row.after_gap and reading.table.width > 1 and row is rows[-1]
    if number(text) is not None:
        # A first line may count the rows that follow.
        return row is rows[0] or role not in _MAKE_AN_ENTRY or text == "0"
    phrases = {key(part) for word in color_words(text) for part in (word, *word.split())}
    has_data = any(amount(word) is not None or color(word) for word in words(text))
    return not (has_data and phrases & cities)
