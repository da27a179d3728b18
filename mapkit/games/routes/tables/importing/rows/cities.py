"""The cities of a map: those that tables list, and those that routes imply."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from mapkit.documents.names import closest
from mapkit.documents.tables.cells import as_name, text_of, whole_number
from mapkit.documents.tables.table import BadCell, Row, shortened
from mapkit.games.routes.model.map import City
from mapkit.games.routes.tables.entries import Entry, folded
from mapkit.games.routes.tables.importing.columns import fields
from mapkit.games.routes.tables.importing.columns.column_guess import people, ways_to_split
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.rows.positions import positions, turn_y_downward

_MOST_SUGGESTED = 20


class Cities:
    def __init__(self, spellings: Iterable[str] = ()) -> None:
        self.entries: dict[str, Entry] = {}
        # How each name is written: as the map has it, or else the table of cities, or most rows.
        self._spelling = {folded(name): name for name in spellings}
        self._by_id: dict[str, str] = {}
        self._in_order: list[str] = []
        self._listed = False

    def read(
        self, reading: TableRoles, y_axis: str | None, folder: Path, turnable: bool = True
    ) -> None:
        """`folder` is the map's. `turnable` says whether the command has an option for y."""
        self._listed = True
        entries = reading.table.each_row(lambda row: _city(reading, row))
        entries = fields.with_pictures_moved(entries, reading, folder)
        if reading.has("x", "x_y"):
            turn_y_downward(entries, reading, y_axis, turnable)
        by_row = iter(entries)
        ids: dict[str, list[str]] = {}
        reading.table.each_row(lambda row: self._list(next(by_row), reading, row, ids))

    def _list(self, entry: Entry, reading: TableRoles, row: Row, ids: dict[str, list[str]]) -> None:
        typed, own_ids = entry["name"], reading.cells(row, "id")
        known = self.entries.get(self._spelling.get(folded(typed), ""))
        clashes = [k for k in entry if k != "name" and known and known.get(k, entry[k]) != entry[k]]
        clashes += ["id"] * (ids.setdefault(folded(typed), own_ids) != own_ids)
        exact = "name" in (fields.from_json(reading.cell(row, "more"), dict) or ())
        if clashes and not exact:
            raise BadCell(
                f'"{typed}" is listed twice, with another {clashes[0]}. If it is a country with '
                f'several border ends, call them "{typed} 1" and "{typed} 2", in the routes too, '
                'and list them in a table of countries with the columns "country" and "ends"; '
                "if it is two towns, name them apart; if it is one, correct the row"
            )
        name = typed if exact else self._spelling.setdefault(folded(typed), typed)
        if name in self._in_order and reading.table.rows[0] is not row and known == entry:
            reading.remarks.append(
                f'{row.place} lists "{name}" again; the border ends of countries need a name each'
            )
        self.entries.setdefault(name, {}).update(entry, name=name)
        self._spelling.setdefault(folded(name), name)
        self._in_order.append(name)
        for alias in filter(None, reading.cells(row, "id")):
            if self._by_id.setdefault(_id(alias), name) != name and len(reading.indexes("id")) < 2:
                raise BadCell(f'the id "{alias}" is also that of "{self._by_id[_id(alias)]}"')

    def learn(self, readings: Sequence[TableRoles]) -> None:
        """See how all the routes and tickets name their cities, before any row is read."""
        cells = [
            cell
            for reading in readings
            for row in reading.table.rows
            for cell in (
                *reading.cells(row, "from"),
                *reading.cells(row, "to"),
                *_sure(reading, row),
            )
            if cell
        ]
        typed = Counter(map(as_name, cells))
        if self._in_order and not self._by_id and typed:
            self._number_the_rows(typed, readings[0])
        for name in sorted(typed, key=lambda n: (n.isupper() or n.islower(), -typed[n])):
            if _id(name) not in self._by_id:
                self._spelling.setdefault(folded(name), name)

    def _number_the_rows(self, typed: Iterable[str], reading: TableRoles) -> None:
        numbers = [whole_number(name) for name in typed if folded(name) not in self._spelling]
        if not numbers or None in numbers:
            return
        if sum(name[-1].isdigit() for name in self._in_order) > len(self._in_order) / 2:
            raise reading.table.error(
                f'the cities are given by number, but in "{self._in_order[0]}" the number is part '
                "of the name; put a comma between them"
            )
        if 0 not in numbers and len(self._in_order) not in numbers:
            raise reading.table.error(
                "the cities are given by number, but it is not clear whether the first is 0 or 1; "
                'add a column "id" to the cities'
            )
        first = 0 if 0 in numbers else 1
        reading.by_place = f'{first} is "{self._in_order[0]}"'
        self._by_id = {str(index): name for index, name in enumerate(self._in_order, first)}
        reading.remarks.append(f"cities go by their place in the list: {reading.by_place}")

    def named(self, cell: str, what: str = "city") -> str:
        """The name of the city that a cell refers to, by name, id or number."""
        name = fields.name(cell, what)
        if name in self.entries:
            return name
        if _id(name) in self._by_id:
            return self._by_id[_id(name)]
        if self._by_id and whole_number(name) is not None:
            raise BadCell(f"no city has the number {name}")
        return self._spelling.get(folded(name), name)

    def several(self, cells: Iterable[str]) -> list[str]:
        return fields.items(cells, self.named, whole=self.entries)

    def ends(self, reading: TableRoles, row: Row) -> tuple[str, str]:
        if not reading.has("pair"):
            start, end = reading.cell(row, "from"), reading.cell(row, "to")
            return self.named(start, "first city"), self.named(end, "second city")
        cell = reading.cell(row, "pair")
        ways = ways_to_split(cell)
        known = [sum(folded(end) in self._spelling for end in way) for way in ways]
        likely = [way for way, score in zip(ways, known, strict=True) if score == max(known)]
        if len(likely) != 1:
            raise BadCell(f'"{shortened(cell)}" is not clearly two cities; put " - " between them')
        return self.named(likely[0][0]), self.named(likely[0][1])

    def imply(self, name: str, reading: TableRoles, row: Row) -> None:
        """Add a city that only a route names."""
        if name in self.entries:
            return
        if self._listed:
            few = len(reading.remarks) < _MOST_SUGGESTED
            like = closest(name, self._in_order) if few else None
            reading.remarks.append(
                f'{row.place}: added "{name}", which is not among the cities'
                + (f'; did you mean "{like}"?' if like else "")
            )
        self.entries[name] = {"name": name}


def _id(cell: str) -> str:
    whole = whole_number(cell)
    return folded(cell) if whole is None else text_of(whole)


def _sure(reading: TableRoles, row: Row) -> tuple[str, ...]:
    ways = ways_to_split(reading.cell(row, "pair"))
    return ways[0] if len(ways) == 1 else ()


def _city(reading: TableRoles, row: Row) -> Entry:
    entry: Entry = {"name": fields.name(reading.cell(row, "name"), "name")}
    label = reading.cell(row, "label")
    if label and as_name(label) != entry["name"]:
        entry["label"] = fields.name(label, "label")
    entry |= positions(reading, row)
    if (population := people(reading.cell(row, "population"))) is not None:
        entry["population"] = population
    entry |= {
        k: True for k in ("marked", "capital", "dead_end") if fields.yes(reading.cell(row, k), k)
    }
    entry |= fields.optional(reading, row, "region", "tokens")
    return fields.finished(entry, City, reading, row)
