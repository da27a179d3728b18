"""A game at one screen. The page is told only what the person in front of it may know."""

import secrets
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from mapkit.documents.errors import Conflict, MapkitError
from mapkit.documents.json.values import Json
from mapkit.documents.model import Name
from mapkit.games.routes.face.play import logging_move, seen_by
from mapkit.maps.family import Loaded
from mapkit.play.game_runner import bot_seed
from mapkit.tasks.record import Match

_SEED_BITS = 53
_LOG_LINES = 200


class Seat(BaseModel):
    name: Name
    # A seat with no bot is a person's.
    bot: str | None = None


class ScreenGame:
    def __init__(self, loaded: Loaded[Any, Any], seats: Sequence[Seat]) -> None:
        self._people = [player for player, seat in enumerate(seats) if seat.bot is None]
        if not self._people:
            raise MapkitError("a game needs at least one person; a playtest is for bots alone")
        if len({seat.name for seat in seats}) < len(seats):
            raise MapkitError("give each player a name of their own")
        seed = secrets.randbits(_SEED_BITS)
        self.match = Match(loaded, [seat.name for seat in seats], seed)
        self._seats, self._terminal = seats, loaded.family.terminal(self.match.game)
        self._bots = {p: loaded.family.bots()[s.bot]() for p, s in enumerate(seats) if s.bot}
        for player, bot in self._bots.items():
            bot.start(bot_seed(seed, player))
        self._log: list[Json] = []
        # Whose cards are on the screen; nobody's while it changes hands.
        self._viewer = self._people[0] if len(self._people) == 1 else None
        self._id, self._steps = secrets.token_hex(4), 0
        self._let_bots_move()

    def move(self, moment: str, action: int) -> None:
        self._expect(moment)
        state = self.match.state
        if self._viewer != state.current_player or action not in state.legal_actions():
            raise MapkitError("that move is not allowed now")
        self._apply(action)
        self._let_bots_move()

    def hand_over(self, moment: str) -> None:
        """First hide the cards of the person who has finished, and then show the next one's."""
        self._expect(moment)
        current = self.match.state.current_player
        if self._viewer == current or self.match.state.is_over:
            raise MapkitError("it is not time to hand over")
        self._viewer = current if self._viewer is None else None
        self._steps += 1

    def to_json(self) -> Json:
        return {
            "id": self._id,
            "moment": self._moment,
            "seats": [seat.model_dump() for seat in self._seats],
            "log": self._log[-_LOG_LINES:],
            **seen_by(self._viewer, self.match.state, self.match.loaded, self.match.names),
        }

    @property
    def _moment(self) -> str:
        return f"{self._id}-{self._steps}"

    def _expect(self, moment: str) -> None:
        if moment != self._moment:
            raise Conflict("the game has moved on in another tab")

    def _let_bots_move(self) -> None:
        state = self.match.state
        while not state.is_over and (bot := self._bots.get(state.current_player)):
            self._apply(bot.choose(state.view(state.current_player)))

    def _apply(self, action: int) -> None:
        state = self.match.state
        before = state.view(state.current_player)
        with logging_move(self._log, state, action, self._terminal.announce(before, action)):
            self.match.apply(action)
        self._steps += 1
