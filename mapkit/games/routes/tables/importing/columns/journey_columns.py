"""The roles of the columns in a table of routes or tickets."""

from collections import Counter
from collections.abc import Mapping

from mapkit.documents.tables.table import shortened
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.importing.columns.column_guess import Column
from mapkit.games.routes.tables.importing.columns.journey_tables import (
    LONGEST_USUAL_ROUTE,
    amount_columns,
    unheaded_colors,
)
from mapkit.games.routes.tables.importing.columns.table_roles import UNUSED, TableRoles
from mapkit.games.routes.tables.vocabulary import PIECED, key

MOST_COPIES = 20


def take_route_columns(reading: TableRoles, specials: Mapping[str, str], amounts: bool) -> None:
    """`amounts` says whether the map is known to have a use for routes' amounts."""
    _take_colors(reading)
    _take_series(reading, "length")
    reading.assign(reading.free("route_points")[:1], "route_points")
    if not reading.has("length", "route_points"):
        _take_number(reading, "length", [c for c in amount_columns(reading) if c.lengths])
    for role in ("locomotives", "tunnel"):
        _take_series(reading, role)
    reading.take("ferry", lambda c: c.flags or c.numeric)
    reading.take("special", lambda c: c.text)
    for column in reading.columns:
        told = min(column.meaning.roles, default="")
        special = specials.get(key(told if reading.told else reading.table.heading(column.index)))
        if special and column.index not in reading.roles:
            reading.assign([column], special)
    _take_amounts(reading, amounts)
    reading.take_list("offers")
    kinds = [c for c in [*reading.free("type"), *reading.unknown()] if _names_a_type(c, specials)]
    reading.assign(kinds[:1], "type", by_content=not reading.free("type"))
    counts = [c for c in reading.free("tracks") if _counts_tracks(c) or reading.told]
    reading.assign(sorted(counts, key=lambda c: "number" in c.meaning.roles)[:1], "tracks")
    reading.assign([c for c in reading.best("id", lambda c: True) if _unique(reading, c)][:1], "id")
    reading.take("bend", lambda c: c.numeric)
    _take_common(reading)


def _take_amounts(reading: TableRoles, in_use: bool) -> None:
    """Where no rule uses amounts, an "Amount" of 1 or 2 in each row counts the tracks."""
    for column in reading.free("tracks"):
        counts = column.full and set(column.amounts) <= {1, 2, 3} and not in_use
        if key(reading.table.heading(column.index)) == "amount" and not (counts or reading.told):
            return reading.assign([column], "amount")
    headed = [c for c in reading.free("amount", rank=PIECED) if c.amounts or not c.values]
    return reading.assign([c for c in headed if c is headed[0] or c.meaning.numbered], "amount")


def _take_colors(reading: TableRoles) -> None:
    headed = [
        column
        for column in reading.free("color")
        if column.colors or (column.meaning.rank <= PIECED and not _yes_or_no(column))
    ]
    clear = [c for c in headed if c.meaning.rank <= PIECED or c.meaning.numbered] or headed
    blind = reading.table.header is None or not clear
    others = unheaded_colors(reading)
    second = [c for c in others if blind or c.meaning.numbered or "tracks" in c.meaning.roles]
    for column in [*clear, *second]:
        taken = [reading.columns[index] for index in reading.indexes("color")]
        if not any(_same_colors(column, other) for other in taken):
            reading.assign([column], "color", by_content=column not in clear)
    for column in (c for c in others if c not in second and not c.full):
        cause = f"{reading.table.column_name(column.index)} may be the colour of a second track"
        reading.unclear(cause, {column.index: "color"}, {column.index: UNUSED})
    # A column of colour codes beside one of names adds nothing.
    if any(column.colors for column in clear) and not reading.told:
        for column in (c for c in clear if c.values and not c.colors and not c.meaning.numbered):
            reading.roles.pop(column.index, None)


def _yes_or_no(column: Column) -> bool:
    return {vocabulary.flag(value) for value in column.values} == {True, False}


def _same_colors(one: Column, other: Column) -> bool:
    """Whether a column only says the colours again, in another language."""
    first, second = ([vocabulary.color(cell) for cell in column.cells] for column in (one, other))
    return first == second and all(first) and not one.meaning.numbered and len(first) > 2


