"""Plays a game of any family for the record, and opens recorded ones."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import create_model

from mapkit.documents import limits
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.finding import Check, Fault, JsonPath
from mapkit.documents.json.source import Source
from mapkit.maps.family import FAMILIES, Family, Loaded, family_named
from mapkit.play.protocols import Game
from mapkit.play.records import BrokenRecord, NotedChance, Record, Replay

BROKEN_RECORD = Check("broken-record", "error", "A record does not fit its own map and rules.")

# The errors that no engine can be set up with: unsound names, limits, and rules that contradict
# each other. Only these keep a record shut, so that a game once played outlives a stricter check.
# A code belongs here only if no released mapkit could have recorded a game that has the error.
STOPS_REPLAY = frozenset({
    # Routes
    "unknown-city", "duplicate-name", "duplicate-id", "unknown-color", "unknown-special",
    "unknown-deck", "reserved-color", "ticket-shape", "no-routes", "bonus-line-gap",
    "too-many-locomotives", "unscored-length", "unscored-problem", "too-many-cards",
    "too-few-cards", "too-few-tickets", "impossible-deal", "station-costs", "instant-ending",
    "unknown-counter", "unknown-award", "rule-shape", "reserved-name", "route-too-dear",
    # Tiles
    "unknown-stop", "unknown-line", "unknown-tile", "missing-line", "duplicate-building",
    "duplicate-line", "building-off-board", "building-overlap", "terminal-off-edge",
    "terminal-overlap", "too-few-lines", "too-few-route-cards", "unfillable-hand",
    # Columns
    "duplicate-component", "number-without-points", "deck-too-large", "deal-too-large",
})  # fmt: skip


class Match:
    """A game in progress that keeps its own record."""

    def __init__(self, loaded: Loaded[Any, Any], names: Sequence[str], seed: int) -> None:
        self.loaded, self.names, self.seed = loaded, list(names), seed
        self.game = loaded.game(len(names))
        self._chance = NotedChance(seed)
        self.state = self.game.start(self._chance)
        self._setup = self._chance.take_notes()
        self._moves: list[dict[str, Any]] = []

    def apply(self, action: int) -> None:
        # Only a legal action is sure to have a name, so it is named after it has been accepted.
        before = self.state.view(self.state.current_player)
        self.state.apply(action)
        move: dict[str, Any] = {"player": before.player, "action": before.action_name(action)}
        if outcomes := self._chance.take_notes():
            move["chance"] = outcomes
        self._moves.append(move)

    def record(self) -> dict[str, Any]:
        return {
            "format": limits.FORMAT,
            "record": self.loaded.family.name,
            "players": self.names,
            "seed": self.seed,
            "variants": list(self.loaded.variants),
            "scores": self.state.scores() if self.state.is_over else None,
            "setup": self._setup,
            "moves": list(self._moves),
            "rules": self.loaded.rules_json[len(self.names)],
            "map": self.loaded.source.data,
        }


@dataclass(frozen=True)
class Recorded:
    source: Source
    record: Record
    family: Family[Any, Any]
    # As the family's models.
    map: Any
    rules: Any
    game: Game

    @contextmanager
    def replay(self) -> Iterator[Replay]:
        """A replay whose faults are raised as findings in the record's file."""
        try:
            yield Replay(self.game, self.record)
        except BrokenRecord as error:
            raise _broken(self.source, error.path, error.reason) from error


def _is_record(source: Source) -> bool:
    return isinstance(source.data, dict) and "record" in source.data


def refuse_to_replace_other_files(path: Path) -> None:
    """A new record may replace an old one, but never a map or anything else."""
    if not path.is_file() or path.stat().st_size == 0:
        return
    with suppress(InvalidFile):
        if _is_record(Source.read(path)):
            return
    raise MapkitError(f"{path}: exists, and is not a game record; give the record another name")


def open_record(path: Path) -> Recorded:
    # Imported here, since a browser plays a Match and has no jsonschema.
    from mapkit.documents.schema.structure import checked

    source = Source.read(path)
    if not _is_record(source):
        raise MapkitError(f"{path}: is not a game record; `mapkit play --record FILE` writes one")
    record = checked(Record, source)
    if record.record not in FAMILIES:
        raise _broken(source, ("record",), f'no game is named "{record.record}"')
    family, players = family_named(record.record), len(record.players)
    contents: Any = checked(_with_models_of(family), source)
    map, rules = contents.map, contents.rules
    if not rules.players.min <= players <= rules.players.max:
        raise _broken(source, ("players",), f"the rules are not for {players} players")
    _refuse(source, family.check_rules(rules, players), "rules")
    _refuse(source, family.check_map(map, {players: rules}), "map")
    return Recorded(source, record, family, map, rules, family.game(map, rules, players))


@cache
def _with_models_of(family: Family[Any, Any]) -> type[Record]:
    map, rules = (family.map_model, ...), (family.rules_model, ...)
    return create_model("Record", __base__=Record, map=map, rules=rules)


def _broken(source: Source, path: JsonPath, reason: str) -> InvalidFile:
    return InvalidFile([source.locate(BROKEN_RECORD.at(path, reason))])


def _refuse(source: Source, faults: Iterable[Fault], inside: str) -> None:
    errors = [
        replace(fault, path=("rules" if fault.in_rules else inside, *fault.path))
        for fault in faults
        if fault.severity == "error" and fault.check.code in STOPS_REPLAY
    ]
    if errors:
        raise InvalidFile([source.locate(fault) for fault in errors])
