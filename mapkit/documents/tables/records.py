"""JSON records as a table: each value inside a record gets a column, named by its keys."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from mapkit.documents.findings.finding import JsonPath, pointer_to
from mapkit.documents.tables.cells import text_of
from mapkit.documents.tables.table import Row, Table, check_size

# A list of more values than this, such as the points of a curve, stays in one cell.
_MOST_SPREAD = 12
# In a list, null holds a place: ["red", null] is two tracks.
_NULL_IN_LIST = "null"

# Where it stands, as the keys that lead to it or in words, and the record itself.
Record = tuple[JsonPath | str, Any]


def table_of(path: Path, sheet: str, records: Iterable[Record]) -> Table:
    columns: dict[JsonPath, None] = {}
    flat = []
    for place, record in records:
        cells = dict(_flattened(record, ()))
        columns |= dict.fromkeys(cells)
        flat.append((place if isinstance(place, str) else f"at {pointer_to(place)}", cells))
        check_size(f"{path}:{sheet}" if sheet else str(path), len(flat), len(columns))
    order = sorted(columns) if _positional(columns) else list(columns)
    rows = [Row(place, tuple(cells.get(column, "") for column in order)) for place, cells in flat]
    table = Table(path, [row for row in rows if row.filled], sheet)
    if rows and not _positional(columns):
        table.header = Row(rows[0].place, tuple(map(_heading, order)))
    return table


def is_plain(value: Any) -> bool:
    return not isinstance(value, dict | list)


def _flattened(value: Any, keys: JsonPath) -> Iterator[tuple[JsonPath, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _flattened(inner, (*keys, key))
    elif not isinstance(value, list):
        yield keys, text_of(value).strip()
    elif keys and len(value) > _MOST_SPREAD:
        yield keys, "; ".join(text_of(item) if is_plain(item) else "…" for item in value)
    else:
        for index, item in enumerate(value):
            # The first item shares the column of a value that is not in a list.
            inner = (*keys, index) if index or not keys else keys
            yield from _flattened(_NULL_IN_LIST if item is None and keys else item, inner)


def _positional(columns: Iterable[JsonPath]) -> bool:
    return all(isinstance(step, int) for keys in columns for step in keys)


def _heading(keys: JsonPath) -> str:
    words = [step for step in keys if isinstance(step, str)]
    numbers = [str(step + 1) for step in keys[1:] if isinstance(step, int)]
    return " ".join(words + numbers) if words else ""
