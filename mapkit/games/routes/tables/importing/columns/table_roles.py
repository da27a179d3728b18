"""How one table is read: what it holds, and the role of each column."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from mapkit.documents.tables.table import Row, Table, shortened
from mapkit.documents.wording import counted, listed
from mapkit.games.routes.tables.importing.columns.column_guess import Column
from mapkit.games.routes.tables.importing.questions import Hint, Question
from mapkit.games.routes.tables.vocabulary import EXACT, PARTLY, PIECED, Meaning, table_kind

# Two cities and a number, which only the other tables can show to be routes or tickets.
JOURNEYS = "journeys"
# What a table holds that is read only when --columns names it.
SPARE = "spare"
UNUSED = "-"
_MOST_LISTED = 12
_HEADINGS = "head each column with what it holds, such as From, To, Length, Points, Name or Lat"
_WORKED_OUT = {
    "length": "to read routes, with lengths worked out from the cities' positions",
    "points": "to read tickets that are worth their shortest paths",
}
_NOUNS = {
    "from": "the first city",
    "to": "the second city",
    "lat": "the latitude",
    "lon": "the longitude",
    "x": "x in a drawing",
    "y": "y",
    "id": "a code",
    "copies": "the number of copies",
    "pair": "both cities",
    "color": "a colour",
    "points": "a ticket's points",
    "route_points": "the points for the route's length",
    "tracks": "the number of tracks",
    "long": "yes for a long ticket",
    "tunnel": "yes for a tunnel",
    "ferry": "yes for a ferry",
}


# The roles that some columns would have in another reading.
Way = dict[int, str]


@dataclass(frozen=True)
class Told:
    """What --columns says of a table, now or at an earlier import."""

    words: list[str]
    meanings: list[Meaning]
    option: str = ""
    on_trial: bool = False


@dataclass
class Doubt:
    cause: str
    ways: Sequence[Way]
    cure: str
    # Where the reading may be right after all, the case in which it is.
    right_if: str


@dataclass
class TableRoles:
    table: Table
    columns: list[Column]
    # Where --columns named the roles, none is guessed.
    told: Told | None = None
    kind: str | None = None
    roles: dict[int, str] = field(default_factory=dict)
    by_content: set[int] = field(default_factory=set)
    # Where its cities go by their place in the list of cities, how the count starts.
    by_place: str = ""
    doubts: list[Doubt] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, table: Table, told: Told | None = None) -> "TableRoles":
        meanings = told.meanings if told else []
        columns = [Column(table, index) for index in range(max(table.width, len(meanings)))]
        for column in columns if told else ():
            column.meaning = (*meanings, *[Meaning()] * len(columns))[column.index]
        return cls(table, columns, told)

    @property
    def doubt(self) -> bool:
        return bool(self.doubts)

    @property
    def trusted(self) -> bool:
        """Whether the designer has said what the columns hold, which settles doubts about them."""
        return self.told is not None and not self.told.on_trial

    @property
    def left_out(self) -> bool:
        return self.told is not None and all(m.roles == {"unused"} for m in self.told.meanings)

    @property
    def hint(self) -> str | None:
        """What the table's heading, its sheet or its file says that it holds."""
        table = self.table
        if table.holds:
            return table.holds
        around = [*reversed(table.sheet.split("/")), table.path.stem]
        names = [table.title, *([] if table.part else around)]
        return next(filter(None, map(table_kind, names)), None)

    def free(self, *roles: str, rank: int = PARTLY) -> list[Column]:
        """The columns without a role yet whose heading may mean one of `roles`."""
        return [
            column
            for column in self.columns
            if column.index not in self.roles
            and column.meaning.roles.intersection(roles)
            and column.meaning.rank <= rank
        ]

    def unknown(self) -> list[Column]:
        """The columns with something in them that neither a role nor their heading explains."""
        return [
            column
            for column in self.columns
            if column.index not in self.roles and column.values and not self.told
            if column.meaning.roles <= {"pair"}
            or ("points" in column.meaning.roles and column.names)
        ]

    def best(self, sense: str, fits: Callable[[Column], bool]) -> list[Column]:
        """The columns whose heading means `sense` most clearly, those that fit first."""

        def merit(column: Column) -> tuple[bool, int, bool]:
            vague = "number" in column.meaning.roles and sense != "number"
            return not fits(column), column.meaning.rank, vague

        found = [c for c in self.free(sense) if fits(c) or c.meaning.rank <= PIECED]
        top = min(map(merit, found), default=None)
        return [column for column in found if merit(column) == top]

    def take(self, role: str, fits: Callable[[Column], bool]) -> bool:
        """Give a role to the one column whose heading means it."""
        found = self.best(role, fits)
        rivals = [c for c in found[1:] if c.values and c.cells != found[0].cells]
        if rivals:
            both = " and ".join(self.table.column_name(c.index) for c in (found[0], rivals[0]))
            other = {found[0].index: UNUSED, rivals[0].index: role}
            self.unclear(f"both {both} could be the {role}", {found[0].index: role}, other)
        self.assign(found[:1], role)
        return bool(found)

    def take_list(self, role: str) -> None:
        """A list stands in one column, or in a series such as "Tag 1" and "Tag 2"."""
        self.assign(self.free(role, rank=EXACT), role)

    def assign(self, columns: Sequence[Column], role: str, *, by_content: bool = False) -> None:
        for column in columns:
            self.roles[column.index] = role
            if by_content:
                self.by_content.add(column.index)

    def unclear(self, cause: str, *ways: Way, cure: str = "", right_if: str = "") -> None:
        """Note a doubt, with the ways in which it could be settled, the likeliest first."""
        self.doubts.append(Doubt(cause, ways, cure, right_if))

    def remark_once(self, remark: str) -> None:
        if remark not in self.remarks:
            self.remarks.append(remark)

    def indexes(self, role: str) -> list[int]:
        if role not in self.roles.values():
            return []
        return sorted(index for index, taken in self.roles.items() if taken == role)

    def has(self, *roles: str) -> bool:
        return any(role in roles for role in self.roles.values())

    def cells(self, row: Row, role: str) -> list[str]:
        return [row[index] for index in self.indexes(role)]

    def cell(self, row: Row, role: str, turn: int = 0) -> str:
        """The cell with a role. In a series, a later cell that is empty repeats the first."""
        cells = self.cells(row, role)
        return (cells[turn] if turn < len(cells) else "") or next(iter(cells), "")

    def question(self, alone: bool) -> Question:
        """The first doubt. As --columns settles them all, each hint also answers the others."""
        first, *later = self.doubts

        def with_the_rest(way: Way) -> Way:
            for doubt in later:
                taken = set((self.roles | way).values()) - {"color", UNUSED}
                free = (other for other in doubt.ways if not taken & set(other.values()))
                way = next(free, {}) | way
            return way

        hints = [self.hint_for(with_the_rest(way), alone) for way in first.ways]
        if first.right_if:
            as_it_is = self.hint_for(with_the_rest({}), alone)
            hints.append(replace(as_it_is, when=f"if {first.right_if}", confirms=True))
        if not (alone or self.told or self.has("length", "points", "name")):
            hints.append(self.leaving_out())
        causes = "; ".join(dict.fromkeys(doubt.cause for doubt in self.doubts[:3]))
        cure = first.cure or ("" if self.told else _HEADINGS)
        on_trial = self.told is not None and self.told.on_trial
        return Question(self.table.error(causes), [] if on_trial else hints, cure)

    def hint_for(self, way: Way, alone: bool = False) -> Hint:
        """The --columns that reads the table in another way."""
        roles = self.roles | way
        width = max(self.table.width, 1 + max(roles, default=0))
        words = ",".join(roles.get(index, UNUSED) for index in range(width))
        typed = {n: self.table.column_name(n) for n in sorted(way) if n < self.table.width}
        given = [f"{name} is {_noun(way[n])}" for n, name in typed.items() if way[n] != UNUSED]
        dropped = [name for n, name in typed.items() if way[n] == UNUSED]
        when = [f"if {listed(given)}"] if given else []
        when += [_WORKED_OUT[r] for n, r in way.items() if n not in typed and r in _WORKED_OUT]
        when += [f"{'leaving' if when else 'to leave'} out {listed(dropped)}"] if dropped else []
        return Hint(
            ", ".join(when),
            words if alone else f"{self.table.short_label}={words}",
            replaces=self.told.option if self.told else "",
        )

    def leaving_out(self) -> Hint:
        return Hint(f"to leave out {self.table.short_label}", f"{self.table.short_label}={UNUSED}")

    def account(self) -> Iterator[str]:
        table = self.table
        kind = (self.kind or "").replace("_", " ")
        about = [counted(len(table.rows), "row"), *table.remarks]
        yield f"{table.label}: {kind} ({'; '.join(about)}{'' if table.header else '; no header'})"
        for index, role in sorted(self.roles.items()):
            how = " (by its content)" if index in self.by_content and table.header else ""
            yield f"  {table.column_name(index)}: {role}{how}"
        unused = [
            table.column_name(index)
            for index in range(table.width)
            if index not in self.roles and (table.heading(index) or table.values(index))
        ]
        if unused:
            yield f"  not used: {listed(unused, most=4 * _MOST_LISTED)}"
        yield from (f"  {remark}" for remark in self.remarks)
        yield from skipped_rows(table)


def _noun(role: str) -> str:
    return _NOUNS.get(role, f"the {role.replace('_', ' ')}")


def skipped_rows(table: Table) -> Iterator[str]:
    for row in table.skipped[:_MOST_LISTED]:
        yield f'  skipped {row.place}: "{row}"'
    if rest := table.skipped[_MOST_LISTED:]:
        yield f"  skipped too: {shortened(', '.join(row.place for row in rest), 2000)}"
