"""What a family of games offers to commands, and a loaded map, which knows its family."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from mapkit.documents.errors import MapkitError
from mapkit.documents.findings.finding import Fault, Finding
from mapkit.documents.json.source import Source
from mapkit.documents.model import MapFile, Settings

if TYPE_CHECKING:
    from mapkit.paper.components import Printer
    from mapkit.play.analysis import Analyst
    from mapkit.play.game_runner import GameRunner
    from mapkit.play.protocols import Bot, Game
    from mapkit.play.terminal import Terminal

FAMILIES = ("routes", "tiles", "columns")

MapT = TypeVar("MapT", bound=MapFile)
RulesT = TypeVar("RulesT", bound=Settings)


class Family(ABC, Generic[MapT, RulesT]):
    """Each method imports its part when called, so that a command loads only what it uses."""

    name: str
    map_model: type[MapT]
    rules_model: type[RulesT]
    # Whether it has design tools, tables, and a board that the studio can edit and play on.
    has_editor = False

    @abstractmethod
    def check_rules(self, rules: RulesT, players: int) -> Iterable[Fault]:
        """Settings that contradict each other at one player count."""

    @abstractmethod
    def check_map(self, map: MapT, rules: Mapping[int, RulesT]) -> Iterable[Fault]:
        """Everything past the schema; `rules` holds the settings for each player count."""

    def check_variant(self, map: MapT, rules: Mapping[int, RulesT]) -> Iterable[Fault]:
        """The errors that a change of rules can cause."""
        return self.check_map(map, rules)

    @abstractmethod
    def info(self, loaded: "Loaded[MapT, RulesT]") -> dict[str, Any]:
        """Counts and structure, as JSON."""

    @abstractmethod
    def game(self, map: MapT, rules: RulesT, players: int) -> "Game": ...

    @abstractmethod
    def bots(self) -> Mapping[str, Callable[[], "Bot"]]:
        """The built-in bots by name; `random` and `planner` are always among them."""

    @abstractmethod
    def runner(self, game: Any) -> "GameRunner[Any]": ...

    @abstractmethod
    def terminal(self, game: Any) -> "Terminal": ...

    @abstractmethod
    def analyst(self, loaded: "Loaded[MapT, RulesT]") -> "Analyst": ...

    @abstractmethod
    def printer(self, loaded: "Loaded[MapT, RulesT]") -> "Printer": ...

    def rename(self, data: dict[str, Any], old: str, new: str) -> dict[str, Any]:
        raise MapkitError(f'"{self.name}" games have no cities to rename')

    def score_position(self, loaded: "Loaded[MapT, RulesT]", position: Source) -> dict[str, Any]:
        """Score the end of a game that was played at a table."""
        raise MapkitError(
            f'{loaded.source.path}: "{self.name}" games have no end position to score'
        )

    def export_tables(self, loaded: "Loaded[MapT, RulesT]", path: Path) -> list[Path]:
        """Write the map as tables that import back to it, and return the files written."""
        raise MapkitError(f'{loaded.source.path}: "{self.name}" games have no tables to export')


@dataclass(frozen=True)
class Loaded(Generic[MapT, RulesT]):
    """A map that has been read and checked, with the rules in force."""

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


def family_named(name: str) -> Family[Any, Any]:
    family: Family[Any, Any] = import_module(f"mapkit.games.{name}.family").FAMILY
    return family
