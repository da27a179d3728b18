"""Makes a zipped workbook (xlsx or ods) safe and telling before the reader sees it.

The reader holds every empty cell of a sheet, and gives an empty cell for a formula that failed.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.cells import NO_VALUE
from mapkit.documents.tables.table import past_a_limit

ZIP = b"PK\x03\x04"
# A sheet that is too large is replaced by one cell, which starts so and names the limit.
OVERSIZED = "#OVERSIZED: "

_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br=["\']([A-Za-z]{1,9})(\d{1,12})[^<>]*(?<!/)>')
_XLSX_ERROR = re.compile(rb'(<(?:\w+:)?c [^<>]{0,200}?\bt=["\'])e(?=["\'])')
# A program that writes formulas may leave it to a spreadsheet to work them out.
_XLSX_UNCALCULATED = re.compile(
    rb'(<c r="\w+"(?: s="\d+")?)(?: t="n")?><f\b[^<>]*(?:/>|>[^<>]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_XLSX_SHEET = (
    '<worksheet><sheetData><row r="1"><c r="A1" t="str"><v>{}</v></c></row></sheetData></worksheet>'
)
_ODS_SHEET = re.compile(rb"(<table:table(?: [^<>]*)?(?<!/)>|</table:table>)")
_ODS_TAG = re.compile(rb"<table:(table-row|(?:covered-)?table-cell)([ /][^<>]*)?>")
_ODS_REPEAT = re.compile(rb'-repeated=["\'](\d{1,12})')
_ODS_SPACES = re.compile(rb'text:c=["\']\d{4}')
_ODS_ERROR = re.compile(
    rb'office:value-type="\w+"(?: office:[\w-]+="0?")? calcext:value-type="error"'
)
_ODS_ROW = (
    '<table:table-row><table:table-cell office:value-type="string"><text:p>{}</text:p>'
    "</table:table-cell></table:table-row>"
)


def parts_of(data: bytes, path: Path) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file in an archive."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_BYTES:
                megabytes = limits.WORKBOOK_BYTES // 2**20
                raise MapkitError(f"{path}: is past the limit of {megabytes} MB, unpacked")
            for name, entry in {entry.filename: entry for entry in archive.infolist()}.items():
                # A part that is larger than it says fails its checksum here.
                with archive.open(entry) as part:
                    yield name, part.read(entry.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        what = "KMZ" if path.suffix.lower() == ".kmz" else "a workbook"
        raise MapkitError(f"{path}: cannot be read as {what} ({error}); save it again") from error


def prepared(parts: Mapping[str, bytes], path: Path) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as copy:
        for name, content in parts.items():
            if name == "content.xml":
                content = _ods_content(content, path)
            elif b"sheetData" in content and re.search(rb"<(?:\w+:)?sheetData", content):
                content = _xlsx_sheet(content)
            copy.writestr(name, content)
    return result.getvalue()


def _xlsx_sheet(sheet: bytes) -> bytes:
    if limit := _xlsx_limit(sheet):
        return _XLSX_SHEET.format(OVERSIZED + limit).encode()
    sheet = _XLSX_ERROR.sub(rb"\1str", sheet)
    return _XLSX_UNCALCULATED.sub(rb'\1 t="str"><v>%b</v></c>' % NO_VALUE.encode(), sheet)


def _xlsx_limit(sheet: bytes) -> str | None:
    rows = columns = 1
    for count, cell in enumerate(_XLSX_CELL.finditer(sheet), 1):
        letters, row = cell[1], int(cell[2])
        column = 0
        for letter in letters.upper():
            column = 26 * column + letter - 64
        if row > rows or column > columns or count > rows * columns:
            rows, columns = max(rows, row, count // columns), max(columns, column)
            if limit := past_a_limit(rows, columns):
                return limit
    return None


def _ods_content(content: bytes, path: Path) -> bytes:
    if _ODS_SPACES.search(content):
        raise MapkitError(f"{path}: a cell is past the limit of 1,000 spaces in a row")
    return b"".join(
        _ODS_ROW.format(OVERSIZED + limit).encode()
        if (limit := _ods_limit(part))
        else _ODS_ERROR.sub(b'office:value-type="string"', part)
        for part in _ODS_SHEET.split(content)
    )


def _ods_limit(sheet: bytes) -> str | None:
    row = column = columns = 0
    for tag in _ODS_TAG.finditer(sheet):
        attributes = tag[2] or b""
        repeat = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
        if tag[1] == b"table-row":
            row, column = row + repeat, 0
        else:
            column += repeat
            if b"value" in attributes or b"formula" in attributes:
                columns = max(columns, column)
                if limit := past_a_limit(row, columns):
                    return limit
    return None
