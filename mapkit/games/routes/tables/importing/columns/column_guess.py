"""What a column looks like, whatever its heading says."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import filterfalse, islice

from mapkit.documents import limits
from mapkit.documents.tables.cells import degrees, number, whole_number
from mapkit.documents.tables.table import Row, Table
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.color_codes import color_of_code

_SAMPLE = 300
# A few bad cells must not hide what a column is: they are reported row by row.
_MOST = 0.6
_COLOR_LIST = re.compile(r"[/,;|+&\n\[\]'\"]")
# "2x red", "red x2", or a program's Color.RED.
_TIMES = re.compile(r"(?=.*[\d.])(?:([1-8]) ?[x×*] ?)?(?:\w+\.)?([^\W\d]+?)(?: ?[x×*] ?([1-8]))?")
_JOURNEY = re.compile(r"\s*(?:<?-+>|[→↔⇄⟷–—]|<>|>)\s*|\s+[-/]+\s+")
_WEAK_JOIN = re.compile(r"-|(?<= )[a-zà]{1,4}(?= )")
_TWO_NUMBERS = re.compile(r"\s*[;/|]\s*|,\s+|(?<=[\dNS])\s+(?=[-\dEW])")


class Column:
    def __init__(self, table: Table, index: int) -> None:
        self.index = index
        self.meaning = vocabulary.meaning(table.heading(index))
        self.cells = [row[index] for row in table.rows[:_SAMPLE]]
        every = (row[index] for row in table.rows)
        self.values = list(islice(filterfalse(vocabulary.is_blank, every), _SAMPLE))

    def mostly(self, test: Callable[[str], object]) -> bool:
        passed = sum(bool(test(value)) for value in self.values)
        return passed > 0 and passed >= _MOST * len(self.values)

    @cached_property
    def full(self) -> bool:
        return sum(map(vocabulary.is_blank, self.cells)) <= (1 - _MOST) * len(self.cells)

    @cached_property
    def numeric(self) -> bool:
        return self.mostly(lambda cell: degrees(cell) is not None or amount(cell) is not None)

    @cached_property
    def amounts(self) -> list[int]:
        return [found for cell in self.values if (found := amount(cell)) is not None]

    def counts_to(self, most: int) -> bool:
        """Whether it holds whole numbers from 0 to `most`."""
        return self.mostly(lambda cell: amount(cell) in range(most + 1))

    @cached_property
    def lengths(self) -> bool:
        return self.full and self.mostly(lambda c: amount(c) in range(1, limits.ROUTE_LENGTH + 1))

    @cached_property
    def colors(self) -> bool:
        # Judged by its different words, so that a few unknown colours do not hide it.
        kinds = set(self.values)
        known = {
            cell
            for cell in kinds
            if any(map(vocabulary.color, color_words(cell))) or color_of_code(cell)
        }
        often = sum(cell in known for cell in self.values) >= 0.5 * len(self.values)
        return bool(known) and (often or 2 * len(known) >= len(kinds)) and not self._only_ticks

    @property
    def _only_ticks(self) -> bool:
        return all(vocabulary.flag(cell) is not None for cell in self.values)

    @cached_property
    def flags(self) -> bool:
        counts = max(self.amounts, default=0) > 1
        return self.mostly(lambda cell: vocabulary.flag(cell) is not None) and not counts

    @property
    def all_no(self) -> bool:
        return all(vocabulary.flag(cell) is False for cell in self.values)

    @cached_property
    def text(self) -> bool:
        return self.mostly(lambda cell: number(cell) is None) and not self.numeric

    @cached_property
    def names(self) -> bool:
        labels = len(set(self.values)) == 1 and vocabulary.table_kind(self.values[0], exactly=True)
        return self.text and self.full and not (self.colors or self.flags or labels)

    @cached_property
    def row_numbers(self) -> bool:
        first = self.amounts[:1]
        counted = list(range(first[0], first[0] + len(self.cells))) if first in ([0], [1]) else []
        return self.index == 0 and len(counted) > 1 and self.amounts == counted

    @cached_property
    def journeys(self) -> bool:
        return self.full and self.mostly(lambda cell: not self.numeric and ways_to_split(cell))

    @cached_property
    def positions(self) -> bool:
        return self.mostly(lambda cell: two_numbers(cell) and number(cell) is None)


@lru_cache(maxsize=2**12)
def amount(cell: str) -> int | None:
    """A whole number, also with its unit: 3, 3.0 or "3 wagons"."""
    if (whole := whole_number(cell)) is not None or not cell[:1].isdigit():
        return whole
    match = re.fullmatch(r"(\d{1,9}) ?([^\W\d]+)\.?", cell)
    units = ("length", "points", "locomotives")
    if match and (
        match[2] in ("p", "x") or any(vocabulary.names_column(match[2], u) for u in units)
    ):
        return int(match[1])
    return None


def people(cell: str) -> int | None:
    """A population, whose commas and points can only part the thousands."""
    grouped = re.fullmatch(r"\d{1,3}(?:[,. ]\d{3})+", cell)
    found = whole_number(re.sub(r"\D", "", cell) if grouped else cell)
    return found if found is not None and 0 <= found <= 10**10 else None


def has_number(row: Row) -> bool:
    return any(
        degrees(cell) is not None or amount(cell) is not None
        for cell in row.cells
        if any(map(str.isdigit, cell[:3]))
    )


def color_words(cell: str) -> list[str]:
    """The colours in a cell such as "red/blue", "red and blue" or "red blue"."""
    found = []
    for part in filter(None, map(str.strip, _COLOR_LIST.split(cell[:200]))):
        if times := _TIMES.fullmatch(part):
            found += [times[2]] * int(times[1] or times[3] or 1)
            continue
        pieces = [word for word in re.split(r"[\s-]+", part) if not vocabulary.means(word, "and")]
        several = len(pieces) > 1 and all(map(vocabulary.color, pieces))
        found += pieces if several and not vocabulary.color(part) else [part]
    return found


def ways_to_split(cell: str) -> list[tuple[str, str]]:
    """Each way to read "Lund - Malmö" as two cities. A hyphen or "to" may be part of a name."""

    def ways(cuts: Iterable[re.Match[str]]) -> list[tuple[str, str]]:
        halves = ((cell[: cut.start()].strip(), cell[cut.end() :].strip()) for cut in cuts)
        return [way for way in halves if all(way)]

    text = cell[:500]
    weak = (
        c for c in _WEAK_JOIN.finditer(text) if c[0] == "-" or vocabulary.names_column(c[0], "to")
    )
    return ways(_JOURNEY.finditer(text)) or ways(weak)


def two_numbers(cell: str) -> tuple[str, str] | None:
    text = cell[:100].strip("()[] ")
    for parts in (_TWO_NUMBERS.split(text), text.split(",")):
        if len(parts) == 2 and all(degrees(part) is not None for part in parts):
            return parts[0], parts[1]
    return None
