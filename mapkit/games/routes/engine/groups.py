"""Lists of whole numbers in the form that compiled code reads."""

from array import array
from collections.abc import Iterable, Sequence


def table_of(values: Iterable[int]) -> "array[int]":
    """The values as C ints, with a spare slot, as a compiled view cannot wrap an empty table."""
    return array("i", [*values, 0])


class Groups:
    """Lists packed end to end: group g is items[start[g]] up to items[start[g + 1]]."""

    def __init__(self, groups: Sequence[Sequence[int]]) -> None:
        starts = [0]
        for group in groups:
            starts.append(starts[len(starts) - 1] + len(group))
        self.count = len(groups)
        self.start = table_of(starts)
        self.items = table_of([item for group in groups for item in group])
