"""From the files and folders that were named to the tables in them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from mapkit.documents.backups import is_backup
from mapkit.documents.errors import MapkitError
from mapkit.documents.paths import real
from mapkit.documents.tables.table import Table
from mapkit.documents.wording import counted
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.importing.columns.table_roles import SPARE, TableRoles, skipped_rows
from mapkit.games.routes.tables.importing.files import formats
from mapkit.games.routes.tables.importing.files.read_file import read_file
from mapkit.games.routes.tables.importing.files.sheet_looks import as_it_looks
from mapkit.games.routes.tables.importing.files.split_sheet import tables_on

_MAYBE_PROSE = ("", ".txt", ".md", ".rst")
_MOST_FILES = 200


class FoundTables:
    def __init__(
        self,
        paths: Sequence[Path],
        encoding: str | None,
        leave_out: Path | None = None,
        unread: Collection[str] = (),
        sift: Callable[[Table], None] = lambda sheet: None,
    ) -> None:
        """`leave_out` is the map that is being written, and `unread` names files to pass over.

        `sift` can take rows off each sheet before tables are looked for on it.
        """
        self.tables: list[Table] = []
        # A line for each file, sheet or row that is in no table.
        self.skipped: list[str] = []
        self.faults: list[str] = []
        self.title: str | None = None
        self.rules: dict[str, Any] = {}
        # The files that were named one by one, and so must hold something.
        self.expected: list[Path] = []
        # Sorted, so that the order in which files are named changes nothing.
        named = {real(file): file for path in paths for file in self._files(path)}
        if leave_out and (own := named.pop(real(leave_out), None)):
            self.skipped.append(f"{own}: skipped, as it is the map that is being written")
        for file in sorted(named.values(), key=lambda file: (file.name, file)):
            if {file.name.casefold(), str(file).casefold()} & {n.casefold() for n in unread}:
                self.tables.append(Table(file, []))
                continue
            found = read_file(file, encoding, alone=len(named) == 1)
            self.skipped += found.skipped
            self.faults += found.faults
            self.title, self.rules = self.title or found.title, self.rules or found.rules
            for sheet in found.sheets:
                sift(sheet)
                self._add(sheet)
            if found.sheets and file in paths and file.suffix.lower() not in _MAYBE_PROSE:
                self.expected.append(file)

    def account(self, readings: Sequence[TableRoles]) -> list[str]:
        lines = [line for reading in readings if reading.kind for line in reading.account()]
        for reading in (reading for reading in readings if not reading.kind):
            table, rows = reading.table, counted(len(reading.table.rows), "row")
            top = f', from {table.rows[0].place}: "{table.rows[0]}"' if table.rows else ""
            cause = f"it holds no part of a map ({rows}{top})"
            if table.holds == SPARE:
                cause = f"only the first set of tickets is read unless another is named ({rows})"
            lines.append(f"{table.label}: skipped, as {'told' if reading.left_out else cause}")
            lines += skipped_rows(table)
        return lines + self.skipped

    def _files(self, path: Path) -> Iterator[Path]:
        if not path.exists():
            raise MapkitError(f"{path}: no such file or folder")
        files = sorted(path.iterdir()) if path.is_dir() else [path]
        if len(files) > _MOST_FILES and any(map(formats.usually_holds_tables, files)):
            raise MapkitError(f"{path}: is past the limit of {_MOST_FILES} files; name some")
        for file in files:
            if reason := _reason_to_skip(file, in_folder=path.is_dir()):
                self.skipped.append(f"{file}: skipped, as {reason}")
            else:
                yield file

    def _add(self, sheet: Table) -> None:
        sheet, notes = as_it_looks(sheet)
        self.skipped += notes
        tables, rows = tables_on(sheet)
        self.tables += tables
        if not tables:
            what = "it holds no table" if rows else "it is empty"
            self.skipped.append(f"{sheet.label}: skipped, as {what}")
        elif rows:
            tables[0].skipped = rows


def sidelines(paths: Sequence[Path]) -> list[Path]:
    """The files in the folders that may be part of the map, but as often only lie beside it."""
    files = (file for path in paths if path.is_dir() for file in sorted(path.iterdir()))
    return [
        f for f in files if not formats.usually_holds_tables(f) and not _reason_to_skip(f, True)
    ]


def _reason_to_skip(file: Path, in_folder: bool) -> str | None:
    if not file.is_file():
        return "it is a folder" if file.is_dir() else "it is not a file"
    if in_folder and file.name.startswith((".", "~$")):
        return "it is a hidden file"
    if in_folder and is_backup(file):
        return "it is a backup"
    if file.suffix.lower() in _MAYBE_PROSE and vocabulary.means(file.stem, "prose"):
        return "it is prose"
    other = formats.format_not_read(file)
    if other in formats.NEVER_A_MAP or (in_folder and not formats.may_hold_a_map(file)):
        return f"it is {other or 'in another format'}, which is not read"
    return None
