"""What a design tool hands back."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.source import Source
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.maps.load import load_source

Json = dict[str, Any]


@dataclass(frozen=True)
class Change:
    what: str
    why: str

    def __str__(self) -> str:
        return f"{self.what}: {self.why}"


@dataclass(frozen=True)
class Proposal:
    # The whole map, as JSON. What the tool did not change is as the designer typed it.
    data: Json
    changes: list[Change]
    summary: list[str]

    def lines(self) -> list[str]:
        return [*map(str, self.changes), *self.summary]


def load_draft(data: Json, path: Path, variants: Sequence[str] = ()) -> LoadedRoutes:
    return load_source(Source.parse(format_json(data), path), variants, draft=True)


def revised(loaded: LoadedRoutes, data: Json) -> LoadedRoutes:
    """Load changed data as a draft, as if it stood in the same file."""
    return load_draft(data, loaded.source.path, loaded.variants)
