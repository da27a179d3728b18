"""Finds the tables on a sheet: under titles, one above another or side by side."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from mapkit.documents.tables.cells import degrees, number
from mapkit.documents.tables.table import Row, Table
from mapkit.games.routes.importing import vocabulary
from mapkit.games.routes.importing.content import amount, ways_to_split
from mapkit.games.routes.importing.vocabulary import PARTLY, key, meaning

_SHORTEST_LIST = 3
_MOST_TABLES = 100


def tables_on(sheet: Table) -> tuple[list[Table], list[Row]]:
    """The tables, and the rows that belong to none: titles, comments and totals."""
    if sheet.header:
        return [sheet], []
    found: list[Table] = []
    skipped: list[Row] = []
    for rows in _side_by_side([_uncommented(row, sheet.separator) for row in sheet.rows]):
        for title, header, body in _stacked(rows, skipped):
            found += _tidied(replace(sheet, title=title, header=header, rows=body), skipped)
            if len(found) > _MOST_TABLES:
                raise sheet.error(f"is past the limit of {_MOST_TABLES} tables on one sheet")
    tables = [table for table in found if _is_table(table) or len(found) == 1]
    skipped += [
        row for table in found[len(found) == 1 :] if not _is_table(table) for row in table.rows
    ]
    # The name of the sheet or file speaks for its one main table, which gets no number.
    main = [table for table in tables if table.header or any(map(_has_number, table.rows[1:]))]
    for part, table in enumerate(tables if len(tables) > 1 else (), 1):
        table.part = 0 if len(main) == 1 and table is main[0] else part
    return tables, skipped


def _uncommented(row: Row, separator: str) -> Row:
    """A header may be a comment, or start with a column called "#"."""
    if not row.comment:
        return row
    first = row[0].lstrip("#/ ")
    cells = (first or "#", *row.cells[1:])
    plain = Row(row.place, tuple(first.split()) if separator == " " else cells, row.after_gap)
    return plain if _known(plain) >= max(2, 0.6 * len(plain.filled)) and _is_header(plain) else row


def _known(row: Row, rank: int = PARTLY - 1) -> int:
    found = (meaning(cell) for cell in row.filled)
    return sum(bool(each.roles) and each.rank <= rank for each in found)


def _has_number(row: Row) -> bool:
    return any(
        degrees(cell) is not None or amount(cell) is not None
        for cell in row.cells
        if any(map(str.isdigit, cell[:3]))
    )


def _is_header(row: Row) -> bool:
    if row.comment or len(row.filled) < 2 or _has_number(row):
        return False
    colors = any(vocabulary.color(cell) and not meaning(cell).roles for cell in row.filled)
    return not colors and (_known(row) > 1 or _known(row, PARTLY) > max(1, len(row.filled) / 2))


def _heading(row: Row) -> str | None:
    """The text of a row that only says which table comes next."""
    text = row.filled[0]
    short = len(row.filled) == 1 and len(vocabulary.words(text)) <= 4
    return text if short and vocabulary.table_kind(text) else None


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    """The rows of each table, where an empty column parts one from the next."""
    wide = [row for row in rows if len(row.filled) > 1 and not row.comment]
    used = sorted({index for row in wide for index, cell in enumerate(row.cells) if cell})
    starts = [index for index in used[1:] if index - 1 not in used]
    for start in starts[:_MOST_TABLES]:
        left, right = _cut(rows, slice(start)), _cut(rows, slice(start, None))
        if _stand_apart(left, right):
            return [left, *_side_by_side(right)]
    return [rows]


def _cut(rows: list[Row], columns: slice) -> list[Row]:
    kept, gap = [], False
    for row in rows:
        if any(row.cells[columns]):
            kept.append(replace(row, cells=row.cells[columns], after_gap=gap or row.after_gap))
        gap = not any(row.cells[columns])
    return kept


def _stand_apart(left: list[Row], right: list[Row]) -> bool:
    """Whether the right side is a table of its own, and not more columns after a spacer."""
    first, second = (next(filter(_is_header, rows), None) for rows in (left, right))
    if first is None or not any(map(_has_number, left)):
        lone_list = all(len(row.filled) == 1 for row in left) and bool(left and _heading(left[0]))
        return second is not None and (lone_list or first is not None) and len(left) != len(right)
    if second is None:
        return _heading(right[0]) is not None
    left_roles, right_roles = (
        {role for cell in row.filled for role in meaning(cell).roles} for row in (first, second)
    )
    places = {"from", "to", "city", "name", "pair"}
    repeats = (left_roles & right_roles) - {"unused", "number"}
    return first.place != second.place or bool(right_roles & places or repeats)


def _stacked(rows: list[Row], skipped: list[Row]) -> Iterator[tuple[str, Row | None, list[Row]]]:
    title, header = "", None
    body: list[Row] = []
    for index, row in enumerate(rows):
        parted = row.after_gap or not body or rows[index - 1] is not body[-1]
        alone = len(body[-1].filled) == 1 if body else header is None
        if header and tuple(map(key, row.cells)) == tuple(map(key, header.cells)) and not parted:
            skipped.append(row)
        elif _starts_table(row, header, body, parted):
            if header or body:
                yield title, header, body
            title = title if not (header or body) else _title_before(body)
            header, body = row, []
        elif (text := _heading(row)) and _is_title(row, rows[index + 1 : index + 2], parted, alone):
            if header and not body:
                skipped.append(row)
                continue
            if header or body:
                yield title, header, body
            title, header, body = text, None, []
            skipped.append(row)
        elif row.comment:
            skipped.append(row)
        else:
            body.append(row)
    if header or body:
        yield title, header, body


def _title_before(body: list[Row]) -> str:
    return body[-1].filled[0] if body and len(body[-1].filled) == 1 else ""


def _is_title(row: Row, following: list[Row], parted: bool, in_list: bool) -> bool:
    """A heading, unless it is a name such as "Central Station" in a list of names."""
    text = row.filled[0]
    cells_next = len(following[0].filled) if following else 0
    if vocabulary.table_kind(text, exactly=True) and (
        parted or cells_next > 2 or not text.isalpha()
    ):
        return True
    return cells_next > 1 and (_is_header(following[0]) or (parted and in_list))


def _starts_table(row: Row, header: Row | None, body: list[Row], parted: bool) -> bool:
    if not _is_header(row):
        return False
    if header is None and not any(map(_has_number, body[-1:])):
        return True
    lettered = sum(len(cell) == 1 for cell in row.filled) > 1 and not parted
    return (
        (parted and bool(body)) or (_known(row) > 2 and not lettered) or (header is None and parted)
    )


def _tidied(table: Table, skipped: list[Row]) -> Iterator[Table]:
    for rows in [table.rows] if table.header else _alike(table.rows):
        found = replace(table, rows=rows, remarks=[*table.remarks])
        if chart := _from_chart(found):
            yield chart
            continue
        found = _without_margin(found)
        if found.header is None:
            _find_header(found, skipped)
        yield _without_totals(found, skipped)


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
    is_list = len(rows[0].filled) == 1 and _SHORTEST_LIST < count < len(rows) - 1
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
    rows = table.rows
    usual = _usual_width(rows)
    first = next((index for index, row in enumerate(rows) if _is_data(row, usual)), 0)
    if usual == 1 or not _is_data(rows[first], usual):
        first = 1 if _names_a_list(rows[0]) else 0
    later = {key(cell) for row in rows[first : first + 500] for cell in row.filled}
    top = rows[:first]
    if not top or any(
        key(cell) in later for row in top if row.filled[1:] for cell in row.filled[:3]
    ):
        return
    if len(top[-1].filled) >= min(usual, 3) and not any(map(vocabulary.color, top[-1].filled[2:])):
        table.header = top.pop()
    if any(len(row.filled) >= max(usual, 3) for row in top) and table.header is None:
        return
    skipped += top
    table.rows = rows[first:]


def _is_data(row: Row, usual: int) -> bool:
    return _has_number(row) and len(row.filled) >= min(usual, 3)


def _names_a_list(row: Row) -> bool:
    first = meaning(row.filled[0])
    return bool(first.roles & {"city", "name"}) and first.rank < PARTLY and len(row.filled[0]) > 1


def _is_table(table: Table) -> bool:
    """Whether rows beside other tables are data, and not a title or a remark."""
    wide = any(len(row.filled) > 2 and _has_number(row) for row in table.rows)
    paired = any(_has_number(row) and ways_to_split(row[0]) for row in table.rows if row[1])
    named = bool(table.header or table.title)
    return named or wide or paired or len(table.rows) >= _SHORTEST_LIST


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
        return short and any(vocabulary.means(start, "total") for start in starts)

    skipped += filter(is_total, table.rows)
    return replace(table, rows=[row for row in table.rows if not is_total(row)])


def _from_chart(table: Table) -> Table | None:
    """A chart with the cities along both edges, as a list of routes."""
    top, *body = [table.header, *table.rows] if table.header else table.rows
    across, down = top.cells[1:], {key(row[0]) for row in body} - {""}
    listed = sum(key(city) in down for city in across if number(city) is None)
    if listed < max(_SHORTEST_LIST, len(across) - 1):
        return None
    rows = [
        Row(row.place, (row[0], city, row[column]))
        for row in body
        for column, city in enumerate(across, 1)
        if vocabulary.flag(row[column]) is not False and key(city) != key(row[0])
    ]
    remarks = [*table.remarks, "a chart of cities against cities, with a row for each filled cell"]
    header = Row(top.place, ("from", "to", "distance"))
    return replace(table, header=header, rows=rows, remarks=remarks, from_both_ends=True)
