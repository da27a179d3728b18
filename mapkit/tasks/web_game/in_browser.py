"""What the static site's worker calls, under Pyodide. The page keeps the game in its storage."""

import json
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from mapkit.documents.errors import Conflict, MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.json.values import Json
from mapkit.tasks.web_game.one_screen import OneScreen
from mapkit.tasks.web_game.session import GameSession, Seat


def restored_model(model: Any, values: Json) -> Any:
    return model.model_construct(**values)


def restored_source(text: str) -> Source:
    return Source.parse(text, Path("map.json"))


class Site:
    def __init__(self, packed: bytes) -> None:
        """`packed` comes from the same zip file as this code, and is as trusted."""
        self._loaded, self._fingerprint, self._bots = pickle.loads(packed)
        self._stored, self._screen = "", OneScreen(None, self._keep)

    def answer(self, name: str, values: str, stored: str) -> str:
        """Run one call on the game that is in storage, which another tab may have changed."""
        if stored != self._stored:
            self._take_up(stored)
        try:
            reply: Json = {"status": 200, "answer": self._call(name, json.loads(values))}
        except MapkitError as error:
            reply = {"status": 409 if isinstance(error, Conflict) else 400, "error": str(error)}
        return json.dumps(reply | {"stored": self._stored})

    def _call(self, name: str, values: Json) -> Json | None:
        screen = self._screen
        if name == "record":
            return {"text": screen.record(**values)}
        changes: dict[str, Callable[..., None]] = {
            "start_game": self._start,
            "end_game": screen.end,
            "move": screen.move,
            "hand_over": screen.hand_over,
        }
        if name != "game":
            changes[name](**values)
        return screen.to_json()

    def _start(self, seats: list[Json], seed: str | None, replacing: str) -> None:
        players, number = [Seat(**seat) for seat in seats], None if seed is None else int(seed)
        self._screen.start(self._loaded, self._fingerprint, self._bots, players, number, replacing)

    def _keep(self, session: GameSession | None) -> None:
        self._stored = json.dumps(session.saved()) if session else ""

    def _take_up(self, stored: str) -> None:
        session = None
        with suppress(MapkitError, ValueError):  # What cannot be read is no game.
            session = GameSession.resume(self._loaded, json.loads(stored))
        self._stored, self._screen = stored, OneScreen(session, self._keep)
