"""One cell as the value of a field, or the reason why it is not one."""

import json
import re
from collections.abc import Callable, Container, Iterable
from functools import partial
from itertools import filterfalse
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from mapkit.documents.json.editing import moved
from mapkit.documents.model import Model
from mapkit.documents.tables import cells
from mapkit.documents.tables.table import BadCell, Row, shortened
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns.column_guess import amount
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles

_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_CLAUSES = re.compile(r"[,;/|+&]| (?=\w+ ?[:=])")
_COSTS = {"tunnel", "ferry", "tracks"}
_LIST_SIGNS = (";", "|", "→", " > ", " - ", " – ", ",", "/")


def name(cell: str, what: str) -> str:
    if cell.startswith('["') and len(exact := from_json(cell, list) or []) == 1:
        return str(exact[0])
    if cell in ("", "-"):
        raise BadCell(f"the {what} is missing")
    if _UNREADABLE.search(cell):
        raise BadCell(
            f'the {what} "{shortened(cell)}" has a letter that could not be read; type it again'
        )
    if re.match(r'"[^"]*$|.*[,;\t|]\d.*\n', cell):
        raise BadCell(f'the {what} "{shortened(cell)}" has a quote that is not closed')
    return cells.as_name(cell.replace("\\n", " "))  # As ttr-map-maker writes a line break.


def items(
    cells: Iterable[str], read: Callable[[str], str], whole: Container[str] = ()
) -> list[str]:
    """A list, spread over cells or in one. A cell that is in `whole` is never split."""
    found: list[str] = []
    for cell in filterfalse(vocabulary.is_blank, cells):
        if (exact := from_json(cell, list)) is not None:
            found += map(str, exact)
        else:
            sign = next((s for s in _LIST_SIGNS if s in cell and cell not in whole), "\0")
            found += [read(item.strip()) for item in cell.split(sign) if item.strip()]
    return found


def optional(reading: TableRoles, row: Row, *keys: str, turn: int = 0) -> Entry:
    """Those of the keys that the row fills, each from the column with that role."""
    entry: Entry = {}
    for key in keys:
        cell = reading.cell(row, key, turn)
        if key in ("tags", "offers"):
            entry[key] = items(reading.cells(row, key), partial(name, what=key))
        elif not vocabulary.is_blank(cell):
            entry[key] = name(cell, key) if key == "region" else count(cell, key)
    # A penalty is lost whether or not it is typed with a minus, and 0 is a penalty too.
    penalty = {"penalty": abs(entry["penalty"])} if "penalty" in entry else {}
    return {key: value for key, value in entry.items() if value} | penalty


def count(cell: str, what: str) -> int:
    if not cell:
        raise BadCell(f"the {what} is missing")
    if (found := amount(cell)) is None:
        cause = "a date; format the cell as a number" if _DATE.match(cell) else "not a whole number"
        raise BadCell(f'the {what} "{shortened(cell)}" is {cause}')
    return found


def decimal(cell: str, what: str) -> int | float:
    found = cells.degrees(cell) if what in ("lat", "lon") else cells.number(cell.rstrip("%px "))
    if found is None:
        raise BadCell(
            f'the {what} "{shortened(cell)}" is not a number' if cell else f"the {what} is missing"
        )
    return int(found) if found.is_integer() and not re.search("[.,]", cell) else found


def yes(cell: str, what: str) -> bool:
    """A tick. The column's own word is one too, as "tunnel" is under Tunnel."""
    if (found := vocabulary.flag(cell)) is not None:
        return found
    if vocabulary.names_column(cell, what) or vocabulary.key(cell) == vocabulary.key(what):
        return True
    if vocabulary.means(cell, "ordinary") or (vocabulary.words(cell) and not affirmed(cell)):
        return False
    raise BadCell(f'"{shortened(cell)}" under {what} is neither yes nor no')


