"""Decides what each table holds, from its own columns, the other tables and --columns."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.cells import is_failed_formula, number
from mapkit.documents.tables.table import Row, Table
from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns import (
    columns_option,
    fields,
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
from mapkit.games.routes.tables.importing.columns.table_roles import JOURNEYS, TableRoles
from mapkit.games.routes.tables.vocabulary import Meaning, color, key, words

_MAKE_AN_ENTRY = ("from", "to", "pair", "length", "points", "problem", "name", "lat", "x", "more")
_ROUTES_OR_TICKETS = "the rows could be routes (from,to,length) or tickets (from,to,points)"


class Classifier:
    def __init__(
        self, specials: Mapping[str, str], known_routes: Sequence[Entry], amounts: bool
    ) -> None:
        self._specials = specials
        self._amounts = amounts or any("amount" in route for route in known_routes)
        # On an update, the map's own routes help to place a table that comes alone.
        self._known = {frozenset((key(r["from"]), key(r["to"]))) for r in known_routes}

    def settle(self, tables: Sequence[Table], columns: Sequence[str]) -> list[TableRoles]:
        """A reading of each table. Those that hold no part of a map have no kind."""
        readings = self._read_all(tables, {})
        if columns:
            readings = self._read_all(
                tables, columns_option.match(columns, readings, self._specials)
            )
        raise_doubts(readings)
        return readings

    def _read_all(
        self, tables: Sequence[Table], told: Mapping[int, list[Meaning]]
    ) -> list[TableRoles]:
        readings = [self._read(table, told.get(index)) for index, table in enumerate(tables)]
        open_ones = [index for index, reading in enumerate(readings) if reading.kind == JOURNEYS]
        for index in sorted(open_ones, key=lambda index: _longest(readings[index])):
            kind = self._decide(readings[index], readings)
            likely = "routes" if _longest(readings[index]) <= LONGEST_USUAL_ROUTE else "tickets"
            readings[index] = self._read(tables[index], told.get(index), kind or likely)
            if kind is None:
                readings[index].unclear(_ROUTES_OR_TICKETS)
        pairs = self._known.union(*(_pairs(r) for r in readings if r.kind == "routes"))
        cities = {city for pair in pairs for city in pair}
        for reading in readings:
            if reading.kind is None:
                _read_cities(reading, cities)
            elif _is_about_something_else(reading, cities):
                reading.kind = reading.doubt = None
            elif reading.kind == "routes":
                _question_routes(reading, readings)
            if reading.kind in ("routes", "tickets", "cities"):
                _set_remarks_aside(reading, cities)
        return readings

    def _read(
        self, table: Table, told: list[Meaning] | None, kind: str | None = None
    ) -> TableRoles:
        reading = TableRoles.of(table, told)
        if place_columns.take_group_columns(reading):
            return reading
        if not journey_tables.take_ends(reading):
            only_problems = len(reading.columns) == 1 or reading.hint == "tickets"
            if only_problems and reading.take("problem", lambda column: column.text):
                reading.kind = "tickets"
            return reading
        reading.kind = kind or journey_tables.journey_kind(reading)
        if reading.kind == "routes":
            journey_columns.take_route_columns(reading, self._specials, self._amounts)
        elif reading.kind == "tickets":
            journey_columns.take_ticket_columns(reading)
        return reading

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


def raise_doubts(readings: Sequence[TableRoles]) -> None:
    alone = len(readings) == 1
    if doubts := [str(reading.refusal(alone)) for reading in readings if reading.doubt]:
        raise MapkitError("\n".join(doubts[:10]))
    for reading in readings:
        if reading.kind not in (None, "map"):
            fields.check_formulas(reading)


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
        reading.unclear(_ROUTES_OR_TICKETS, dict.fromkeys(reading.indexes("length"), "points"))


def _read_cities(reading: TableRoles, on_routes: Set[str]) -> None:
    """Read a table that holds no journeys. If it holds no cities either, it gets no kind."""
    on_map = [
        column
        for column in reading.columns
        if column.text and column.mostly(lambda cell: key(cell) in on_routes)
        if not column.meaning.roles & {"label", "id", "more"}
    ]
    if len({tuple(map(key, column.cells)) for column in on_map}) > 1 and not reading.told:
        proposal = {on_map[0].index: "from", on_map[1].index: "to"}
        reading.unclear("each row names two cities, but no length or points", proposal)
    elif place_columns.take_city_columns(reading, on_routes) and _lists_cities(reading, on_routes):
        reading.kind = "cities"
    else:
        reading.doubt = None
        if _looks_like_journeys(reading) and not reading.told:
            _doubt_journeys(reading)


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


def _doubt_journeys(reading: TableRoles) -> None:
    reading.roles.clear()
    roles = ("from", "to", "points" if reading.hint == "tickets" else "length")
    colors = {column.index: "color" for column in reading.columns if column.colors}
    cause = "it is not clear which columns hold the two cities and the " + roles[-1]
    if reading.table.width < len(roles):
        cause += f' ("{reading.table.rows[0]}" has too few cells)' if reading.table.rows else ""
    reading.unclear(cause, dict(enumerate(roles)) | colors)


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
    if role == "problem" or (role and key(text) in cities):
        return False
    if reading.kind == "cities" and role == "name":
        return row.after_gap and reading.table.width > 1 and row is rows[-1]
    if number(text) is not None:
        # A first line may count the rows that follow.
        return row is rows[0] or role not in _MAKE_AN_ENTRY or text == "0"
    phrases = {key(part) for word in color_words(text) for part in (word, *word.split())}
    has_data = any(amount(word) is not None or color(word) for word in words(text))
    return not (has_data and phrases & cities)
