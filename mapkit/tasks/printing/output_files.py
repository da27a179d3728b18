"""What an export renders, before any of it is written."""

from dataclasses import dataclass, field
from pathlib import Path

from mapkit.documents.errors import MapkitError


class BadRequest(MapkitError):
    """What was asked for makes no sense, whatever the map."""


@dataclass(frozen=True)
class Rendered:
    files: dict[Path, bytes]
    # What the designer should be told.
    notes: list[str] = field(default_factory=list)


def nothing_new(thing: str, path: Path) -> str:
    left = f"; {path} is from an earlier export" if path.is_file() else ""
    return f"no {thing} is new or changed, so nothing was written{left}"
