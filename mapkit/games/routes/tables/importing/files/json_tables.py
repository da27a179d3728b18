"""Finds the tables in other people's JSON: lists, objects keyed by name, lists of neighbours."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.findings.finding import JsonPath
from mapkit.documents.tables.delimited import read_delimited
from mapkit.documents.tables.geography import geojson_features, is_geojson
from mapkit.documents.tables.records import Record, is_plain, table_of
from mapkit.documents.tables.table import MOST_TABLES, Table, check_size
from mapkit.documents.wording import listed, shown
from mapkit.games.routes.tables.importing.columns.column_guess import ways_to_split
from mapkit.games.routes.tables.importing.files.contents import Contents
from mapkit.games.routes.tables.importing.files.network_tables import from_features
from mapkit.games.routes.tables.vocabulary import EXACT, meaning, table_kind

_KEY = "key"
# A whole row in one text, as in "Lund, Malmö, 2" or "Lund - Malmö: 2".
_TYPED_ROW = re.compile(r"[^,;|]+(?:[,;|]| -+>? )\D+[,;|: ]\d")
_GEOJSON = ("type", "features", "crs", "bbox")
_MOST_NAMED = 8
_NAMING = ("name", "city", "id")


class JsonTables:
    def __init__(self, path: Path, data: Any) -> None:
        self.path = path
        self.tables: list[Table] = []
        # The places of values that are in no table.
        self.unused: list[str] = []
        self.title: str | None = None
        self._skipped: list[str] = []
        self._faults: list[str] = []
        self._walk(data, ())

    def contents(self) -> Contents:
        unused = listed(map(shown, self.unused), most=_MOST_NAMED)
        lines = [f"{self.path}: not used: {unused}"] if unused else []
        return Contents(self.tables, self._skipped + lines, self._faults, self.title)

    def _walk(self, value: Any, place: JsonPath) -> None:
        if not is_plain(value):
            check_size(str(self.path), len(value))
        if len(self.tables) > MOST_TABLES:
            raise MapkitError(f"{self.path}: is past the limit of {MOST_TABLES} tables")
        if is_geojson(value):
            found = from_features(geojson_features(value, self.path), self.path)
            self.tables += found.sheets
            self._skipped += found.skipped
            self._faults += found.faults
            rest = value.items() if isinstance(value, dict) and "features" in value else ()
            self._walk_each({k: v for k, v in rest if k not in _GEOJSON}, place)
        elif isinstance(value, list):
            self._walk_list(value, place)
        elif isinstance(value, dict):
            self._walk_object(value, place)
        elif len(place) == 1 and isinstance(value, str) and "name" in meaning(str(place[0])).roles:
            self.title = value
        else:
            self.unused.append(_name(place))

    def _walk_list(self, items: list[Any], place: JsonPath) -> None:
        if any(map(_holds_a_map, items)):
            for index, item in enumerate(items):
                self._walk(item, (*place, index))
        elif items and all(
            isinstance(item, str) and _TYPED_ROW.match(item[:500]) for item in items
        ):
            lines = "\n".join(" ".join(item.split()) for item in items)
            self.tables.append(replace(read_delimited(lines, self.path), sheet=_name(place)))
        else:
            self._add([((*place, n), item) for n, item in enumerate(items)], place)

    def _walk_object(self, entries: dict[str, Any], place: JsonPath) -> None:
        if columns := _by_column(entries):
            self._add([((*place, n), record) for n, record in enumerate(columns)], place)
        elif _holds_a_map(entries) or not entries:
            self._walk_each(entries, place)
        elif _lists_neighbours(entries):
            links = (_links(city, value, (*place, city)) for city, value in entries.items())
            self._add_links([link for each in links for link in each], place)
        elif _is_keyed(entries, place):
            self._add([((*place, k), _keyed(k, value)) for k, value in entries.items()], place)
        else:
            self._walk_each(entries, place)

    def _walk_each(self, entries: dict[str, Any], place: JsonPath) -> None:
        for key, value in entries.items():
            self._walk(value, (*place, key))

    def _add(self, records: list[Record], place: JsonPath) -> None:
        """Add a table, and another for the routes or tickets that its cities carry."""
        carried: dict[str, list[Record]] = {}
        bare = []
        for at, record in records:
            record = _with_spaces_counted(_with_ends_named(record))
            keys = _carried_keys(record)
            for key in keys:
                carried.setdefault(key, []).extend(_links(_city(record), record[key], (*at, key)))
            bare.append(
                (at, {k: v for k, v in record.items() if k not in keys} if keys else record)
            )
        self.tables.append(table_of(self.path, _name(place), bare))
        for key, links in carried.items():
            self._add_links(links, (*place, key))

    def _add_links(self, links: list[Record], place: JsonPath) -> None:
        table = table_of(self.path, _name(place), links)
        table.from_both_ends = True
        self.tables.append(table)


def _name(place: JsonPath) -> str:
    return "/".join(map(str, place))


def _holds_a_map(value: Any) -> bool:
    """Whether an object has tables under keys such as "cities" and "routes"."""
    if not isinstance(value, dict):
        return False
    kinds = {
        table_kind(key, exactly=True)
        for key, inner in value.items()
        if not is_plain(inner) and not _is_short_list(inner)
    } - {None}
    # A route may have a list of "tracks", and a city one of "routes".
    named = any(
        meaning(key).roles & {"from", "to", "length", *_NAMING}
        if is_plain(inner)
        else _is_short_list(inner) and meaning(key).roles & {"city", "ends"}
        for key, inner in value.items()
    )
    return bool(kinds) and (not named or {"cities", "routes"} <= kinds) and not _is_city(value)


def _is_city(record: dict[str, Any]) -> bool:
    placed = any(meaning(key).roles & {"x", "lat"} for key in _plain_keys(record))
    return placed or all(map(_is_short_list, (v for k, v in record.items() if table_kind(k))))


def _plain_keys(record: dict[str, Any]) -> list[str]:
    return [key for key, value in record.items() if is_plain(value)]


def _is_short_list(value: Any) -> bool:
    return isinstance(value, list) and 0 < len(value) <= 2 and all(map(is_plain, value))


def _by_column(entries: dict[str, Any]) -> list[dict[str, Any]] | None:
    """The records in {"from": [...], "to": [...]}."""
    lists = list(entries.values())
    if len(lists) < 2 or not all(isinstance(each, list) for each in lists):
        return None
    headed = sum(meaning(key).rank == EXACT for key in entries) > len(lists) / 2
    even = all(len(each) == len(lists[0]) and all(map(is_plain, each)) for each in lists)
    rows = zip(*lists, strict=False)
    return [dict(zip(entries, row, strict=True)) for row in rows] if headed and even else None


def _lists_neighbours(entries: dict[str, Any]) -> bool:
    """Whether the keys come back inside the values, as cities do in lists of neighbours."""
    named = {
        word
        for key, value in entries.items()
        for word in _neighbour_words(value)
        if word != key and word in entries
    }
    return len(named) >= max(1, len(entries) / 3)


def _neighbour_words(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    for item in value if isinstance(value, list) else ():
        parts = item.values() if isinstance(item, dict) else item if isinstance(item, list) else ()
        yield from (part for part in parts if isinstance(part, str))


def _is_keyed(entries: dict[str, Any], place: JsonPath) -> bool:
    """Whether an object is one table, with a row under each key."""
    values = list(entries.values())
    if all(map(is_plain, values)):
        rows = len(values) > 1 or (bool(place) and any(map(ways_to_split, entries)))
        return rows and (not place or table_kind(str(place[-1])) is not None)
    if all(isinstance(value, list) and all(map(is_plain, value)) for value in values):
        return len(values) > 1
    if not all(isinstance(value, dict) for value in values):
        return False
    keys = Counter(key for value in values for key in value)
    shared = max(keys.values(), default=0) > max(1, len(values) / 2)
    nested = any({"cities", "routes"} <= set(map(table_kind, value)) for value in values[:5])
    is_row = any(_plain_keys(value) for value in values[:5])
    return (shared or not keys) and (is_row or not nested)


def _keyed(key: str, value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return {_KEY: key, **value}
    return {_KEY: key, "position" if _is_short_list(value) else "": value}


def _with_ends_named(record: Any) -> Any:
    """In YAML, a row may start with its two cities' whole records, by their aliases."""
    ends = record[:2] if isinstance(record, list) else []
    names = [_city(end, "label") for end in ends if isinstance(end, dict)]
    return [*names, *record[2:]] if len(names) == 2 and None not in names else record


