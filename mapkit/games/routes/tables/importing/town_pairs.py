"""A table of towns that a draft must join, with or without lengths."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.names import normal, plain, suggestion
from mapkit.documents.tables.table import BadCell, Row, Table, shortened
from mapkit.documents.wording import listed
from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns import fields
from mapkit.games.routes.tables.importing.columns.column_guess import ways_to_split
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles, skipped_rows
from mapkit.games.routes.tables.importing.files.find_files import FoundTables
from mapkit.games.routes.tables.importing.options import Options
from mapkit.games.routes.tables.importing.questions import with_tried_hints
from mapkit.games.routes.tables.vocabulary import is_blank


def read_town_pairs(
    path: Path, towns: Sequence[str], encoding: str | None = None
) -> tuple[list[Entry], list[str]]:
    """One entry for each track, and remarks. A row with more than two towns is a line."""
    known = {plain(town): town for town in towns} | {town: town for town in towns}
    entries, remarks = list[Entry](), list[str]()
    found = with_tried_hints(
        lambda given: FoundTables([path], given.encoding), Options(encoding=encoding)
    )
    for table in found.tables:
        pairs = _PairTable(table, known)
        if pairs.has_ends:
            entries += (entry for row in pairs.table.each_row(pairs.read) for entry in row)
            remarks += pairs.remarks()
    if not entries:
        raise MapkitError(
            f"{path}: no row names two of the towns; give each route a row, such as "
            f"{towns[0]},{towns[1]}"
        )
    return _without_mirrors(entries), remarks


class _PairTable:
    def __init__(self, table: Table, known: Mapping[str, str]) -> None:
        self._known = known
        # A first row that names towns is no header, whatever it looks like.
        if table.header and sum(len(self._towns_in(cell)) for cell in table.header.cells) > 1:
            table = replace(table, rows=[table.header, *table.rows], header=None)
        self.table, self._reading = table, TableRoles.of(table)
        reading = self._reading
        naming = [c for c in reading.columns if any(map(self._towns_in, c.values))]
        self.has_ends = bool(naming)
        headed = reading.free("from", "to")
        mostly = [
            c for c in naming if 2 * sum(map(bool, map(self._towns_in, c.values))) >= len(c.values)
        ]
        reading.assign(headed if len(headed) > 1 else mostly or naming, "from")
        unheaded = [] if table.header else [c for c in reading.unknown() if c.numeric]
        reading.assign((reading.best("length", lambda c: c.numeric) or unheaded)[:1], "length")

    def read(self, row: Row) -> list[Entry]:
        stops = []
        for cell in filter(None, self._reading.cells(row, "from")):
            if not (towns := self._towns_in(cell)):
                hint = suggestion(cell, dict.fromkeys(self._known.values()))
                raise BadCell(f'"{shortened(cell)}" is not among the towns{hint}')
            stops += towns
        if len(stops) < 2 or any(start == end for start, end in pairwise(stops)):
            raise BadCell("a route needs two different towns")
        given: Entry = {}
        if not is_blank(cell := self._reading.cell(row, "length")):
            given["length"] = fields.count(cell, "length")
            if not 1 <= given["length"] <= limits.ROUTE_LENGTH:
                raise BadCell(
                    f"a length is 1 to {limits.ROUTE_LENGTH} train spaces, not {cell}; "
                    "leave it out to have it drafted"
                )
        return [{"from": start, "to": end} | given for start, end in pairwise(stops)]

    def remarks(self) -> list[str]:
        columns, roles = self._reading.columns, self._reading.roles
        unused = [
            self.table.column_name(c.index) for c in columns if c.values and c.index not in roles
        ]
        remarks = [f"only towns and lengths are read, and not {listed(unused, most=8)}"]
        return [*(remarks if unused else ()), *map(str.strip, skipped_rows(self.table))]

    def _towns_in(self, cell: str) -> list[str]:
        for names in ((cell,), *ways_to_split(cell)):
            found = [self._known.get(normal(n)) or self._known.get(plain(n)) for n in names]
            if all(found):
                return [town for town in found if town]
        return []


def _without_mirrors(entries: list[Entry]) -> list[Entry]:
    """A pair that is typed twice is a double, unless it is only listed from both ends."""
    kept: list[Entry] = []
    for entry in entries:
        ends = [(each["from"], each["to"]) for each in kept]
        if (entry["to"], entry["from"]) not in ends and ends.count(
            (entry["from"], entry["to"])
        ) < 2:
            kept.append(entry)
    return kept
