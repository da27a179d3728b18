"""What an import is told, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Options:
    # Each is the text of one --columns, such as "from,to,length" or "cities.txt=name,lat,lon".
    columns: Sequence[str] = ()
    # The colour that each unknown word stands for.
    colors: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    ruleset: str | None = None
    y_axis: Literal["up", "down"] | None = None
    # Those of `columns` that are only being tried, and so settle no doubt.
    on_trial: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Imported:
    data: dict[str, Any]
    # How each file, table and column was read, and what was left out.
    account: list[str]
    # What an update changed.
    changes: list[str] = field(default_factory=list)
