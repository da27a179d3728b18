"""Cells that may not mean what they were taken for."""

from collections import Counter

from mapkit.documents.tables.cells import degrees
from mapkit.documents.tables.table import BadCell, Row, shortened
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.importing.columns.column_guess import amount
from mapkit.games.routes.tables.importing.columns.table_roles import UNUSED, TableRoles
from mapkit.games.routes.tables.importing.rows.positions import says_negative

_NUMBERS = ("length", "points", "lat", "lon", "x", "y")
_COUNTS = ("locomotives", "ferry", "tracks")
_NO_TICKS = (*_NUMBERS, "from", "to", "name", "color", "id", "amount", "hemisphere", "copies")


def check_in_step(reading: TableRoles) -> None:
    """A separator inside a name moves the later cells, which is not the fault of the header."""
    table = reading.table
    if not table.separator.strip(" ") or not table.rows or not reading.kind:
        return
    usual = Counter(len(row.cells) for row in table.rows).most_common(1)[0][0]
    width = len(table.header.cells) if table.header else usual
    numbers = [index for index, role in reading.roles.items() if role in _NUMBERS]

    name_last = width == usual and reading.roles.get(width - 1) in ("from", "to")

    def is_number(cell: str) -> bool:
        return amount(cell) is not None or degrees(cell) is not None

    def check(row: Row) -> None:
        moved = any(not is_number(row[n]) and row[n] and is_number(row[n + 1]) for n in numbers)
        if (moved and len(row.cells) > min(width, usual)) or (name_last and len(row.cells) > width):
            raise BadCell(
                f'"{row}" has a cell too many; put quotes around a name that has '
                f'"{table.separator}" in it'
            )

    table.each_row(check)


def doubt_ticks(reading: TableRoles) -> None:
    """A no must never be read as a yes."""
    for index, role in reading.roles.items() if not reading.trusted else ():
        column, name = reading.columns[index], reading.table.column_name(index)
        if role in _NO_TICKS or not column.flags:
            continue
        heading = vocabulary.words(reading.table.heading(index))
        # "No. of locomotives" is their number.
        numbered = role in _COUNTS and bool(column.amounts)
        marks = {cell.lower() for cell in column.cells}
        if any(vocabulary.means(w, "not") and not (w == "no" and numbered) for w in heading):
            cause = f"a yes under {name} may mean no"
            cure = "head the column without the no, and turn its answers round"
        elif len(marks) > 1 and all(map(vocabulary.flag, marks)) and marks & {"x", "o"}:
            cause = f'every cell under {name} would be a yes, but an "x" or an "o" may mean no'
            cure = "type yes or no there"
        else:
            continue
        reading.unclear(cause, {index: UNUSED}, cure=cure)


def check_hemispheres(reading: TableRoles) -> None:
    for axis in ("lat", "lon"):
        for index in reading.indexes(axis):
            heading, name = reading.table.heading(index), reading.table.column_name(index)
            signs = {value < 0 for cell in reading.table.values(index) if (value := degrees(cell))}
            words = vocabulary.words(heading)
            if says_negative(heading, axis) and len(signs) > 1:
                raise reading.table.error(
                    f"{name} names a hemisphere, but its numbers have both signs; take the "
                    "hemisphere out of the heading, and give the west and the south a minus"
                )
            romance = any(word.startswith("longitud") for word in words) and "Ö" not in heading
            if "o" in words and romance and "e" not in words and signs == {False}:
                raise reading.table.error(
                    f"the O in {name} is west in some languages and east in others; write W or E"
                )


def check_struck(reading: TableRoles) -> None:
    def check(row: Row) -> None:
        for index in reading.roles:
            if row[index] and (row.place, row[index]) in reading.table.struck:
                raise BadCell(
                    f'"{shortened(row[index])}" is struck out, but its row is not; '
                    "strike out the whole row, or clear or retype the cell"
                )

    if reading.table.struck:
        reading.table.each_row(check)
