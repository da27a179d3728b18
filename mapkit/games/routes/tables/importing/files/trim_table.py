"""Trims a run of rows to its table: without margin, titles or totals, and with its header."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile

from mapkit.documents.tables.cells import number
from mapkit.documents.tables.table import Row, Table
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.importing.columns.column_guess import has_number
from mapkit.games.routes.tables.vocabulary import EXACT, PARTLY, key, meaning

# Fewer lines of text than this are a title, not a list of cities.
SHORTEST_LIST = 3


def trimmed(table: Table, skipped: list[Row]) -> Iterator[Table]:
    if tagged := _by_tag(table):
        for part in tagged:
            yield from trimmed(part, skipped)
        return
    for rows in [table.rows] if table.header else _alike(table.rows):
        found = replace(table, rows=rows, remarks=[*table.remarks])
        if chart := _from_chart(found):
            yield chart
            continue
        found = _without_margin(_colors_apart(found))
        if found.header is None:
            _find_header(found, skipped)
        yield _without_totals(found, skipped)


def _by_tag(table: Table) -> list[Table]:
    """The parts of a table in which each row says whether it is a city, a route or a ticket."""
    for column in range(min(table.width, 20)):
        if meaning(table.heading(column)).roles - {"type"}:
            continue
        tags = (vocabulary.table_kind(row[column], exactly=True) for row in table.rows)
        kinds = list(takewhile(bool, tags))
        if len(kinds) == len(table.rows) and len(set(kinds)) > 1:
            parts: dict[str | None, list[Row]] = {}
            for kind, row in zip(kinds, table.rows, strict=True):
                parts.setdefault(kind, []).append(row)
            return [replace(table, rows=rows, title=rows[0][column]) for rows in parts.values()]
    return []


def _colors_apart(table: Table) -> Table:
    """In "Boston 2 red New York", the first word after the number is no part of a name."""
    words = [row[2].partition(" ") for row in table.rows]
    if table.separator != " " or not all(vocabulary.color(a) and b for a, _, b in words):
        return table
    rows = [
        replace(row, cells=(*row.cells[:2], color, name))
        for row, (color, _, name) in zip(table.rows, words, strict=True)
    ]
    return replace(table, rows=rows)


def _shape(row: Row) -> str:
    return "".join("t" if number(cell) is None else "n" for cell in row.filled)


def _alike(rows: list[Row]) -> list[list[Row]]:
    """Without a header, a table ends where an empty row is followed by rows of another shape."""
    blocks: list[list[Row]] = []
    for row in rows:
        if row.after_gap or not blocks:
            blocks.append([])
        blocks[-1].append(row)
    shapes = [Counter(map(_shape, block)).most_common(1)[0][0] for block in blocks]
    seen = {shape for block in blocks[:1] for shape in map(_shape, block)}
    groups = [blocks[0]] if blocks else []
    for block, shape in zip(blocks[1:], shapes[1:], strict=True):
        if shape in seen or len(block) < 2 or len(groups[-1]) < 2:
            groups[-1] += block
            seen |= set(map(_shape, block))
        else:
            groups.append(block)
            seen = set(map(_shape, block))
    return [part for group in groups for part in _list_apart(group)]


def _list_apart(rows: list[Row]) -> list[list[Row]]:
    """A list of names may stand straight above a table."""
    _, first_run = next(groupby(rows, lambda row: len(row.filled) == 1))
    count = len(list(first_run))
    is_list = len(rows[0].filled) == 1 and SHORTEST_LIST < count < len(rows) - 1
    wide = sum(len(row.filled) > 2 for row in rows[count:]) > 0.9 * (len(rows) - count)
    return [rows[:count], rows[count:]] if is_list and wide else [rows]


def _without_margin(table: Table) -> Table:
    rows = [table.header, *table.rows] if table.header else table.rows
    wide = [row for row in rows if len(row.filled) > 1] or rows
    margin = min(row.cells.index(row.filled[0]) for row in wide)
    moved = [
        row if any(row.cells[:margin]) else replace(row, cells=row.cells[margin:]) for row in rows
    ]
    if table.header:
        return replace(table, header=moved[0], rows=moved[1:])
    return replace(table, rows=moved)


def _find_header(table: Table, skipped: list[Row]) -> None:
    """Take off titles, and a header in words that we do not know."""
    if len(table.rows) > 2 and str(table.rows[0]) == str(len(table.rows) - 1):
        skipped.append(table.rows[0])  # A first line may count the rows that follow.
        table.rows = table.rows[1:]
    rows = table.rows
    usual = _usual_width(rows)
    first = next((index for index, row in enumerate(rows) if _is_data(row, usual)), 0)
    if usual == 1 or not _is_data(rows[first], usual):
        first = max((n for n, row in enumerate(rows[:3], 1) if _names_a_list(row, n)), default=0)
    later = {key(cell) for row in rows[first : first + 500] for cell in row.filled}
    top = rows[:first]
    if not top or any(_is_faulty_entry(row, later) for row in top):
        return
    if len(top[-1].filled) >= min(usual, 3) and not any(map(vocabulary.color, top[-1].filled[2:])):
        table.header = top.pop()
    if any(len(row.filled) >= max(usual, 3) for row in top) and table.header is None:
        return
    skipped += top
    table.rows = rows[first:]


def _is_faulty_entry(row: Row, later: set[str]) -> bool:
    """A row that lacks its number still has a colour, or a name that comes again."""
    if len(row.filled) < 2:
        return False
    colored = any(vocabulary.color(cell) and not meaning(cell).roles for cell in row.filled[2:])
    return colored or any(key(cell) in later for cell in row.filled[:3])


def _is_data(row: Row, usual: int) -> bool:
    return has_number(row) and len(row.filled) >= min(usual, 3)


def _names_a_list(row: Row, place: int) -> bool:
    """Whether a row is the header of a list. Under a title, only a known word counts as one."""
    first = meaning(row.filled[0])
    known = first.rank == EXACT if place > 1 else first.rank < PARTLY
    return (
        bool(first.roles & {"city", "name", "problem"})
        and known
        and not first.numbered
        and len(row[0]) > 1
    )


def _usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row.filled) for row in rows)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _without_totals(table: Table, skipped: list[Row]) -> Table:
    usual = _usual_width(table.rows)

    def is_total(row: Row) -> bool:
        texts = [cell for cell in row.filled if number(cell) is None]
        if not texts:
            return row is table.rows[-1] and not row[0] and not row[1]
        starts = (texts[0], *vocabulary.words(texts[0])[:1])
        short = 1 < len(row.filled) < max(usual, 3) and len(texts) == 1
        adds_up = row is table.rows[-1] and len(texts) == 1 and _adds_up(table.rows)
        return (short or adds_up) and any(vocabulary.means(start, "total") for start in starts)

    data: list[Row] = []
    for row in table.rows:
        (skipped if is_total(row) else data).append(row)
    return replace(table, rows=data)


def _adds_up(rows: list[Row]) -> bool:
    """Whether a number in the last row is the sum of those above it."""
    return any(
        abs(total - sum(number(row[column]) or 0 for row in rows[:-1])) < 0.01
        for column, cell in enumerate(rows[-1].cells)
        if (total := number(cell))
    )


def _from_chart(table: Table) -> Table | None:
    """A chart with the cities along both edges, as a list of routes."""
    top, *body = [table.header, *table.rows] if table.header else table.rows
    across, down = top.cells[1:], {key(row[0]) for row in body} - {""}
    listed = sum(key(city) in down for city in across if number(city) is None)
    if listed < max(SHORTEST_LIST, len(across) - 1):
        return None
    rows = [
        Row(row.place, (row[0], city, row[column]))
        for row in body
        for column, city in enumerate(across, 1)
        if vocabulary.flag(row[column]) is not False and key(city) != key(row[0])
    ]
    remarks = [*table.remarks, "a chart of cities against cities, with a row for each filled cell"]
    header = Row(top.place, ("from", "to", "distance"))
    chart = replace(table, header=header, rows=rows, remarks=remarks)
    return replace(chart, from_both_ends=True, is_chart=True)
