"""Reads records and end positions, as games that people played on some draft of a map."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.json.values import Json
from mapkit.documents.names import normal
from mapkit.documents.paths import is_folder
from mapkit.documents.schema.structure import checked
from mapkit.maps.family import Loaded
from mapkit.play.feedback import Feedback
from mapkit.tasks.printing.printables import fingerprint
from mapkit.tasks.record import open_record

# How `mapkit play` names a seat.
_SEAT_NAME = re.compile(r"Player \d+ \((.+)\)")


@dataclass(frozen=True)
class Opinion:
    by: str | None
    rating: float | None
    comment: str | None
    file: str = field(compare=False)


@dataclass
class PlayedGame:
    draft: str
    map_name: str
    names: list[str]
    # The seats that people played.
    people: list[int]
    date: str | None
    minutes: float | None
    opinions: list[Opinion]
    files: list[str]
    # Equal for two files of one game, as when each player sends their own.
    identity: str
    # A game that was left unfinished has no sheet, nor has a position from another draft.
    sheet: list[Json] | None = None
    winners: Sequence[int] = ()
    # The pairs of cities between which a person claimed a track.
    claimed: frozenset[frozenset[str]] = frozenset()


def read_games(
    loaded: Loaded[Any, Any], paths: Sequence[Path]
) -> tuple[list[PlayedGame], list[MapkitError]]:
    """Each game once, and why any file could not be read. A folder stands for its JSON files."""
    if not loaded.family.has_editor:
        raise MapkitError(f"{loaded.source.path}: results are for route maps")
    files = list(_files_in(paths))
    if len(files) > limits.RESULT_FILES:
        raise MapkitError(f"{len(files):,} files are past the limit of {limits.RESULT_FILES:,}")
    games: dict[tuple[str, str], PlayedGame] = {}
    faults = []
    for file in files:
        try:
            game = _read(loaded, file)
        except MapkitError as error:
            faults.append(error)
            continue
        if (first := games.setdefault((game.draft, game.identity), game)) is not game:
            first.files += game.files
            first.opinions += [each for each in game.opinions if each not in first.opinions]
    return list(games.values()), faults


def _files_in(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield from sorted(path.glob("*.json")) if is_folder(path) else [path]


def _read(loaded: Loaded[Any, Any], file: Path) -> PlayedGame:
    source = Source.read(file)
    keys = source.data if isinstance(source.data, dict) else {}
    if "record" in keys:
        return _from_record(loaded, file)
    if "players" not in keys:
        raise MapkitError(f"{file}: is neither a saved game nor a position for `mapkit score`")
    return _from_position(loaded, source)


def _from_record(loaded: Loaded[Any, Any], file: Path) -> PlayedGame:
    recorded = open_record(file)
    record, played = recorded.record, recorded.game
    if recorded.family is not loaded.family:
        raise MapkitError(f"{file}: is a record of another kind of game")
    with recorded.replay() as replay:
        list(replay.actions())
    names, state = record.players, replay.state
    bots = record.bots if record.bots is not None else [_bot_named(loaded, n) for n in names]
    if len(bots) != len(names):
        raise MapkitError(f'{file}: "bots" must have one entry for each player')
    people = [seat for seat, bot in enumerate(bots) if bot is None]
    if not people:
        raise MapkitError(f"{file}: only bots played in this game")
    # A record has the rules for one player count, so the draft's others are taken as unchanged.
    rules = dict(sorted({**loaded.rules, played.players: recorded.rules}.items()))
    draft = fingerprint(replace(loaded, map=recorded.map, rules=rules))
    if record.fingerprint and record.fingerprint.lower() != fingerprint(loaded):
        draft = record.fingerprint.lower()
    identity = json.dumps([names, record.setup, [move.model_dump() for move in record.moves]])
    game = _game(file, record, draft, recorded.map.name, names, people, identity)
    if state.is_over:
        owners = zip(recorded.map.routes, state.view(0).to_json()["owners"], strict=True)
        game.claimed = frozenset(route.pair for route, owner in owners if owner in people)
        game.sheet, game.winners = state.score_sheet(), state.winners()
    return game


def _bot_named(loaded: Loaded[Any, Any], name: str) -> str | None:
    """Older records do not say who was a bot, but the terminal and the studio named them so."""
    if seat := _SEAT_NAME.fullmatch(name):
        return None if seat[1] == "human" else seat[1]
    kind, _, number = name.lower().partition(" ")
    return kind if kind in loaded.family.bots() and number.isdecimal() else None


def _from_position(loaded: Loaded[Any, Any], source: Source) -> PlayedGame:
    data, own = source.data, Feedback.model_fields
    feedback = checked(Feedback, replace(source, data={k: v for k, v in data.items() if k in own}))
    draft = (feedback.fingerprint or fingerprint(loaded)).lower()
    identity = json.dumps([data["players"], feedback.date], sort_keys=True)
    if draft != fingerprint(loaded):  # It cannot be scored on a map that it was not played on.
        return _game(source.path, feedback, draft, loaded.map.name, [], [], identity)
    scored = loaded.family.score_position(loaded, source)
    names = [player["name"] for player in scored["players"]]
    game = _game(source.path, feedback, draft, loaded.map.name, names, range(len(names)), identity)
    game.sheet, game.winners = scored["players"], [names.index(n) for n in scored["winners"]]
    held = (route for player in data["players"] for route in player.get("routes", ()))
    game.claimed = frozenset(frozenset(map(normal, route[:2])) for route in held)
    return game


def _game(
    file: Path,
    said: Feedback,
    draft: str,
    map_name: str,
    names: list[str],
    people: Iterable[int],
    identity: str,
) -> PlayedGame:
    opinion = Opinion(said.by, said.rating, (said.comment or "").strip() or None, str(file))
    opinions = [opinion] if opinion.rating or opinion.comment else []
    when = said.date, said.minutes
    return PlayedGame(draft, map_name, names, list(people), *when, opinions, [str(file)], identity)
