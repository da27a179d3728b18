"""A game in progress on disk, with its map as it was when the game began."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.json.values import Json
from mapkit.documents.paths import real
from mapkit.documents.writing import write_file
from mapkit.maps.family import Loaded, family_named
from mapkit.tasks.web_game.session import GameSession

_KIND = "game in progress"


def game_file_in(folder: Path, map_path: Path, *settings: object) -> Path:
    """Where the game of this map, with these settings, is kept."""
    key = json.dumps([os.path.normcase(real(map_path)), *settings])
    return folder / f"{sha256(key.encode()).hexdigest()[:24]}.json"


def save_game(path: Path, session: GameSession, **extras: object) -> None:
    loaded = session.match.loaded
    saved = {
        "mapkit": _KIND,
        "game": session.saved(),
        "family": loaded.family.name,
        "path": str(real(loaded.folder) / loaded.source.path.name),
        "map": loaded.source.data,
        "rules": dict(loaded.rules_json),
        "variants": loaded.variants,
        "offered_variants": dict(loaded.offered_variants),
        **extras,
    }
    with suppress(OSError):
        # It holds every hand, and a file keeps its mode when it is replaced.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
    write_file(path, json.dumps(saved))


def read_game(path: Path) -> Json | None:
    """What `save_game` wrote, or None if there is no game. Any other file is refused."""
    if not path.is_file() or path.stat().st_size == 0:
        return None
    try:
        saved = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        saved = None
    if not isinstance(saved, dict) or saved.get("mapkit") != _KIND:
        raise MapkitError(f"{path}: is not a saved game; move it away, or name another file")
    return saved


def resume_game(saved: Json) -> GameSession:
    try:
        family = family_named(saved["family"])
        rules = {int(players): each for players, each in saved["rules"].items()}
        loaded = Loaded(
            family=family,
            source=Source.parse(json.dumps(saved["map"]), Path(saved["path"])),
            map=family.map_model.model_validate(saved["map"]),
            rules={n: family.rules_model.model_validate(each) for n, each in rules.items()},
            rules_json=rules,
            variants=tuple(saved["variants"]),
            offered_variants=saved["offered_variants"],
            findings=(),
        )
        return GameSession.resume(loaded, saved["game"])
    except (AttributeError, ImportError, KeyError, TypeError, ValueError) as error:
        raise MapkitError("the saved game is damaged") from error
