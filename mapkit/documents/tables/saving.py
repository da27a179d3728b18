"""Tables as a workbook, as one text file or as a folder of CSV files."""

import io
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.cells import guarded, tidy

Cell = str | int | float
# The header, then the rows.
Grid = Sequence[Sequence[Cell]]

LONGEST_CELL = 32_000
_SEPARATORS = {".csv": ",", ".tsv": "\t"}
# Excel reads a CSV file as UTF-8 only if it starts with this.
_BOM = "\ufeff"


def table_files(
    tables: Mapping[str, Grid], path: Path, empty: Mapping[str, Grid]
) -> dict[Path, bytes]:
    """The files to write. The format follows the extension.

    The `empty` tables are only headers, and are written only over those of an earlier export.
    """
    suffix = path.suffix.lower()
    if path.is_dir() or not suffix:
        texts = {name: _BOM + _text(grid, ",") for name, grid in {**tables, **empty}.items()}
        files = {name: path / f"{name}.csv" for name in texts}
        written = [n for n in texts if n in tables or _starts_with(files[n], texts[n].rstrip())]
        return {files[name]: texts[name].encode() for name in written}
    if suffix == ".xlsx":
        return {path: _workbook(tables, path)}
    if suffix in _SEPARATORS:
        parts = (_text([[name], *grid], _SEPARATORS[suffix]) for name, grid in tables.items())
        return {path: (_BOM + "\r\n".join(parts)).encode()}
    raise MapkitError(f"{path}: tables are written as .xlsx, .csv or .tsv, or into a folder")


def _starts_with(file: Path, text: str) -> bool:
    return file.is_file() and file.read_bytes().startswith(text.encode())


def _text(grid: Grid, separator: str) -> str:
    return "".join(separator.join(map(_field, row)) + "\r\n" for row in grid)


def _field(cell: Cell) -> str:
    if not isinstance(cell, str):
        return str(cell)
    # Every separator is quoted, as a spreadsheet in another country may split at any of them.
    text = guarded(cell)
    return '"' + text.replace('"', '""') + '"' if set(text) & set(',;|\t"\r\n') else text


def _workbook(tables: Mapping[str, Grid], path: Path) -> bytes:
    import xlsxwriter

    content = io.BytesIO()
    book = xlsxwriter.Workbook(content, {"in_memory": True})
    book.set_properties({"created": datetime(2000, 1, 1)})  # The same map gives the same bytes.
    bold = book.add_format({"bold": True, "bottom": 1})
    as_text = book.add_format({"quote_prefix": True})
    for name, grid in tables.items():
        sheet = book.add_worksheet(name)
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, grid[0], bold)
        for row, cells in enumerate(grid[1:], 1):
            for column, cell in enumerate(cells):
                if not isinstance(cell, str):
                    sheet.write_number(row, column, cell)
                elif len(cell) > LONGEST_CELL:
                    raise MapkitError(f"{path}: row {row + 1} of {name} is too long; write CSV")
                elif cell.startswith(("=", "+", "-", "@")) and tidy(cell) == cell:
                    sheet.write_string(row, column, cell, as_text)
                elif cell:
                    sheet.write_string(row, column, guarded(cell))
        for column, cells in enumerate(zip(*grid, strict=False)):
            sheet.set_column(column, column, min(50, 3 + max(len(str(cell)) for cell in cells)))
    book.close()
    return content.getvalue()
