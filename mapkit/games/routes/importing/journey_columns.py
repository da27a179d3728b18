"""The roles of the columns in a table of routes or tickets."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations

from mapkit.games.routes.importing import vocabulary
from mapkit.games.routes.importing.content import Column
from mapkit.games.routes.importing.reading import JOURNEYS, Reading
from mapkit.games.routes.importing.vocabulary import PIECED, key

# No published route is longer, and few tickets are worth more.
LONGEST_USUAL_ROUTE = 9
_MOST_USUAL_POINTS = 100
_POSITIONS = ("lat", "x", "sketch_x", "board_x", "lat_lon", "lon_lat", "x_y")
_ONLY_ON_ROUTES = ("color", "tunnel", "locomotives", "ferry", "special")


def take_ends(reading: Reading) -> bool:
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
    if reading.hint == "cities":
        return False
    return _take_ends_by_content(reading, ends) or _take_numbered_ends(reading)


def _ends_by_heading(reading: Reading, known: list[Column]) -> list[Column]:
    others = reading.free("city", "from", "to", *(["name"] if known else []))
    others = [c for c in others if c not in known and (c.values or not reading.table.rows)]
    others.sort(key=lambda column: (not column.text, column.meaning.rank))
    ends = sorted([*known, *others][:2], key=lambda column: column.index)
    series = any(column.meaning.numbered for column in ends)
    return ends if series or known or reading.told or _amounts(reading) else ends[:1]


def _take_ends_by_content(reading: Reading, known: list[Column]) -> bool:
    names = [column for column in reading.unknown() if column.names][:8]
    headed = [c for c in reading.free("pair", "name", "id", "key") if c.journeys]
    if not _amounts(reading) or (reading.hint is None and _looks_placed(reading, names)):
        return False
    pairs = [pair for pair in combinations([*known, *names], 2) if not known or known[0] in pair]
    if pairs and (not headed or _shared(max(pairs, key=_shared))):
        start, end = sorted(max(pairs, key=_shared), key=lambda column: column.index)
        reading.assign([start], "from", by_content=start not in known)
        reading.assign([end], "to", by_content=end not in known)
    elif both := headed or [column for column in [*known, *names] if column.journeys]:
        reading.assign(both[:1], "pair", by_content=not headed)
    return bool(reading.roles)


def _take_numbered_ends(reading: Reading) -> bool:
    """Rows such as 0,1,3,red in a table whose name says what it holds."""
    numbers = [column for column in reading.unknown() if column.numeric]
    if reading.hint is None or reading.table.header or numbers != reading.columns[:3]:
        return False
    if len(numbers) == 3 and (_shared((numbers[0], numbers[1])) or len(reading.table.rows) < 6):
        reading.assign(numbers[:1], "from", by_content=True)
        reading.assign(numbers[1:2], "to", by_content=True)
    return bool(reading.roles)


def _looks_placed(reading: Reading, names: list[Column]) -> bool:
    """Whether rows such as "Lund, Skåne, 12, 30" are cities, each with a region."""
    numbers = [column for column in reading.columns if column.numeric]
    apart = not any(map(_shared, combinations(names, 2)))
    return len(numbers) > 1 and len(reading.table.rows) > 3 and apart and len(names) > 1


def _shared(pair: tuple[Column, ...]) -> int:
    return len(set(map(key, pair[0].values)) & set(map(key, pair[1].values)))


def _amounts(reading: Reading) -> list[Column]:
    """The columns that could hold each row's length or points."""
    headed = [c for c in reading.free("length", "points", "number") if c.amounts or not c.cells]
    unknown = [column for column in reading.unknown() if column.full]
    return headed + [column for column in unknown if column.counts_to(_MOST_USUAL_POINTS)]


