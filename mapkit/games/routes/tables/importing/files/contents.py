"""What was found in one file."""

from dataclasses import dataclass, field
from typing import Any

from mapkit.documents.tables.table import Table


@dataclass
class Contents:
    sheets: list[Table] = field(default_factory=list)
    # A line for each part of the file that is in no sheet.
    skipped: list[str] = field(default_factory=list)
    # What keeps its routes from being read, which a reader of only its towns can pass over.
    faults: list[str] = field(default_factory=list)
    # The map's name and its own rules, where the file gives them.
    title: str | None = None
    rules: dict[str, Any] = field(default_factory=dict)
