"""Rows of routes as tracks, one for each side of a double."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from mapkit.documents.tables.table import BadCell, Row, shortened
from mapkit.documents.wording import counted, listed
from mapkit.games.routes.model.map import Route
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.entries import Entry
from mapkit.games.routes.tables.importing.columns import fields
from mapkit.games.routes.tables.importing.columns.column_guess import amount
from mapkit.games.routes.tables.importing.columns.table_roles import TableRoles
from mapkit.games.routes.tables.importing.rows.cities import Cities
from mapkit.games.routes.tables.importing.rows.colors import Palette
from mapkit.games.routes.tables.importing.rows.worked_out import Ruler
from mapkit.games.routes.tables.importing.ruleset_words import RulesetWords

TUNNEL = "tunnel"
_MOST_TRACKS_IN_A_ROW = 8
# The locomotives of a ferry that does not say how many.
_UNCOUNTED = -1


@dataclass
class _Stretch:
    """What one row says."""

    row: Row
    ends: tuple[str, str]
    colors: list[str]
    # How many tracks the row says that its cities have, if it says so.
    count: int | None
    # None until it is worked out.
    length: int | None


class RouteReader:
    def __init__(self, cities: Cities, palette: Palette, words: RulesetWords, ruler: Ruler) -> None:
        self._cities, self._palette, self._ruler = cities, palette, ruler
        self._specials = words.specials
        self._scoring = {points: length for length, points in words.route_points.items()}

    def read(self, reading: TableRoles) -> list[Entry]:
        numbers = [*reading.indexes("length"), *reading.indexes("route_points")]
        if (
            reading.table.rows
            and not any(map(reading.table.values, numbers))
            and self._ruler.is_empty
        ):
            raise reading.table.error(
                "the length is missing in every row; add a column Length, or a table of the "
                "cities' positions to work it out from"
            )
        self._palette.check(reading)
        stretches = reading.table.each_row(lambda row: self._stretch(reading, row))
        stretches = _without_mirrors(stretches, reading)
        _count_twins_once(stretches, reading)
        self._measure(stretches, reading)
        left = {id(stretch.row): stretch for stretch in stretches}
        rows = reading.table.each_row(
            lambda row: self._tracks(left[id(row)], reading) if id(row) in left else []
        )
        if doubles := sum(len(tracks) > 1 for tracks in rows):
            reading.remarks.append(f"{counted(doubles, 'row')} with more than one track")
        return [track for tracks in rows for track in tracks]

    def _stretch(self, reading: TableRoles, row: Row) -> _Stretch:
        ends = self._cities.ends(reading, row)
        if (length := self._length(reading, row)) is None:
            self._ruler.check(ends)
        for city in ends:
            self._cities.imply(city, reading, row)
        return _Stretch(row, ends, self._palette.of(reading, row), _count(reading, row), length)

    def _length(self, reading: TableRoles, row: Row) -> int | None:
        if cell := reading.cell(row, "route_points"):
            if (length := self._scoring.get(fields.count(cell, "number of points"))) is None:
                raise BadCell(f"no length scores {shortened(cell)} points")
            return length
        if cell := reading.cell(row, "length"):
            return fields.count(cell, "length")
        if any(row[column.index] for column in reading.free("points")):
            raise BadCell("the length is missing; if this is a ticket, put it in a table of those")
        return None

    def _measure(self, stretches: list[_Stretch], reading: TableRoles) -> None:
        if lacking := [stretch for stretch in stretches if stretch.length is None]:
            given = {frozenset(s.ends): s.length for s in stretches if s.length is not None}
            lengths = self._ruler.lengths([frozenset(s.ends) for s in lacking], given)
            for stretch in lacking:
                stretch.length = lengths[frozenset(stretch.ends)]
            found = listed((f"{'-'.join(s.ends)} {s.length}" for s in lacking), most=8)
            reading.remarks.append(
                f"{counted(len(lacking), 'length')} worked out from the cities' positions, "
                f"unless the route has one already: {found}"
            )

    def _tracks(self, stretch: _Stretch, reading: TableRoles) -> list[Entry]:
        colors, row = stretch.colors, stretch.row
        count = stretch.count or max(1, len(colors))
        if len(colors) not in (0, 1, count) or count > _MOST_TRACKS_IN_A_ROW:
            raise BadCell(
                f"the row has {counted(len(colors), 'colour')} for {counted(count, 'track')}"
            )
        tracks = []
        for turn in range(count):
            track: Entry = dict(zip(("from", "to"), stretch.ends, strict=True))
            own = reading.cell(row, "length", turn)
            track["length"] = fields.count(own, "length") if own else stretch.length
            if colors:
                track["color"] = colors[turn % len(colors)]
            track |= self._costs(reading, row, turn)
            track |= fields.optional(reading, row, "amount", "offers", turn=turn)
            if name := reading.cell(row, "id"):
                track["id"] = fields.name(f"{name}-{turn + 1}" if count > 1 else name, "id")
            if bend := reading.cell(row, "bend"):
                track["bend"] = fields.decimal(bend, "bend")
            tracks.append(fields.finished(track, Route, reading, row))
        return tracks

    def _costs(self, reading: TableRoles, row: Row, turn: int) -> Entry:
        types = fields.affirmed(reading.cell(row, "type"))
        special = reading.cell(row, "special")
        specials = {found for word in types if (found := self._known_special(word))}
        specials |= self._special(special)
        for role in {TUNNEL, *self._specials.values()}:
            if fields.yes(reading.cell(row, role, turn), role):
                specials.add(role)
        if len(specials) > 1:
            raise BadCell(f"a track has one special cost, not {listed(sorted(specials))}")
        ferry = self._ferry(special) or self._ferry(reading.cell(row, "type"))
        self._mention_unknown_type(reading, reading.cell(row, "type"))
        costs = {
            "locomotives": _locomotives(reading, row, turn, ferry),
            "special": min(specials, default=None),
        }
        return {name: cost for name, cost in costs.items() if cost}

    def _mention_unknown_type(self, reading: TableRoles, cell: str) -> None:
        known = any(
            self._known_special(word)
            or _names_ferry(word)
            or any(vocabulary.means(word, sense) for sense in ("ordinary", "single", "double"))
            for word in vocabulary.words(cell)
        )
        if not known and vocabulary.flag(cell) is not False and fields.affirmed(cell):
            reading.remark_once(f'the type "{shortened(cell)}" is read as an ordinary route')

    def _ferry(self, cell: str) -> int:
        """The locomotives that "ferry" or "ferry (2)" asks for; none if it is no ferry."""
        parts = fields.affirmed(cell)
        if not any(_names_ferry(word) and not self._known_special(word) for word in parts):
            return 0
        return next((int(word) for word in parts if word.isdecimal()), _UNCOUNTED)

    def _known_special(self, word: str) -> str | None:
        tunnel = TUNNEL if vocabulary.names_column(word, TUNNEL) else None
        return self._specials.get(vocabulary.key(word), tunnel)

    def _special(self, cell: str) -> set[str]:
        if known := self._known_special(cell):
            return {known}
        plain = vocabulary.flag(cell) is False or vocabulary.means(cell, "ordinary")
        plain = plain or (bool(vocabulary.words(cell)) and not fields.affirmed(cell))
        return set() if plain or self._ferry(cell) else {fields.name(cell, "special cost")}


def _names_ferry(word: str) -> bool:
    return vocabulary.names_column(word, "ferry")


def _locomotives(reading: TableRoles, row: Row, turn: int, ferry: int) -> int:
    for role in ("locomotives", "ferry"):
        cell = reading.cell(row, role, turn)
        if vocabulary.words(cell) and not fields.affirmed(cell):
            continue
        if counted_here := amount(cell):
            return counted_here
        if amount(cell) is None and vocabulary.flag(cell) is None and not _names_ferry(cell):
            fields.count(cell, "number of locomotives")
        if not ferry and amount(cell) is None and fields.yes(cell, "ferry"):
            ferry = _UNCOUNTED
    if ferry != _UNCOUNTED:
        return ferry
    reading.remark_once("a ferry with no number of locomotives takes 1")
    return 1


def _count(reading: TableRoles, row: Row) -> int | None:
    if any(vocabulary.means(word, "double") for word in fields.affirmed(reading.cell(row, "type"))):
        return 2
    if not (cell := reading.cell(row, "tracks")):
        return None
    column = reading.columns[reading.indexes("tracks")[0]]
    heading = vocabulary.words(reading.table.heading(column.index))
    ticks = any(vocabulary.means(word, "double") for word in heading) or 0 in column.amounts
    if (number := amount(cell)) is not None and (max(column.amounts, default=0) > 1 or not ticks):
        return number if number > 0 else None
    if vocabulary.means(cell, "single"):
        return 1
    return 2 if vocabulary.means(cell, "double") or fields.yes(cell, "tracks") else None


def _without_mirrors(stretches: list[_Stretch], reading: TableRoles) -> list[_Stretch]:
    """A list of neighbours has each route twice, once from each end."""
    waiting: dict[object, int] = defaultdict(int)
    kept = []
    for stretch in stretches:
        start, end = stretch.ends
        facts = (stretch.length, tuple(sorted(stretch.colors)))
        if start != end and waiting[end, start, facts]:
            waiting[end, start, facts] -= 1
        else:
            waiting[start, end, facts] += 1
            kept.append(stretch)
    mirrors = len(stretches) - len(kept)
    usually = mirrors >= max(3, 0.8 * len(kept)) or (
        reading.table.holds and mirrors == len(kept) > 1
    )
    if not mirrors or not (reading.table.from_both_ends or usually):
        return stretches
    _check_mirrors_agree(kept, reading)
    reading.remarks.append(f"routes are listed from both ends: {mirrors} rows repeat another")
    return kept


def _check_mirrors_agree(kept: list[_Stretch], reading: TableRoles) -> None:
    lengths = {stretch.ends: stretch.length for stretch in kept}
    for stretch in kept:
        start, end = stretch.ends
        if start != end and (back := lengths.get((end, start), stretch.length)) != stretch.length:
            cause = f"{start}-{end} has the length {stretch.length}, but {end}-{start} has {back}"
            raise reading.table.error(f"{cause}; correct one of them", stretch.row)


def _count_twins_once(stretches: list[_Stretch], reading: TableRoles) -> None:
    """A row that is marked as double may be one of its two rows."""
    rows_of = Counter(frozenset(stretch.ends) for stretch in stretches)
    marked = [s for s in stretches if s.count and s.count > 1 and len(s.colors) < 2]
    twins = [stretch for stretch in marked if rows_of[frozenset(stretch.ends)] > 1]
    for stretch in twins:
        stretch.count = None
    if twins:
        reading.remarks.append("the doubles have a row for each track already")
    for stretch in marked if twins else ():
        if stretch.count:
            reading.remarks.append(f"{stretch.row.place} has no twin, so it is both tracks")
