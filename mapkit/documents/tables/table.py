"""Rows of text, each of which remembers where it stood."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.cells import is_comment, tidy

# Room for the largest map with each route listed from both ends, and for remarks.
MOST_ROWS = 3 * limits.TRACKS
MOST_TABLES = 200
MOST_COLUMNS = 1_024
MOST_CELLS = 1_100_000
_MOST_ERRORS_SHOWN = 10

T = TypeVar("T")


class BadCell(Exception):
    """Why a row cannot be read. Whoever walks the rows adds the place."""


@dataclass(frozen=True)
class Row:
    place: str
    cells: tuple[str, ...]
    # Whether an empty row stands before this one.
    after_gap: bool = False
    comment: bool = False

    @classmethod
    def typed(cls, number: int, cells: Iterable[str], after_gap: bool) -> "Row":
        """A row as a person typed it, with stray spaces and perhaps a comment mark."""
        typed = list(cells)
        while typed and not typed[-1].strip():
            typed.pop()
        comment = is_comment(next(filter(str.strip, typed), ""))
        return cls(f"row {number}", tuple(map(tidy, typed)), after_gap, comment)

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return shortened(", ".join(self.filled))


@dataclass
class Looks:
    """What a sheet says by other means than its values. A cell is its row's place and a column."""

    struck: set[tuple[str, int]] = field(default_factory=set)
    # The cells whose numbers are shown without decimals.
    whole: set[tuple[str, int]] = field(default_factory=set)
    fills: dict[tuple[str, int], str] = field(default_factory=dict)
    hidden_rows: set[str] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


@dataclass
class Table:
    """A whole sheet as it was read, or one table that was found on it."""

    path: Path
    rows: list[Row]
    # The sheet's name in a workbook, or the keys that lead to the records in JSON.
    sheet: str = ""
    header: Row | None = None
    # The heading above the table, and its number where a sheet holds several.
    title: str = ""
    part: int = 0
    # What separates the cells in a text file.
    separator: str = ""
    # Whether each link may stand twice, once under each of its ends.
    from_both_ends: bool = False
    # Whether it was a chart of cities against cities.
    is_chart: bool = False
    # Rows in and around it that hold no data: titles, comments and totals.
    skipped: list[Row] = field(default_factory=list)
    # What a reader should know about how it was read.
    remarks: list[str] = field(default_factory=list)
    # The columns in these are the whole sheet's.
    looks: Looks = field(default_factory=Looks)
    # The place and text of each cell that is struck out in a row that is not.
    struck: set[tuple[str, str]] = field(default_factory=set)
    # What it holds, and which way its y grows, where its file's format says so.
    holds: str | None = None
    y_axis: Literal["up", "down"] | None = None

    @property
    def label(self) -> str:
        return str(self.path).removesuffix(self.path.name) + self.short_label

    @property
    def short_label(self) -> str:
        sheet = f":{shortened(self.sheet)}" if self.sheet else ""
        return f"{self.path.name}{sheet}{f'#{self.part}' if self.part else ''}"

    @property
    def width(self) -> int:
        rows = [self.header, *self.rows] if self.header else self.rows
        return max((len(row.cells) for row in rows), default=0)

    def heading(self, column: int) -> str:
        return self.header[column] if self.header else ""

    def column_name(self, column: int) -> str:
        heading = self.heading(column)
        return f'"{shortened(heading)}"' if heading else f"column {column + 1}"

    def values(self, column: int) -> list[str]:
        return [row[column] for row in self.rows if row[column]]

    def error(self, message: str, row: Row | None = None) -> MapkitError:
        """A refusal at a row, or at the top of the table."""
        row = row or self.header or next(iter(self.rows), None)
        return MapkitError(f"{self.label}{f', {row.place}' if row else ''}: {message}")

    def each_row(self, read: Callable[[Row], T]) -> list[T]:
        """Read every row, or name those that cannot be read, so that one run shows them."""
        results, errors = [], []
        for row in self.rows:
            try:
                results.append(read(row))
            except BadCell as cause:
                errors.append(str(self.error(str(cause), row)))
        if (more := len(errors) - _MOST_ERRORS_SHOWN) > 0:
            errors[_MOST_ERRORS_SHOWN:] = [f"{self.label}: and {more} more rows"]
        if errors:
            raise MapkitError("\n".join(errors))
        return results


def shortened(text: str, most: int = 60) -> str:
    """Text from a file as part of one line of a message, with nothing that steers a terminal."""
    line = " ".join(text[: 4 * most].split())
    line = "".join(letter if letter.isprintable() else "\ufffd" for letter in line)
    return line if len(line) <= most else line[: most - 1] + "…"


def check_size(label: str, rows: int, columns: int = 1) -> None:
    if limit := past_a_limit(rows, columns):
        raise MapkitError(f"{label}: is {limit}")


def past_a_limit(rows: int, columns: int) -> str | None:
    if rows > MOST_ROWS:
        return (
            f"past the limit of {MOST_ROWS:,} rows; a map has at most "
            f"{limits.CITIES:,} cities, {limits.TRACKS:,} tracks and {limits.TICKETS:,} tickets"
        )
    if columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        return f"past the limit of {MOST_COLUMNS:,} columns or {MOST_CELLS:,} cells"
    return None