def _take_series(reading: TableRoles, role: str) -> None:
    """One column for the whole row, or one for each track: "Length 1" and "Length 2"."""
    found = reading.best(role, lambda c: c.lengths if role == "length" else c.flags or c.numeric)
    series = [c for c in reading.free(role) if c.meaning.numbered and c not in found[:1]]
    if found and series:
        reading.assign([found[0], *series], role)
    else:
        reading.take(role, lambda c: c in found)


def _take_number(reading: TableRoles, role: str, candidates: list[Column]) -> None:
    """The length or the points, where no heading says so outright."""
    candidates = [c for c in candidates if not c.row_numbers] or candidates
    vague = [c for c in candidates if c.meaning.roles & {"number", "length"}]
    found = vague or [c for c in candidates if "points" not in c.meaning.roles]
    found = [c for c in found if role == "points" or 0 not in c.amounts] or found
    found = [c for c in found if "tracks" not in c.meaning.roles] or found
    found = found or [c for c in reading.free("number") if "copies" not in c.meaning.roles][:1]
    reading.assign(found[:1], role, by_content=not vague)
    if len(found) > 1 and found[0].cells != found[1].cells:
        both = " and ".join(reading.table.column_name(column.index) for column in found[:2])
        other = {found[0].index: UNUSED, found[1].index: role}
        reading.unclear(f"both {both} could be the {role}", {found[0].index: role}, other)
    elif not found:
        _doubt_working_out(reading, role)


def _doubt_working_out(reading: TableRoles, role: str) -> None:
    """With no column for it, the number is worked out, unless that may not be what is meant."""
    numbers = [c for c in [*reading.free("points"), *reading.unknown()] if c.numeric]
    worked_out = {reading.table.width: role}
    if numbers := [column for column in numbers if not column.row_numbers]:
        roles = ("route_points", role) if role == "length" else (role,)
        ways = [{numbers[0].index: each} for each in roles]
        reading.unclear(f"no column is known to hold the {role}", *ways, worked_out)
    elif role == "points" and reading.hint != "tickets":
        cause = "each row names two cities, but no length or points"
        reading.unclear(cause, worked_out, {reading.table.width: "length"})


def _names_a_type(column: Column, specials: Mapping[str, str]) -> bool:
    def special(word: str) -> bool:
        costs = vocabulary.names_column(word, "tunnel") or vocabulary.names_column(word, "ferry")
        return costs or word in specials or vocabulary.means(word, "double")

    return any(special(word) for cell in column.values for word in vocabulary.words(cell))


def _counts_tracks(column: Column) -> bool:
    worded = column.mostly(lambda cell: vocabulary.means(cell, "double"))
    counts = column.counts_to(4) and not column.row_numbers
    return counts or (column.flags and not column.amounts) or worded or not column.values


def _pairs(reading: TableRoles) -> list[frozenset[str]]:
    ends = ("from", "to", "pair")
    return [frozenset(key(reading.cell(row, end)) for end in ends) for row in reading.table.rows]


def _unique(reading: TableRoles, column: Column) -> bool:
    """Whether an id tells the tracks between two cities apart, and does not name the double."""
    cells = (row[column.index] for row in reading.table.rows)
    named = [(pair, cell) for pair, cell in zip(_pairs(reading), cells, strict=True) if cell]
    return len(set(named)) == len(named)


