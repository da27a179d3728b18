"""Finds the tables on a sheet: under titles, one above another or side by side."""

from collections.abc import Iterator
from dataclasses import replace

from mapkit.documents.tables.table import MOST_TABLES, Row, Table
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.importing.columns.column_guess import has_number, ways_to_split
from mapkit.games.routes.tables.importing.files.trim_table import SHORTEST_LIST, trimmed
from mapkit.games.routes.tables.vocabulary import PARTLY, key, meaning


def tables_on(sheet: Table) -> tuple[list[Table], list[Row]]:
    """The tables, and the rows that belong to none: titles, comments and totals."""
    if sheet.header or sheet.holds:
        return [sheet], []
    found: list[Table] = []
    skipped: list[Row] = []
    for rows in _side_by_side([_uncommented(row, sheet.separator) for row in sheet.rows]):
        for title, header, body in _stacked(rows, skipped):
            found += trimmed(replace(sheet, title=title, header=header, rows=body), skipped)
            if len(found) > MOST_TABLES:
                raise sheet.error(f"is past the limit of {MOST_TABLES} tables on one sheet")
    tables = [table for table in found if _is_table(table) or len(found) == 1]
    skipped += [
        row for table in found[len(found) == 1 :] if not _is_table(table) for row in table.rows
    ]
    # The name of the sheet or file speaks for its one main table, which gets no number.
    main = [table for table in tables if table.header or any(map(has_number, table.rows[1:]))]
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


def _is_header(row: Row) -> bool:
    if row.comment or len(row.filled) < 2 or has_number(row):
        return False
    if row.filled[-1].startswith("{"):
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
    for start in starts[:MOST_TABLES]:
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
    if first is None or not any(map(has_number, left)):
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
    """Each table's title, header and body, from the top down."""
    title, header = "", None
    body: list[Row] = []
    for index, row in enumerate(rows):
        parted = row.after_gap or not body or rows[index - 1] is not body[-1]
        in_list = len(body[-1].filled) == 1 if body else header is None
        titles = _is_title(row, rows[index + 1 : index + 2], parted, in_list)
        if header and list(map(key, row.cells)) == list(map(key, header.cells)) and not parted:
            skipped.append(row)
        elif _starts_table(row, header, body, parted):
            if body or (header and row.after_gap):
                yield title, header, body
                title = ""
            elif header:
                skipped.append(header)
            header, body = row, []
        elif titles and (body or not header or row.after_gap):
            if body or header:
                yield title, header, body
            title, header, body = row.filled[0], None, []
            skipped.append(row)
        elif row.comment or titles:
            skipped.append(row)
        else:
            body.append(row)
    if header or body:
        yield title, header, body


def _is_title(row: Row, following: list[Row], parted: bool, in_list: bool) -> bool:
    """A heading, unless it is a name such as "Central Station" in a list of names."""
    if len(row.filled) > 1:
        return False
    text, cells_next = row.filled[0], len(following[0].filled) if following else 0
    before_header = cells_next > 1 and _is_header(following[0])
    if not _heading(row):
        return parted and before_header
    marked_out = parted or cells_next > 2 or not text.isalpha()
    exact = vocabulary.table_kind(text, exactly=True) is not None
    return (exact and marked_out) or before_header or (parted and in_list and cells_next > 1)


def _starts_table(row: Row, header: Row | None, body: list[Row], parted: bool) -> bool:
    if not _is_header(row):
        return False
    if header is None and not any(map(has_number, body[-1:])):
        return True
    lettered = sum(len(cell) == 1 for cell in row.filled) > 1 and not parted
    return (
        (parted and bool(body)) or (_known(row) > 2 and not lettered) or (header is None and parted)
    )


def _is_table(table: Table) -> bool:
    """Whether rows beside other tables are data, and not a title or a remark."""
    wide = any(len(row.filled) > 2 and has_number(row) for row in table.rows)
    paired = any(has_number(row) and ways_to_split(row[0]) for row in table.rows if row[1])
    named = bool(table.header or table.title)
    return named or wide or paired or len(table.rows) >= SHORTEST_LIST
