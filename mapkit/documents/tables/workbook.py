"""The sheets of an xlsx, xls or ods workbook."""

import io
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.archives import OVERSIZED, ZIP, parts_of, prepared
from mapkit.documents.tables.cell_styles import looks_of
from mapkit.documents.tables.cells import text_of
from mapkit.documents.tables.table import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_TABLES,
    Row,
    Table,
    check_size,
    past_a_limit,
)

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_COMPOUND = b"\xd0\xcf\x11\xe0"
_XLS_EXTENT = re.compile(rb"\x00\x02\x0e\x00..\x00\x00(...\x00).\x00(..)\x00\x00", re.DOTALL)


@dataclass
class Workbook:
    sheets: list[Table] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    # The limit that each sheet that was not read is past.
    oversized: dict[str, str] = field(default_factory=dict)


def is_workbook(start: bytes) -> bool:
    return start.startswith((ZIP, _COMPOUND))


def read_workbook(data: bytes, path: Path) -> Workbook:
    try:
        if data.startswith(ZIP):
            parts = dict(parts_of(data, path))
            book = _sheets(prepared(parts, path), path)
            looks = looks_of(parts, path) if book.sheets else {}
        else:
            _check_xls(data, path)
            book, looks = _sheets(data, path), {}
    except (MapkitError, KeyboardInterrupt):
        raise
    # On a damaged file the reader may panic, which Python does not count as an Exception.
    except BaseException as error:
        raise MapkitError(
            f"{path}: cannot be read as a workbook ({error}); "
            "if it opens in a spreadsheet, save it again as xlsx or CSV, without a password"
        ) from error
    for sheet in book.sheets:
        if sheet.sheet in looks:
            sheet.looks = looks[sheet.sheet]
        else:
            sheet.remarks.append("hidden and struck-out rows and fills cannot be seen in this file")
    return book


def _sheets(data: bytes, path: Path) -> Workbook:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    about = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if len(about) > MOST_TABLES:
        raise MapkitError(f"{path}: is past the limit of {MOST_TABLES} sheets")
    found = Workbook(hidden=[s.name for s in about if s.visible != SheetVisibleEnum.Visible])
    cells = 0
    for name in (sheet.name for sheet in about if sheet.name not in found.hidden):
        sheet = book.get_sheet_by_name(name)
        last_row, last_column = sheet.end or (0, 0)
        if limit := past_a_limit(last_row + 1, last_column + 1):
            found.oversized[name] = limit
            continue
        cells += (last_row + 1) * (last_column + 1)
        check_size(str(path), 1 + cells // MOST_COLUMNS, MOST_COLUMNS)
        rows = _rows(_grid(sheet))
        if rows and rows[0][0].startswith(OVERSIZED):
            found.oversized[name] = rows[0][0].removeprefix(OVERSIZED)
        else:
            found.sheets.append(Table(path, rows, sheet=name))
    return found


def _grid(sheet: "CalamineSheet") -> list[list[str]]:
    grid = [list(map(text_of, row)) for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        # A cell merged down a column speaks for each of its rows.
        for row in grid[top + 1 : bottom + 1]:
            row[left : left + 1] = grid[top][left : left + 1]
    return grid


def _rows(grid: list[list[str]]) -> list[Row]:
    gaps = [False, *(not "".join(cells).strip() for cells in grid)]
    rows = [
        Row.typed(index + 1, cells, gaps[index])
        for index, cells in enumerate(grid)
        if not gaps[index + 1]
    ]
    return [row for row in rows if row.filled]


def _check_xls(data: bytes, path: Path) -> None:
    for record in _XLS_EXTENT.finditer(data):
        rows, columns = (int.from_bytes(count, "little") for count in record.groups())
        # The extent counts empty cells with a format too, so it gets more room.
        if rows <= 2**16 and columns <= 2**8 and rows * columns > 4 * MOST_CELLS:
            check_size(str(path), rows, columns)
