"""One game between people and bots, with what each seat may see of it."""

import secrets
import time
from collections import deque
from collections.abc import Sequence
from datetime import date
from typing import Any

from pydantic import BaseModel

from mapkit.documents import limits
from mapkit.documents.errors import Conflict, MapkitError
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.values import Json
from mapkit.documents.model import Name
from mapkit.documents.wording import printable
from mapkit.maps.family import Loaded
from mapkit.play.find_bot import make_bot
from mapkit.play.game_runner import bot_seed
from mapkit.tasks.record import Match

_SEED_BITS = 53
_LOG_LINES = 200
# The tables after the latest moves, by which the page shows them one at a time.
_FRAMES = 40
# A longer pause between two moves is a break, and only this much of it counts as play.
_LONGEST_THOUGHT = 300


class Seat(BaseModel):
    name: Name
    # A seat with no bot is a person's.
    bot: str | None = None


class GameSession:
    """Bots move as soon as it is their turn, so it always waits for a person or is over."""

    def __init__(
        self, loaded: Loaded[Any, Any], seats: Sequence[Seat], seed: int, fingerprint: str
    ) -> None:
        """A table that is laid, and no more: use `begin` or `resume`."""
        self.seats, self.fingerprint = list(seats), fingerprint
        self.people = [player for player, seat in enumerate(seats) if seat.bot is None]
        names = [seat.name for seat in seats]
        if not self.people:
            raise MapkitError("a game needs at least one person; a playtest is for bots alone")
        if len(set(names)) < len(names) or not all(name.strip() for name in names):
            raise MapkitError("give each player a name of their own")
        if any(name != printable(name) for name in names):
            raise MapkitError("a name holds a character that cannot be printed")
        self.match = Match(loaded, names, seed)
        self._narrator = loaded.family.narrator(self.match.state, names)
        known = loaded.family.bots()
        self._bots = {p: make_bot(s.bot, known) for p, s in enumerate(seats) if s.bot is not None}
        for player, bot in self._bots.items():
            bot.start(bot_seed(seed, player))
        self.id = secrets.token_hex(4)
        self._moves: list[tuple[int, int, str]] = []
        self._log: list[Json] = []
        self._frames: deque[Json] = deque([{"step": 0, "table": self._narrator.table}], _FRAMES)
        self._seconds, self._last_moved, self._date = 0.0, time.time(), date.today().isoformat()

    @classmethod
    def begin(
        cls, loaded: Loaded[Any, Any], seats: Sequence[Seat], seed: int | None, fingerprint: str
    ) -> "GameSession":
        seed = secrets.randbits(_SEED_BITS) if seed is None else seed
        session = cls(loaded, seats, seed, fingerprint)
        session._let_bots_move()
        return session

    @classmethod
    def resume(cls, loaded: Loaded[Any, Any], saved: Json) -> "GameSession":
        """Play what `saved` gave again, from the seed."""
        try:
            seats = [Seat(**seat) for seat in saved["seats"]]
            session = cls(loaded, seats, int(saved["seed"]), saved["fingerprint"])
            state = session.match.state
            for name in saved["moves"]:
                # A bot must think again, or its dice and its plans would not be where they were.
                if bot := session._bots.get(state.current_player):
                    bot.choose(state.view(state.current_player))
                session._apply(state.parse_action(name))
            session.id, session._date = str(saved["id"]), str(saved["date"])
            session._seconds = float(saved["seconds"])
        except (KeyError, TypeError, ValueError) as error:
            raise MapkitError("the saved game is damaged") from error
        session._let_bots_move()
        return session

    def saved(self) -> Json:
        """With its seed, this gives away every hand."""
        return {
            "id": self.id,
            "fingerprint": self.fingerprint,
            "seats": [{"name": seat.name, "bot": seat.bot} for seat in self.seats],
            "seed": str(self.match.seed),
            "moves": [name for _, _, name in self._moves],
            "seconds": round(self._seconds, 1),
            "date": self._date,
        }

    @property
    def moment(self) -> str:
        """Names the position, so that a move cannot be made in another than it was meant for."""
        return f"{self.id}-{len(self._moves)}"

    def has_played(self, player: int, moment: str, action: int) -> bool:
        """Whether this very move has been made, as when its reply was lost."""
        return any(
            move[:2] == (player, action) and moment == f"{self.id}-{step}"
            for step, move in enumerate(self._moves)
        )

    def move(self, player: int | None, moment: str, action: int) -> None:
        state = self.match.state
        if moment != self.moment:
            raise Conflict("the game has moved on")
        if player != state.current_player or action not in state.legal_actions():
            raise MapkitError("that move is not allowed now")
        self._apply(action)
        now = time.time()
        self._seconds += min(max(now - self._last_moved, 0), _LONGEST_THOUGHT)
        self._last_moved, self._date = now, date.today().isoformat()
        self._let_bots_move()

    def seen_by(self, viewer: int | None) -> Json:
        """All that a seat may know. With no viewer, only what everybody may."""
        moved = [step for step, move in enumerate(self._moves, 1) if move[0] == viewer]
        log = [line for line in self._log if line.get("only", viewer) == viewer]
        return {
            "id": self.id,
            "moment": self.moment,
            "fingerprint": self.fingerprint,
            "step": len(self._moves),
            "seats": self.saved()["seats"],
            "seed": str(self.match.seed) if self.match.state.is_over else None,
            "log": log[-_LOG_LINES:],
            "frames": [frame for frame in self._frames if frame["step"] >= max(moved, default=0)],
            **self._narrator.seen_by(viewer),
        }

    def record(self, by: int | None = None, rating: int | None = None, comment: str = "") -> str:
        """The file to send to the designer. It shows every hand."""
        if rating is not None and not 1 <= rating <= limits.RATING:
            raise MapkitError(f"a rating is from 1 to {limits.RATING}")
        if len(comment) > limits.COMMENT_LETTERS:
            raise MapkitError(f"a comment has at most {limits.COMMENT_LETTERS:,} letters")
        comment = "\n".join(printable(line.expandtabs(4)) for line in comment.strip().splitlines())
        about = {
            "fingerprint": self.fingerprint,
            "date": self._date,
            "minutes": min(round(self._seconds / 60, 1), limits.GAME_MINUTES),
            "by": None if by is None else self.seats[by].name,
            "rating": rating,
            "comment": comment[: limits.COMMENT_LETTERS] or None,
            "bots": [seat.bot for seat in self.seats],
        }
        record = self.match.record()
        start = {key: record[key] for key in ("format", "record", "players")}
        return format_json(start | {k: v for k, v in about.items() if v is not None} | record)

    def _let_bots_move(self) -> None:
        state = self.match.state
        while not state.is_over and (bot := self._bots.get(state.current_player)):
            self._apply(bot.choose(state.view(state.current_player)))

    def _apply(self, action: int) -> None:
        state = self.match.state
        move, turn = (state.current_player, action, state.action_name(action)), state.turns
        lines = self._narrator.tell(action, self.match.apply)
        self._moves.append(move)
        step = len(self._moves)
        self._log += [line | {"step": step, "turn": turn, "mover": move[0]} for line in lines]
        self._frames.append({"step": step, "table": self._narrator.table})