def journey_kind(reading: Reading) -> str:
    length, points = (
        [c for c in reading.free(role, rank=PIECED) if "number" not in c.meaning.roles]
        for role in ("length", "points")
    )
    tracks = reading.free(*_ONLY_ON_ROUTES, rank=PIECED) or _colors(reading)
    hint = None if reading.told else reading.hint
    if hint == "tickets" and (points or not tracks):
        return "tickets"
    if points and not length and tracks:
        reading.unclear(
            "the rows have a colour or a cost, as routes do, but points in place of a length",
            {points[0].index: "length"},
        )
    if length and points and not tracks and hint != "routes":
        return "tickets" if max(length[0].amounts, default=0) > LONGEST_USUAL_ROUTE else JOURNEYS
    if length or tracks:
        return "routes"
    if points or reading.free("problem", "deck"):
        return "tickets"
    short = any(max(c.amounts, default=0) <= LONGEST_USUAL_ROUTE for c in _amounts(reading))
    return "routes" if hint == "routes" and short else JOURNEYS


def _colors(reading: Reading) -> list[Column]:
    vague = [*reading.unknown(), *reading.free("type", "tracks", "line")]
    return sorted((column for column in vague if column.colors), key=lambda column: column.index)


def take_route_columns(reading: Reading, specials: Mapping[str, str]) -> None:
    _take_colors(reading)
    _take_series(reading, "length")
    if not reading.has("length"):
        _take_amount(reading, "length", [c for c in _amounts(reading) if c.lengths])
    for role in ("locomotives", "tunnel"):
        _take_series(reading, role)
    reading.take("ferry", lambda c: c.flags or c.numeric)
    reading.take("special", lambda c: c.text)
    for column in reading.columns:
        told = min(column.meaning.roles, default="")
        special = specials.get(key(told if reading.told else reading.table.heading(column.index)))
        if special and column.index not in reading.roles:
            reading.assign([column], special)
    kinds = [c for c in [*reading.free("type"), *reading.unknown()] if _names_a_type(c, specials)]
    reading.assign(kinds[:1], "type", by_content=not reading.free("type"))
    counts = [c for c in reading.free("tracks", "number") if _counts_tracks(c) or reading.told]
    reading.assign([c for c in counts if "tracks" in c.meaning.roles][:1] or counts[:1], "tracks")
    reading.assign([c for c in reading.best("id", lambda c: True) if _unique(c)][:1], "id")
    reading.take("bend", lambda c: c.numeric)
    _take_common(reading)


def _take_colors(reading: Reading) -> None:
    headed = [
        column
        for column in reading.free("color")
        if column.colors or (column.meaning.rank <= PIECED and not _yes_or_no(column))
    ]
    clear = [c for c in headed if c.meaning.rank <= PIECED or c.meaning.numbered] or headed
    blind = reading.table.header is None or not clear
    # Beside a colour column, a column of colours with gaps is the second track of a double.
    extra = [c for c in _colors(reading) if blind or not c.full or "tracks" in c.meaning.roles]
    named = [c for c in extra if reading.table.heading(c.index) or blind]
    for column in [*clear, *named]:
        taken = [reading.columns[index] for index in reading.indexes("color")]
        if not any(_same_colors(column, other) for other in taken):
            reading.assign([column], "color", by_content=column not in clear)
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


def _take_series(reading: Reading, role: str) -> None:
    """One column for the whole row, or one for each track: "Length 1" and "Length 2"."""
    found = reading.best(role, lambda c: c.lengths if role == "length" else c.flags or c.numeric)
    series = [c for c in reading.free(role) if c.meaning.numbered and c not in found[:1]]
    if found and series:
        reading.assign([found[0], *series], role)
    else:
        reading.take(role, lambda c: c in found)


def _take_amount(reading: Reading, role: str, candidates: list[Column]) -> None:
    """The length or the points, where no heading says so outright."""
    candidates = [c for c in candidates if not c.row_numbers] or candidates
    vague = [c for c in candidates if c.meaning.roles & {"number", "length"}]
    found = vague or [c for c in candidates if "points" not in c.meaning.roles]
    found = [c for c in found if not _counts_tracks(c)] or found
    if not found:
        numbers = [c for c in reading.columns if c.index not in reading.roles and c.numeric]
        if headed := reading.free("number"):
            return reading.assign(headed[:1], role)
        cause = f"no column holds the {role}"
        return reading.unclear(cause, {numbers[0].index: role} if numbers else None)
    reading.assign(found[:1], role, by_content=not vague)
    if len(found) > 1 and found[0].cells != found[1].cells:
        both = " and ".join(reading.table.column_name(column.index) for column in found[:2])
        reading.unclear(f"both {both} could be the {role}")
    return None


