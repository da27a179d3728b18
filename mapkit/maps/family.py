"""What a family of games offers to commands, and a loaded map, which knows its family."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from mapkit.documents.errors import MapkitError
from mapkit.documents.findings.finding import Fault, Finding
from mapkit.documents.json.source import Source
from mapkit.documents.model import MapFile, Settings
from mapkit.maps.inputs import files_behind

if TYPE_CHECKING:
    from mapkit.paper.components import Printer
    from mapkit.play.analysis import Advice, Analyst
    from mapkit.play.game_runner import GameRunner
    from mapkit.play.narrator import Narrator
    from mapkit.play.playtest import Playtest
    from mapkit.play.protocols import Bot, Game, State
    from mapkit.play.terminal import Terminal

FAMILIES = ("routes", "tiles", "columns")

MapT = TypeVar("MapT", bound=MapFile)
RulesT = TypeVar("RulesT", bound=Settings)


@dataclass(frozen=True)
class Family(Generic[MapT, RulesT]):
    """Every family keeps each part under the same name in `mapkit/games/NAME/`.

    Each method imports its part when called, so that a command loads only what it uses.
    """

    name: str
    # What the names of its classes start with: "Tile" for TileGame, TileRunner and the rest.
    prefix: str
    map_model: type[MapT]
    rules_model: type[RulesT]
    # Whether it has design tools, tables, and a board that the studio can edit and play on.
    has_editor: bool = False

    @property
    def words_folder(self) -> Path:
        return Path(__file__).parents[1] / "games" / self.name / "art" / "words"

    def _part(self, module: str, name: str) -> Any:
        return getattr(import_module(f"mapkit.games.{self.name}.{module}"), name)

    def settings_for(
        self, map: MapT, settings: dict[str, Any], others: Iterable[dict[str, Any]]
    ) -> dict[str, Any]:
        """The settings in force, with what a map needs of those of other variants and counts."""
        return settings

    def check_rules(self, rules: RulesT, players: int) -> Iterable[Fault]:
        """Settings that contradict each other at one player count."""
        return cast(Iterable[Fault], self._part("checks", "check_rules")(rules, players))

    def check_map(self, map: MapT, rules: Mapping[int, RulesT]) -> Iterable[Fault]:
        """Everything past the schema; `rules` holds the settings for each player count."""
        return cast(Iterable[Fault], self._part("checks", "check_map")(map, rules))

    def check_variant(self, map: MapT, rules: Mapping[int, RulesT]) -> Iterable[Fault]:
        """The errors that a change of rules can cause."""
        return self.check_map(map, rules)

    def info(self, loaded: "Loaded[MapT, RulesT]") -> dict[str, Any]:
        """Counts and structure, as JSON."""
        return cast(dict[str, Any], self._part("info", "info")(loaded))

    def game(self, map: MapT, rules: RulesT, players: int) -> "Game":
        return cast("Game", self._part("engine.game", f"{self.prefix}Game")(map, rules, players))

    def bots(self) -> Mapping[str, Callable[[], "Bot"]]:
        """The built-in bots by name; `random` and `planner` are always among them."""
        from mapkit.play.random_bot import RandomBot

        return {"planner": self._part("bots.planner", "Planner"), "random": RandomBot}

    def runner(self, game: Any) -> "GameRunner[Any]":
        return cast("GameRunner[Any]", self._part("analysis.runner", f"{self.prefix}Runner")(game))

    def terminal(self, game: Any) -> "Terminal":
        return cast("Terminal", self._part("terminal", f"{self.prefix}Terminal")(game))

    def analyst(self, loaded: "Loaded[MapT, RulesT]") -> "Analyst":
        return cast("Analyst", self._part("analysis.analyst", f"{self.prefix}Analyst")(loaded))

    def printer(self, loaded: "Loaded[MapT, RulesT]") -> "Printer":
        return cast("Printer", self._part("art.printer", f"{self.prefix}Printer")(loaded))

    def narrator(self, state: "State", names: Sequence[str]) -> "Narrator":
        return cast("Narrator", self._page_part("narrator", f"{self.prefix}Narrator")(state, names))

    def play_art(self, *printed: "Loaded[MapT, RulesT]") -> dict[str, Any]:
        """What the play page shows of a map, given as set for its board, cards and explanations."""
        return cast(dict[str, Any], self._page_part("art", "play_art")(*printed))

    def _page_part(self, module: str, name: str) -> Any:
        if not self.has_editor:
            raise MapkitError(f'"{self.name}" games cannot be played in a browser; route maps can')
        return self._part(f"face.play.{module}", name)

    def tested_advice(
        self, loaded: "Loaded[MapT, RulesT]", playtest: "Playtest", plan: Any
    ) -> list["Advice"]:
        """A playtest's findings, with edits played for them where the family can edit its maps."""
        return playtest.findings()

    def try_coast(self, map: MapT, path: Path) -> None:
        """Raises as drawing the board would, in a family whose maps can name a coast."""

    def rename(self, data: dict[str, Any], old: str, new: str) -> dict[str, Any]:
        raise MapkitError(f'"{self.name}" games have no cities to rename')

    def score_position(self, loaded: "Loaded[MapT, RulesT]", position: Source) -> dict[str, Any]:
        """Score the end of a game that was played at a table."""
        raise MapkitError(
            f'{loaded.source.path}: "{self.name}" games have no end position to score'
        )

    def export_tables(self, loaded: "Loaded[MapT, RulesT]", path: Path) -> dict[Path, bytes]:
        """The files that hold the map as tables, which import back to it."""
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
    # The ruleset's file, and those of all that it extends.
    rulesets: tuple[Path, ...] = ()

    @property
    def folder(self) -> Path:
        return self.source.folder

    @property
    def inputs(self) -> list[Path]:
        """The map's file, and all that it is played and printed with."""
        # A flag may have put other files in the place of those that the map names.
        in_force = self.map.model_dump(include={"print"})
        named = (
            file
            for data in (self.source.data, in_force)
            for file in files_behind(data, self.folder)
        )
        return [self.source.path, *self.rulesets, *named]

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