def take_ticket_columns(reading: TableRoles) -> None:
    more_ends = [column for column in reading.free("to") if column.text]
    points = [column for column in reading.free("points") if column.numeric]
    if more_ends and len(points) == len(more_ends) + 1:
        reading.assign(more_ends, "to")
        reading.assign(points, "points")
    elif not reading.take("points", lambda c: c.numeric):
        numbers = [c for c in amount_columns(reading) if "copies" not in c.meaning.roles]
        _take_number(
            reading, "points", numbers or [c for c in amount_columns(reading) if 1 not in c.amounts]
        )
    if any(c.meaning.numbered for c in reading.free("to", "city") if c.text):
        more = [c.index for c in reading.free("to", "city") if c.text]
        cause = "the rows have more than two places, but not points for each"
        reading.unclear(cause, dict.fromkeys(more, "via"), dict.fromkeys(more, UNUSED))
    reading.take_list("via")
    _take_copies(reading)
    reading.take("penalty", lambda c: c.numeric)
    reading.take("problem", lambda c: c.text)
    if not reading.take("deck", lambda c: True):
        decks = [c for c in [*reading.free("type", "length"), *reading.unknown()] if _has_long(c)]
        reading.assign(decks[:1], "deck", by_content=True)
    reading.assign([c for c in reading.free("long") if c.flags or _has_long(c)][:1], "long")
    _take_common(reading)


def _take_copies(reading: TableRoles) -> None:
    counts = [c for c in reading.columns if c.index not in reading.roles and not c.row_numbers]
    headed = [c for c in reading.free("copies", rank=PIECED) if c in counts]
    reading.assign([c for c in headed if c.counts_to(MOST_COPIES)][:1], "copies")
    for column in () if reading.has("copies") or reading.told else counts:
        vague = not reading.table.header or column.meaning.roles & {"number", "tracks"}
        mostly_one = column.amounts.count(1) >= len(column.cells) / 2
        if vague and mostly_one and 1 < max(column.amounts, default=0) <= MOST_COPIES:
            cause = f"{reading.table.column_name(column.index)} may say how many there are of each"
            reading.unclear(cause, {column.index: "copies"}, {column.index: UNUSED})


def _has_long(column: Column) -> bool:
    return any(vocabulary.names_column(cell, "long") for cell in column.values)


def _take_common(reading: TableRoles) -> None:
    reading.take_list("tags")
    reading.take("fixed", lambda c: c.flags)
    reading.take("more", lambda c: c.text)
    headed = reading.table.header is not None
    guessed = {reading.roles[index] for index in reading.by_content}
    blind = not headed or guessed & {"from", "to", "length", "points"}
    for column in reading.unknown():
        if blind:
            _question(reading, column)
        if reading.kind == "routes" and not reading.has("color"):
            _question_colors(reading, column)


def _question_colors(reading: TableRoles, column: Column) -> None:
    """Short words beside routes that have no colour may be colours in another language."""
    if column.names and column.mostly(lambda cell: len(cell) < 16 and " " not in cell):
        reading.unclear(
            f"{reading.table.column_name(column.index)} may hold colours, but "
            f'"{shortened(column.values[0])}" is not one that is known',
            {column.index: "color"},
            {column.index: UNUSED},
        )


def _question(reading: TableRoles, column: Column) -> None:
    """Without headings to go by, a column that could change the game is never passed over."""
    name, on_routes = reading.table.column_name(column.index), reading.kind == "routes"
    if column.all_no or column.row_numbers:
        return
    if column.flags and on_routes and _marks_twins(reading, column):
        reading.assign([column], "tracks", by_content=True)
    elif column.flags:
        roles = ("tunnel", "ferry", "tracks", UNUSED) if on_routes else ("long", UNUSED)
        ways = ({column.index: role} for role in roles)
        reading.unclear(f"{name} says yes or no, but not to what", *ways)
    elif on_routes and column.counts_to(LONGEST_USUAL_ROUTE):
        roles = ("locomotives", "tracks", "amount", UNUSED)
        if column.full and set(column.amounts) <= {1, 2, 3, 4}:
            roles = ("tracks", "locomotives", "amount", UNUSED)
        ways = ({column.index: role} for role in roles)
        reading.unclear(f"{name} counts something, but not what", *ways)


def _marks_twins(reading: TableRoles, column: Column) -> bool:
    """Whether a yes marks the rows whose cities have a second row, and hardly any others."""
    pairs = _pairs(reading)
    rows_of = Counter(pairs)
    marks = [vocabulary.flag(row[column.index]) is True for row in reading.table.rows]
    twins = [rows_of[pair] > 1 for pair in pairs]
    marked_twins = sum(mark and twin for mark, twin in zip(marks, twins, strict=True))
    return marked_twins == sum(marks) and marked_twins >= max(2, 0.8 * sum(twins))