def _with_spaces_counted(record: Any) -> Any:
    """A route may list where each of its spaces is drawn, in place of its length."""
    if not isinstance(record, dict) or not any(map(_says_length, record)):
        return record
    drawn = [
        key
        for key, value in record.items()
        if _says_length(key) and isinstance(value, list) and not any(map(is_plain, value))
    ]
    if not any(meaning(key).roles & {"from", "to", "color"} for key in _plain_keys(record)):
        return record
    said = any(map(_says_length, _plain_keys(record)))
    return record | {key: "…" if said else len(record[key]) for key in drawn}


def _says_length(key: str) -> bool:
    return "length" in meaning(key).roles


def _carried_keys(record: Any) -> list[str]:
    if not isinstance(record, dict) or _city(record) is None:
        return []
    if any(meaning(key).roles & {"from", "to", "length"} for key in record):
        return []
    return [
        key
        for key, value in record.items()
        if table_kind(key) in ("routes", "tickets")
        and not is_plain(value)
        and not (isinstance(value, list) and any(map(is_plain, value)))
    ]


def _city(record: dict[str, Any], *more: str) -> Any:
    for role in (*_NAMING, *more, _KEY):
        for key in _plain_keys(record):
            if role in meaning(key).roles and not meaning(key).numbered:
                return record[key]
    return None


def _links(city: Any, links: Any, place: JsonPath) -> Iterator[Record]:
    if isinstance(links, dict):
        for neighbour, value in links.items():
            tracks = isinstance(value, list) and all(isinstance(each, dict) for each in value)
            for track in value if tracks else [value]:
                rest = track if isinstance(track, dict) else {"": track}
                yield (*place, neighbour), {"from": city, "to": neighbour, **rest}
    for index, link in enumerate(links if isinstance(links, list) else ()):
        rest = link if isinstance(link, dict) else {"": link}
        has_start = any("from" in meaning(key).roles for key in rest)
        yield (*place, index), rest if has_start else {"from": city, **rest}
