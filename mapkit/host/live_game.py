"""The hosted game with its secret links. Every move is on disk before anybody is told of it."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.values import Json
from mapkit.documents.writing import write_file
from mapkit.maps.family import Loaded
from mapkit.tasks.printing.printables import fingerprint
from mapkit.tasks.web_game.game_file import read_game, resume_game, save_game
from mapkit.tasks.web_game.session import GameSession, Seat

_KEY_BYTES = 16


class LiveGame:
    """Its methods must be called one at a time."""

    def __init__(self, session: GameSession, file: Path, saved: Json) -> None:
        self.session, self.file = session, file
        # The secret of each person's link, by seat; a bot has none.
        self.keys: list[str | None] = saved["keys"]
        self.port: int = saved["port"]
        # The seats that have been shown the final score.
        self._told: set[int] = set(saved["told"])
        self.record_file: Path | None = None

    @classmethod
    def begin(
        cls, loaded: Loaded[Any, Any], seats: Sequence[Seat], seed: int | None, file: Path
    ) -> "LiveGame":
        keys = [None if seat.bot else secrets.token_urlsafe(_KEY_BYTES) for seat in seats]
        session = GameSession.begin(loaded, seats, seed, fingerprint(loaded))
        return cls(session, file, {"keys": keys, "port": 0, "told": []})

    @classmethod
    def resume(cls, file: Path) -> "LiveGame | None":
        """The game in a file, unless everybody has seen its end."""
        if (saved := read_game(file)) is None:
            return None
        try:
            game = cls(resume_game(saved), file, saved)
        except (MapkitError, KeyError) as error:
            raise MapkitError(f"{file}: cannot be played on ({error}); add --new") from error
        return None if game._told >= set(game.session.people) else game

    def seat_of(self, key: str) -> int | None:
        given = key.encode(errors="replace")
        found = [own and secrets.compare_digest(given, own.encode()) for own in self.keys]
        return found.index(True) if True in found else None

    def seen_by(self, seat: int) -> Json:
        if self.session.match.state.is_over and seat not in self._told:
            self._told.add(seat)
            self.save()
        return self.session.seen_by(seat)

    def move(self, seat: int, moment: str, action: int) -> Json:
        """A move that was made already is no fault, and is not made again."""
        if not self.session.has_played(seat, moment, action):
            before, moment_before = self.session.saved(), self.session.moment
            try:
                self.session.move(seat, moment, action)
                self.save()
            except MapkitError:
                if self.session.moment != moment_before:
                    self.session = GameSession.resume(self.session.match.loaded, before)
                raise
        return self.seen_by(seat)

    def record(self, seat: int, rating: int | None, comment: str) -> Json:
        if not self.session.match.state.is_over:
            raise MapkitError("the record shows every hand, so it waits until the game is over")
        return {"text": self.session.record(seat, rating, comment)}

    def save(self) -> None:
        if self.record_file and self.session.match.state.is_over:
            write_file(self.record_file, self.session.record())
        save_game(self.file, self.session, keys=self.keys, port=self.port, told=sorted(self._told))
