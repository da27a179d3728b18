"""How one table is read: what it holds, and the role of each column."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.table import Row, Table, shortened
from mapkit.documents.wording import counted, listed
from mapkit.games.routes.tables.importing.columns.column_guess import Column
from mapkit.games.routes.tables.vocabulary import EXACT, PARTLY, PIECED, Meaning, table_kind

# Two cities and a number, which only the other tables can show to be routes or tickets.
JOURNEYS = "journeys"
UNUSED = "-"
_MOST_LISTED = 12


@dataclass
class TableRoles:
    table: Table
    columns: list[Column]
    # Whether --columns named the roles, so that nothing is worked out.
    told: bool = False
    kind: str | None = None
    roles: dict[int, str] = field(default_factory=dict)
    by_content: set[int] = field(default_factory=set)
    # Why the reading is unclear, and the roles that would settle it.
    doubt: str | None = None
    proposal: dict[int, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, table: Table, told: Sequence[Meaning] | None = None) -> "TableRoles":
        columns = [Column(table, index) for index in range(max(table.width, len(told or ())))]
        for column in columns if told else ():
            column.meaning = (*(told or ()), *[Meaning()] * len(columns))[column.index]
        return cls(table, columns, told is not None)

    @property
    def hint(self) -> str | None:
        """What the table's heading, its sheet or its file says that it holds."""
        table = self.table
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
            self.unclear(f"both {both} could be the {role}")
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

    def unclear(self, cause: str, proposal: dict[int, str] | None = None) -> None:
        self.doubt = self.doubt or cause
        self.proposal |= proposal or {}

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

    def option(self, alone: bool = False) -> str:
        """The --columns that would read the table as proposed."""
        roles = self.roles | self.proposal
        width = max(self.table.width, 1 + max(roles, default=0))
        words = ",".join(roles.get(index, UNUSED) for index in range(width))
        return _option(words if alone else f"{self.table.short_label}={words}")

    def leave_out(self) -> str:
        return _option(f"{self.table.short_label}={UNUSED}")

    def refusal(self, alone: bool) -> MapkitError:
        return self.table.error(
            f"{self.doubt}; name each column, with {UNUSED} for one to leave out, "
            f"such as {self.option(alone)}"
            + ("" if alone or self.kind else f", or leave the table out with {self.leave_out()}")
        )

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


def _option(text: str) -> str:
    return f'--columns "{text}"' if set(text) & set(" #&()'") else f"--columns {text}"


def skipped_rows(table: Table) -> Iterator[str]:
    for row in table.skipped[:_MOST_LISTED]:
        yield f'  skipped {row.place}: "{row}"'
    if rest := table.skipped[_MOST_LISTED:]:
        yield f"  skipped too: {shortened(', '.join(row.place for row in rest), 2000)}"
