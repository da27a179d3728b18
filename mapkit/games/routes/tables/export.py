"""A map as tables that import back to the same map."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from mapkit.documents.json.editing import moved
from mapkit.documents.json.formatting import one_line
from mapkit.documents.json.source import Source
from mapkit.documents.tables.cells import as_name, guarded, tidy
from mapkit.documents.tables.saving import LONGEST_CELL, Cell, Grid, table_files
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.entries import LISTS, Entry, folded, is_typable

# The keys of an entry that no column holds stand together in this one.
_MORE = "more (JSON)"
_CITY_COLUMNS = {
    "sketch": ("sketch x", "sketch y"),
    "x": ("board x",),
    "y": ("board y",),
    "label_offset": ("label offset x", "label offset y"),
    "dead_end": ("dead end",),
}
_CITY_KEYS = ("name", "label", "lat", "lon", "sketch", "x", "y", "label_offset")
_ROUTE_KEYS = ("from", "to", "length", "color", "locomotives", "special")
_TICKET_KEYS = ("from", "to", "points", "destinations", "deck", "problem")
# For each table: the keys that have columns, and how many of the first are always written.
_TABLES = {
    "cities": (
        (
            *_CITY_KEYS,
            "marked",
            "capital",
            "dead_end",
            "region",
            "population",
            "tokens",
            "tags",
            "fixed",
        ),
        1,
    ),
    "routes": ((*_ROUTE_KEYS, "amount", "offers", "tags", "id", "bend", "fixed"), 6),
    "tickets": ((*_TICKET_KEYS, "via", "penalty", "tags", "fixed"), 3),
    "bonus_lines": (("name", "via", "awards", "color"), 3),
    "countries": (("name", "ends"), 2),
    "districts": (("name", "cities", "points"), 3),
}
_GROUP_HEADINGS = {"bonus_lines": "bonus line", "countries": "country", "districts": "district"}


def export_tables(source: Source, path: Path) -> dict[Path, bytes]:
    folder = path if path.is_dir() or not path.suffix else path.parent
    tables = tables_of(moved(source.data, source.folder, folder))
    empty = {_name(kind): _grid(kind, [], bool) for kind in _TABLES if _name(kind) not in tables}
    return table_files(tables, path, empty)


def _name(kind: str) -> str:
    return kind.replace("_", " ")


def tables_of(data: dict[str, Any]) -> dict[str, Grid]:
    names = Counter(folded(city["name"]) for city in data["cities"])

    def survives(text: str) -> bool:
        """Whether a name comes back from a cell as it is."""
        return as_name(text) == text and names[folded(text)] < 2 and _is_plain_data(text)

    tables: dict[str, Grid] = {}
    for kind in _TABLES:
        if data.get(kind) or kind in ("cities", "routes", "tickets"):
            tables[_name(kind)] = _grid(kind, data.get(kind, []), survives)
    return tables | {"map": [["setting", "value"], *_settings(data)]}


def _is_plain_data(text: str) -> bool:
    """Whether a text in a cell is never taken for a header, a title, a total or a ruled line."""
    heading, first_words = vocabulary.meaning(text), vocabulary.words(text)[:1]
    if heading.roles and heading.rank < vocabulary.PARTLY and not heading.numbered:
        return False
    if any(vocabulary.means(start, "total") for start in (text, *first_words)):
        return False
    comes_back = tidy(guarded(text)) == text and not text.startswith(('"', '="', "{"))
    return (
        comes_back and any(map(str.isalpha, text)) and not vocabulary.table_kind(text, exactly=True)
    )


def _grid(kind: str, entries: list[Entry], survives: Callable[[str], bool]) -> Grid:
    keys, always = _TABLES[kind]
    rows = [_row(kind, entry, survives) for entry in entries]
    used = dict.fromkeys(heading for row in rows for heading in row)
    order = [heading for key in keys for heading in _headings(kind, key)]
    header = [h for place, h in enumerate([*order, _MORE]) if place < always or h in used]
    return [header, *([row.get(heading, "") for heading in header] for row in rows)]


def _headings(kind: str, key: str) -> tuple[str, ...]:
    if key == "destinations":
        return tuple(f"{word} {turn}" for turn in range(2, 14) for word in ("to", "points"))
    if key == "name":
        return (_GROUP_HEADINGS.get(kind, key),)
    return _CITY_COLUMNS.get(key, (key,))


def _row(kind: str, entry: Entry, survives: Callable[[str], bool]) -> dict[str, Cell]:
    row: dict[str, Cell] = {}
    more = {key: value for key, value in entry.items() if key not in _TABLES[kind][0]}
    for key in (key for key in _TABLES[kind][0] if entry.get(key) not in (None, "", [])):
        value = entry[key]
        row |= _cells(kind, key, value)
        if not _comes_back(key, entry, survives):
            more[key] = value
    for pair in (("lat", "lon"), ("x", "y")):
        # A draft may have half a position, which the columns do not allow.
        if len(half := [key for key in pair if entry.get(key) is not None]) == 1:
            more[half[0]] = row.pop(_headings(kind, half[0])[0])
    return row | ({_MORE: one_line(more)} if more else {})


def _cells(kind: str, key: str, value: Any) -> dict[str, Cell]:
    headings = _headings(kind, key)
    if key == "destinations":
        spread = [cell for goal in value for cell in (_cell(goal["to"]), goal["points"])]
        return dict(zip(("to", "points", *headings), spread, strict=False))
    if len(headings) > 1:
        return dict(zip(headings, value, strict=True))
    if isinstance(value, bool):
        return {headings[0]: "yes"} if value else {}
    if isinstance(value, list):
        plain = len(value) > 1 and not any(
            set(str(item)) & set(";[") or not is_typable(str(item)) for item in value
        )
        return {
            headings[0]: "; ".join(map(str, value)) if plain or _lone(value) else one_line(value)
        }
    if isinstance(value, dict):
        return {headings[0]: one_line(value)}
    return {headings[0]: value if key == "problem" else _cell(value)}


def _cell(value: Cell) -> Cell:
    """A name that a cell cannot hold as it is stands as a JSON list of one."""
    return one_line([value]) if isinstance(value, str) and not is_typable(value) else value


def _lone(items: list[Any]) -> bool:
    return (
        len(items) == 1 and str(items[0]).replace(" ", "").isalnum() and is_typable(str(items[0]))
    )


def _comes_back(key: str, entry: Entry, survives: Callable[[str], bool]) -> bool:
    value = entry[key]
    if key in ("color", "special", "deck", "region", "tags", "offers"):
        return True
    if key == "problem":
        return not isinstance(value, str) or _is_plain_data(value)
    if key == "label" and value == entry["name"]:
        return False
    if key == "destinations":
        return all(goal.keys() == {"to", "points"} and survives(goal["to"]) for goal in value)
    items = value if isinstance(value, list) else [value]
    return all(survives(item) for item in items if isinstance(item, str))


def _settings(data: dict[str, Any]) -> Iterator[list[Cell]]:
    for key, value in data.items():
        if key in (*LISTS, "$schema", "format", "game") or value is None:
            continue
        plain = key in ("name", "ruleset", "notes") and isinstance(value, str)
        if plain and value.isprintable() and value[:1].isalnum() and value == value.strip():
            text = value
        else:
            text = one_line(value)
        if len(text) > LONGEST_CELL:
            # A long value runs on in the next cells, whose edges would lose a space.
            text = json.dumps(value, separators=(",", ":")).replace(" ", "\\u0020")
        step = LONGEST_CELL - 1
        yield [key, *(text[start : start + step] for start in range(0, len(text), step))]