def affirmed(cell: str) -> list[str]:
    """The words of a cell, without those in clauses such as "no tunnel" and "ferry: 0"."""
    found = []
    for clause in _CLAUSES.split(cell[:200].replace("w/o", "without")):
        words = vocabulary.words(clause)
        denials = [n for n, word in enumerate(words) if vocabulary.means(word, "not")]
        denials += [0] * bool(re.search(r"^\s*(?:[!¬]|0 +\w)|[✗✘☐❌]|\[ ]", clause))
        if words[1:] and vocabulary.flag(words[-1]) is False and len(words) - 1 not in denials:
            denials.append(len(words) - 1)
        things = sum(bool(vocabulary.meaning(word).roles & _COSTS) for word in words)
        unsure = "?" in clause or any(vocabulary.means(word, "unsure") for word in words)
        if (unsure and things) or len(denials) > 1 or (denials and things > 1):
            raise BadCell(f'"{shortened(cell)}" is not clearly yes or no; write only what holds')
        found += [] if denials else words
    return found


def check_formulas(reading: TableRoles) -> None:
    """Stop at a formula that has no result, in any column that is used."""

    def check(row: Row) -> None:
        for index in sorted(reading.roles):
            if cells.is_failed_formula(row[index]):
                cause = (
                    "was saved without its result; open the workbook in a spreadsheet and save it"
                    if row[index] == cells.NO_VALUE
                    else f"failed with {row[index]}; correct it, or type the value"
                )
                raise BadCell(f"the formula under {reading.table.column_name(index)} {cause}")

    reading.table.each_row(check)


def from_json(cell: str, kind: type) -> Any:
    """The object or list in a cell, or None if it holds something else."""
    if not cell.startswith(("{", "[")) or cell.count("[") + cell.count("{") > 10**5:
        return None
    try:
        value = json.loads(cell)
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, kind) else None


def finished(entry: Entry, model: type[Model], reading: TableRoles, row: Row) -> Entry:
    """The entry with what any row may add, once it is known to be within the format's bounds."""
    _check_overflow(reading, row)
    entry |= optional(reading, row, "tags")
    if yes(reading.cell(row, "fixed"), "fixed"):
        entry["fixed"] = True
    if more := reading.cell(row, "more"):
        if (keys := from_json(more, dict)) is None:
            raise BadCell(f'"{shortened(more)}" is not a JSON object')
        stand_ins = ("to", "points") if "destinations" in keys else ()
        entry = {key: value for key, value in entry.items() if key not in stand_ins} | keys
    try:
        model.model_validate(entry)
    except ValidationError as error:
        first = error.errors()[0]
        what = " ".join(str(step) for step in first["loc"] if isinstance(step, str))
        demand = re.sub(r"^\w+ should", "must", first["msg"])
        for long, short in (
            ("less than or equal to", "at most"),
            ("greater than or equal to", "at least"),
        ):
            demand = demand.replace(long, short)
        value = shortened(str(first["input"]))
        raise BadCell(f'the {what} "{value}" is past a limit: it {demand}') from error
    return entry


def with_pictures_moved(entries: list[Entry], reading: TableRoles, folder: Path) -> list[Entry]:
    """A path in a table starts from the table, and one in a map from the map's `folder`."""
    kind = str(reading.kind)
    return list(moved({kind: entries}, reading.table.path.parent, folder)[kind])


def _check_overflow(reading: TableRoles, row: Row) -> None:
    """A comma that should have been in quotes, as in 2,5, moves every later cell."""
    header = reading.table.header
    if header is None or not reading.table.separator or reading.told:
        return
    for index in range(len(header.cells), len(row.cells)):
        is_data = cells.number(row[index]) is not None or vocabulary.color(row[index])
        if is_data and index not in reading.roles:
            raise BadCell(
                f"the row has {len(row.cells)} cells and the header {len(header.cells)}; put "
                "quotes around a cell that holds a separator, or give every column a heading"
            )
