"""Reads a sheet as it looks: without its struck-out rows, and with its rounding and its fills."""

import math
from dataclasses import replace
from itertools import groupby

from mapkit.documents.tables.cell_styles import UNKNOWN_FILL
from mapkit.documents.tables.cells import number
from mapkit.documents.tables.table import Looks, Row, Table
from mapkit.documents.wording import listed
from mapkit.games.routes.tables.importing.columns.column_guess import has_number
from mapkit.games.routes.tables.vocabulary import PIECED, meaning

# These are exact whatever the sheet shows of them.
_POSITIONS = {"lat", "lon", "x", "y", "position", "bend"}
_POSITIONS |= {f"{kind}_{axis}" for kind in ("sketch", "board", "label") for axis in "xy"}
_MOST_NAMED = 12


def as_it_looks(sheet: Table) -> tuple[Table, list[str]]:
    """The sheet, and a line for each way in which it differs from its bare values."""
    looks = sheet.looks
    if looks == Looks():
        return sheet, []
    seen = replace(sheet, rows=[], looks=Looks(), struck=set())
    notes: list[str] = []
    headings: dict[int, frozenset[str]] = {}
    rounded, painted, unread = [], [], []
    for row in sheet.rows:
        cells = _not_struck(row, looks, notes)
        seen.struck |= {
            (row.place, c) for n, c in enumerate(cells) if (row.place, n) in looks.struck
        }
        if not has_number(row):
            found = ((n, meaning(cell)) for n, cell in enumerate(cells))
            headings |= {n: each.roles for n, each in found if each.roles and each.rank <= PIECED}
        for column, cell in enumerate(cells):
            value = number(cell) if (row.place, column) in looks.whole else None
            if value and value % 1 and not headings.get(column, frozenset()) & _POSITIONS:
                cells[column] = str(math.floor(value + 0.5))
                rounded.append(row.place)
        if sum(map(bool, cells)) > 1 and (has_number(row) or not _is_header(row)):
            columns = [column for column, roles in headings.items() if "color" in roles]
            if _fill_colors(row.place, cells, columns, looks):
                painted.append(row.place)
            elif not any(row[column] for column in columns):
                unread += [looks.fills.get((row.place, n), "") for n in range(len(cells) + 2)]
        if any(cells):
            seen.rows.append(replace(row, cells=tuple(cells)))
    width = range(seen.width)
    for what, places in (
        ("numbers are rounded as the sheet shows them, in", list(dict.fromkeys(rounded))),
        ("the colour is the cell's fill in", painted),
        ("hidden, but read:", [r.place for r in seen.rows if r.place in looks.hidden_rows]),
        ("hidden, but read:", [f"column {n + 1}" for n in width if n in looks.hidden_columns]),
    ):
        notes += [f"{what} {listed(places, most=_MOST_NAMED)}"] if places else []
    if set(unread) - {"", "#ffffff"}:
        notes.append("its fills were not read; a fill is a colour only in a column headed Colour")
    return seen, [f"{sheet.label}: {note}" for note in notes]


def _is_header(row: Row) -> bool:
    return sum(bool(meaning(cell).roles) for cell in row.filled) > 1


def _not_struck(row: Row, looks: Looks, notes: list[str]) -> list[str]:
    """Tables may stand side by side, so each run of cells is struck out or not by itself."""
    cells = list(row.cells)
    struck = {n for n, cell in enumerate(cells) if cell and (row.place, n) in looks.struck}
    runs = [
        list(run) for filled, run in groupby(range(len(cells)), lambda n: bool(cells[n])) if filled
    ]
    gone = [n for run in runs if {*run[:2]} <= struck and run[1:] for n in run]
    if struck and len(struck) == len(row.filled):
        gone = sorted(struck)
    if gone:
        text = Row(row.place, tuple(cells[n] for n in gone))
        notes.append(f'skipped {row.place}, as it is struck out: "{text}"')
    return ["" if n in gone else cell for n, cell in enumerate(cells)]


def _fill_colors(place: str, cells: list[str], columns: list[int], looks: Looks) -> bool:
    """Put its fill in each empty cell of a colour column, and say whether there was any."""
    changed = False
    first = next(n for n, cell in enumerate(cells) if cell)
    for column in columns:
        fill = looks.fills.get((place, column), "")
        # A fill that runs along the whole row is a stripe.
        if (
            fill
            and fill != looks.fills.get((place, first))
            and not "".join(cells[column : column + 1])
        ):
            cells += [""] * (column + 1 - len(cells))
            cells[column], changed = "some fill" if fill == UNKNOWN_FILL else fill, True
    return changed
