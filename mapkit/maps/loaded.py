"""A map that has been read and checked, with the rules in force."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from mapkit.documents.errors import MapkitError
from mapkit.documents.findings.finding import Finding
from mapkit.documents.json.source import Source
from mapkit.maps.family import Family, MapT, RulesT

if TYPE_CHECKING:
    from mapkit.play.protocols import Game


@dataclass(frozen=True)
class Loaded(Generic[MapT, RulesT]):
    family: Family[MapT, RulesT]
    # The file as typed. Tools that change a map edit a copy of `source.data`, so nothing is lost.
    source: Source
    map: MapT
    # The settings for each player count, the lowest first: as models, and as resolved JSON.
    rules: Mapping[int, RulesT]
    rules_json: Mapping[int, dict[str, Any]]
    variants: tuple[str, ...]
    # Each variant on offer, with its description.
    offered_variants: Mapping[str, Any]
    findings: tuple[Finding, ...]

    @property
    def folder(self) -> Path:
        return self.source.path.parent

    @property
    def player_counts(self) -> list[int]:
        return list(self.rules)

    def game(self, players: int) -> "Game":
        if players not in self.rules:
            low, high = min(self.rules), max(self.rules)
            counts = f"{low} to {high}" if low < high else str(low)
            raise MapkitError(f"{self.source.path}: is for {counts} players, not {players}")
        return self.family.game(self.map, self.rules[players], players)
