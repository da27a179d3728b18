"""A game at one screen. The page is told only what the person in front of it may know."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from mapkit.documents.errors import Conflict, MapkitError
from mapkit.documents.json.values import Json
from mapkit.maps.family import Loaded
from mapkit.tasks.web_game.session import GameSession, Seat


class OneScreen:
    """Holds one game or none. `keep` is given it after each change."""

    def __init__(
        self, session: GameSession | None, keep: Callable[[GameSession | None], None]
    ) -> None:
        self._keep = keep
        # Whose cards are on the screen; nobody's while it changes hands.
        self._viewer: int | None = None
        self._sit_down(session)

    def start(
        self,
        loaded: Loaded[Any, Any],
        fingerprint: str,
        bots: Collection[str],
        seats: Sequence[Seat],
        seed: int | None = None,
        replacing: str | None = None,
    ) -> None:
        """With `replacing`, no game is lost but the one with that id."""
        self._expect_game(replacing)
        # A bot named as module:Class is code, and no page may have code imported.
        if any(seat.bot is not None and seat.bot not in bots for seat in seats):
            raise MapkitError(f"there are only the built-in bots here: {', '.join(bots)}")
        self._sit_down(GameSession.begin(loaded, seats, seed, fingerprint))
        self._keep(self.session)

    def end(self, game: str | None = None) -> None:
        self._expect_game(game)
        self._sit_down(None)
        self._keep(None)

    def move(self, moment: str, action: int, again: bool = False) -> None:
        """`again` says that the move may have been made already, and is then no fault."""
        session, (position, _, viewer) = self.playing(moment), moment.rpartition("-")
        if again and viewer.isdecimal() and session.has_played(int(viewer), position, action):
            return
        self._expect(moment)
        session.move(self._viewer, position, action)
        self._keep(session)

    def hand_over(self, moment: str) -> None:
        """First hide the cards of the person who has finished, and then show the next one's."""
        state = self.playing(moment).match.state
        self._expect(moment)
        if self._viewer == state.current_player or state.is_over:
            raise MapkitError("it is not time to hand over")
        self._viewer = state.current_player if self._viewer is None else None

    def record(self, rating: int | None = None, comment: str = "") -> str:
        session = self.playing()
        author = session.people[0] if len(session.people) == 1 else None
        return session.record(author, rating, comment)

    def to_json(self) -> Json | None:
        if self.session is None:
            return None
        return self.session.seen_by(self._viewer) | {"moment": self._moment}

    def playing(self, moment: str | None = None) -> GameSession:
        if self.session is None:
            raise (Conflict if moment else MapkitError)("no game is being played")
        return self.session

    def _sit_down(self, session: GameSession | None) -> None:
        self.session = session
        self._viewer = session.people[0] if session and len(session.people) == 1 else None

    @property
    def _moment(self) -> str:
        return f"{self.playing().moment}-{self._viewer}"

    def _expect(self, moment: str) -> None:
        if moment != self._moment:
            raise Conflict("the game has moved on in another tab")

    def _expect_game(self, game: str | None) -> None:
        if game is not None and self.session is not None and self.session.id != game:
            raise Conflict("another game has been started in another tab")
