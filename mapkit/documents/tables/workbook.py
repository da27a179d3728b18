"""The sheets of an xlsx, xls or ods workbook."""

import io
import re
import zipfile
from pathlib import Path

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.cells import text_of
from mapkit.documents.tables.table import (
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_TABLES,
    Row,
    Table,
    check_size,
)

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br=["\']([A-Za-z]{1,9})(\d{1,12})[^<>]*(?<!/)>')
_XLS_EXTENT = re.compile(rb"\x00\x02\x0e\x00..\x00\x00(...\x00).\x00(..)\x00\x00", re.DOTALL)
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)([ /][^<>]*)?>")
_ODS_REPEAT = re.compile(rb'-repeated=["\'](\d{1,12})')
_ODS_SPACES = re.compile(rb'text:c=["\']\d{4}')


def is_workbook(start: bytes) -> bool:
    return start.startswith((_ZIP, _COMPOUND))


def read_workbook(data: bytes, path: Path) -> tuple[list[Table], list[str]]:
    """The visible sheets, and the names of the hidden ones."""
    try:
        if data.startswith(_ZIP):
            _check_archive(data, path)
        else:
            _check_xls(data, path)
        return _sheets(data, path)
    except (MapkitError, KeyboardInterrupt):
        raise
    # On a damaged file the reader may panic, which Python does not count as an Exception.
    except BaseException as error:
        raise MapkitError(
            f"{path}: cannot be read as a workbook ({error}); "
            "if it opens in a spreadsheet, save it again as xlsx or CSV, without a password"
        ) from error


def _sheets(data: bytes, path: Path) -> tuple[list[Table], list[str]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    about = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if len(about) > MOST_TABLES:
        raise MapkitError(f"{path}: is past the limit of {MOST_TABLES} sheets")
    hidden = [sheet.name for sheet in about if sheet.visible != SheetVisibleEnum.Visible]
    tables, cells = [], 0
    for name in (sheet.name for sheet in about if sheet.name not in hidden):
        sheet = book.get_sheet_by_name(name)
        last_row, last_column = sheet.end or (0, 0)
        check_size(f"{path}:{name}", last_row + 1, last_column + 1)
        cells += (last_row + 1) * (last_column + 1)
        check_size(str(path), 1 + cells // MOST_COLUMNS, MOST_COLUMNS)
        grid = [list(map(text_of, row)) for row in sheet.to_python(skip_empty_area=False)]
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
            # A cell merged down a column speaks for each of its rows.
            for row in grid[top + 1 : bottom + 1]:
                row[left : left + 1] = grid[top][left : left + 1]
        tables.append(Table(path, _rows(grid), sheet=name))
    return tables, hidden


def _rows(grid: list[list[str]]) -> list[Row]:
    gaps = [False, *(not "".join(cells).strip() for cells in grid)]
    rows = [
        Row.typed(index + 1, cells, gaps[index])
        for index, cells in enumerate(grid)
        if not gaps[index + 1]
    ]
    return [row for row in rows if row.filled]


def _check_archive(data: bytes, path: Path) -> None:
    """Refuse what would fill the memory: the reader unpacks it all and holds every empty cell."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_BYTES:
            megabytes = limits.WORKBOOK_BYTES // 2**20
            raise MapkitError(f"{path}: is past the limit of {megabytes} MB, unpacked")
        for entry in archive.infolist():
            # A part that is larger than it says fails its checksum here.
            with archive.open(entry) as part:
                content = part.read(entry.file_size + 1)
            if entry.filename == "content.xml":
                _check_ods(content, path)
            elif b"sheetData" in content:
                _check_xlsx(content, path)


def _check_xls(data: bytes, path: Path) -> None:
    for record in _XLS_EXTENT.finditer(data):
        rows, columns = (int.from_bytes(count, "little") for count in record.groups())
        # The extent counts empty cells with a format too, so it gets more room.
        if rows <= 2**16 and columns <= 2**8 and rows * columns > 4 * MOST_CELLS:
            check_size(str(path), rows, columns)


def _check_xlsx(sheet: bytes, path: Path) -> None:
    rows = columns = 1
    for count, cell in enumerate(_XLSX_CELL.finditer(sheet), 1):
        letters, row = cell[1], int(cell[2])
        column = 0
        for letter in letters.upper():
            column = 26 * column + letter - 64
        if row > rows or column > columns or count > rows * columns:
            rows, columns = max(rows, row, count // columns), max(columns, column)
            check_size(str(path), rows, columns)


def _check_ods(content: bytes, path: Path) -> None:
    if _ODS_SPACES.search(content):
        raise MapkitError(f"{path}: a cell is past the limit of 1,000 spaces in a row")
    row = column = columns = 0
    for tag in _ODS_TAG.finditer(content):
        attributes = tag[2] or b""
        repeat = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
        if tag[1] == b"table":
            row = columns = 0
        elif tag[1] == b"table-row":
            row, column = row + repeat, 0
        else:
            column += repeat
            if b"value" in attributes or b"formula" in attributes:
                columns = max(columns, column)
                check_size(str(path), row, columns)