def _names_a_type(column: Column, specials: Mapping[str, str]) -> bool:
    def special(word: str) -> bool:
        costs = vocabulary.names_column(word, "tunnel") or vocabulary.names_column(word, "ferry")
        return costs or word in specials or vocabulary.means(word, "double")

    return any(special(word) for cell in column.values for word in vocabulary.words(cell))


def _counts_tracks(column: Column) -> bool:
    if "tracks" in column.meaning.roles:
        worded = column.mostly(lambda cell: vocabulary.means(cell, "double"))
        return column.flags or column.counts_to(4) or worded or not column.values
    return bool(column.amounts) and set(column.amounts) <= {1, 2, 3} and _mostly_ones(column)


def _mostly_ones(column: Column) -> bool:
    return Counter(column.amounts).most_common(1)[0][0] == 1 and max(column.amounts) < 3


def _unique(column: Column) -> bool:
    return len(set(column.values)) == len(column.values) or not column.full


def take_ticket_columns(reading: Reading) -> None:
    more_ends = [column for column in reading.free("to") if column.text]
    points = [column for column in reading.free("points") if column.numeric]
    if more_ends and len(points) == len(more_ends) + 1:
        reading.assign(more_ends, "to")
        reading.assign(points, "points")
    elif not reading.take("points", lambda c: c.numeric):
        _take_amount(reading, "points", _amounts(reading))
    if any(c.meaning.numbered for c in reading.free("to", "city") if c.text):
        reading.unclear("the rows have more than two places, but not points for each")
    reading.take("problem", lambda c: c.text)
    if not reading.take("deck", lambda c: True):
        decks = [c for c in [*reading.free("type", "length"), *reading.unknown()] if _has_long(c)]
        reading.assign(decks[:1], "deck", by_content=True)
    reading.assign([c for c in reading.free("long") if c.flags or _has_long(c)][:1], "long")
    _take_common(reading)


def _has_long(column: Column) -> bool:
    return any(vocabulary.names_column(cell, "long") for cell in column.values)


def _take_common(reading: Reading) -> None:
    reading.take("fixed", lambda c: c.flags)
    reading.take("more", lambda c: c.text)
    headed = reading.table.header is not None
    guessed = {reading.roles[index] for index in reading.by_content}
    if not headed or guessed & {"from", "to", "length", "points"}:
        for column in reading.unknown():
            _question(reading, column)


def _question(reading: Reading, column: Column) -> None:
    """Without headings to go by, a column that could change the game is never passed over."""
    name, on_routes = reading.table.column_name(column.index), reading.kind == "routes"
    if column.all_no or column.row_numbers:
        return
    if column.flags and on_routes and _marks_twins(reading, column):
        reading.assign([column], "tracks", by_content=True)
    elif column.flags:
        role = "tunnel" if on_routes else "long"
        reading.unclear(f"{name} says yes or no, but not to what", {column.index: role})
    elif on_routes and column.counts_to(LONGEST_USUAL_ROUTE):
        role = "locomotives" if 0 in column.amounts or not column.full else "tracks"
        reading.unclear(f"{name} counts something, but not what", {column.index: role})
    elif on_routes and column.text and not reading.has("color"):
        reading.unclear(
            f'{name} may hold colours, but "{column.values[0][:30]}" is not one that is known '
            f"(--color WORD=COLOR says what a word stands for)",
            {column.index: "color"},
        )


def _marks_twins(reading: Reading, column: Column) -> bool:
    """Whether a yes marks the rows whose cities have a second row, and hardly any others."""
    pairs = [
        frozenset(key(reading.cell(row, end)) for end in ("from", "to"))
        for row in reading.table.rows
    ]
    rows_of = Counter(pairs)
    marks = [vocabulary.flag(row[column.index]) is True for row in reading.table.rows]
    twins = [rows_of[pair] > 1 for pair in pairs]
    marked_twins = sum(mark and twin for mark, twin in zip(marks, twins, strict=True))
    return marked_twins == sum(marks) and marked_twins >= max(2, 0.8 * sum(twins))
