"""From the files and folders that were named to the tables in them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from mapkit.documents import limits
from mapkit.documents.backups import is_backup
from mapkit.documents.decoding import read_bytes
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.paths import real
from mapkit.documents.schema.structure import checked
from mapkit.documents.tables.cells import text_of
from mapkit.documents.tables.delimited import read_delimited
from mapkit.documents.tables.encodings import table_text
from mapkit.documents.tables.table import Row, Table
from mapkit.documents.tables.workbook import is_workbook, read_workbook
from mapkit.documents.wording import counted, listed, shown
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.export import tables_of
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles, skipped_rows
from mapkit.games.routes.tables.importing.files.json_tables import JsonTables
from mapkit.games.routes.tables.importing.files.split_sheet import tables_on

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_JSON_LINES = (".jsonl", ".ndjson")
_JSON = (".json", ".geojson", *_JSON_LINES)
_TEXT = (".csv", ".tsv", ".tab", ".psv", ".dat", ".txt", ".text", "")
_NEVER_TABLES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf", ".html", ".docx", ".odt", ".zip")
_MAYBE_PROSE = ("", ".txt", ".md", ".rst")
_MOST_FILES = 200
_MOST_NAMED = 8


class FoundTables:
    def __init__(
        self, paths: Sequence[Path], encoding: str | None, leave_out: Path | None = None
    ) -> None:
        self.tables: list[Table] = []
        # A line for each file, sheet or row that is in no table.
        self.skipped: list[str] = []
        self.title: str | None = None
        # The files that were named one by one, and so must hold something.
        self.expected: list[Path] = []
        self._encoding = encoding
        # Sorted, so that the order in which files are named changes nothing.
        named = {real(file): file for path in paths for file in self._files(path)}
        if leave_out and (own := named.pop(real(leave_out), None)):
            self.skipped.append(f"{own}: skipped, as it is the map that is being written")
        self._alone = len(named) == 1
        for file in sorted(named.values(), key=lambda file: (file.name, file)):
            if self._read(file) and file in paths and file.suffix.lower() not in _MAYBE_PROSE:
                self.expected.append(file)

    def account(self, readings: Sequence[TableRoles]) -> list[str]:
        lines = [line for reading in readings if reading.kind for line in reading.account()]
        for table in (reading.table for reading in readings if not reading.kind):
            rows = counted(len(table.rows), "row")
            top = f', from {table.rows[0].place}: "{table.rows[0]}"' if table.rows else ""
            lines.append(f"{table.label}: skipped, as it holds no part of a map ({rows}{top})")
            lines += skipped_rows(table)
        return lines + self.skipped

    def _files(self, path: Path) -> Iterator[Path]:
        if not path.exists():
            raise MapkitError(f"{path}: no such file or folder")
        files = sorted(path.iterdir()) if path.is_dir() else [path]
        for file in files:
            if reason := _reason_to_skip(file, in_folder=path.is_dir()):
                self.skipped.append(f"{file}: skipped, as {reason}")
            elif len(files) > _MOST_FILES:
                raise MapkitError(f"{path}: is past the limit of {_MOST_FILES} files; name some")
            else:
                yield file

    def _read(self, path: Path) -> bool:
        """Gather a file's tables, and say whether it had any sheet at all."""
        with path.open("rb") as file:
            start = file.read(8)
        if is_workbook(start) or path.suffix.lower() in _WORKBOOKS[:3]:
            sheets = self._workbook_sheets(path)
        else:
            text, encoding = table_text(read_bytes(path), path, self._encoding)
            is_json = path.suffix.lower() in _JSON or text.lstrip().startswith(("{", "[{", "[\n"))
            sheets = self._json_sheets(text, path) if is_json else [read_delimited(text, path)]
            for sheet in sheets if encoding else ():
                sheet.remarks.insert(0, f"text read as {encoding}")
        for sheet in sheets:
            self._add(sheet)
        return bool(sheets)

    def _workbook_sheets(self, path: Path) -> list[Table]:
        book = read_workbook(read_bytes(path, limits.WORKBOOK_BYTES), path)
        self.skipped += [f"{path}:{name}: skipped, as the sheet is hidden" for name in book.hidden]
        for name, limit in book.oversized.items():
            if vocabulary.table_kind(name, exactly=True) or not any(s.rows for s in book.sheets):
                raise MapkitError(f"{path}:{name}: is {limit}")
            self.skipped.append(f"{path}:{name}: skipped, as it is {limit}")
        return book.sheets

    def _json_sheets(self, text: str, path: Path) -> list[Table]:
        if path.suffix.lower() in _JSON_LINES:
            text = "[" + re.sub(r"(?<=[}\]])(?=\s*\n\s*[{\[])", ",", text) + "]"
        source = Source.parse(text, path)
        data = source.data
        if _is_ours(data):
            if self._alone and all(isinstance(data.get(key), list) for key in ("cities", "routes")):
                checked(RouteMap, source)
                return list(_own_sheets(data, path))
            self.skipped.append(f"{path}: skipped, as it is one of mapkit's own files")
            return []
        found = JsonTables(path, data)
        self.title = self.title or found.title
        if found.unused:
            self.skipped.append(
                f"{path}: not used: {listed(map(shown, found.unused), most=_MOST_NAMED)}"
            )
        return found.tables

    def _add(self, sheet: Table) -> None:
        tables, rows = tables_on(sheet)
        self.tables += tables
        if not tables:
            what = "it holds no table" if rows else "it is empty"
            self.skipped.append(f"{sheet.label}: skipped, as {what}")
        elif rows:
            tables[0].skipped = rows


def _reason_to_skip(file: Path, in_folder: bool) -> str | None:
    suffix = file.suffix.lower()
    if not file.is_file():
        return "it is a folder" if file.is_dir() else "it is not a file"
    if in_folder and file.name.startswith((".", "~$")):
        return "it is a hidden file"
    if in_folder and is_backup(file):
        return "it is a backup"
    if suffix in _MAYBE_PROSE and vocabulary.means(file.stem, "prose"):
        return "it is prose"
    if suffix in _NEVER_TABLES or (in_folder and suffix not in _TEXT + _JSON + _WORKBOOKS):
        return "it is not a kind of file that holds tables"
    return None


def _is_ours(data: Any) -> bool:
    if not isinstance(data, dict):
        return False
    return (data.get("format") == 1 and "game" in data) or "$defs" in data


def _own_sheets(data: dict[str, Any], path: Path) -> Iterator[Table]:
    for name, grid in tables_of(data).items():
        header, *rows = (
            Row(f"at /{name}/{index}", tuple(map(text_of, cells)))
            for index, cells in enumerate(grid, -1)
        )
        yield Table(path, rows, name, header)
