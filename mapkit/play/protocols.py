"""A fixed Game, a changing State, one player's View, and a Bot that chooses from a view.

An action is an integer that means something only to the state that offered it. Its name, from
`action_name`, is what lasts: records hold names, so a released name never changes its meaning.
"""

from typing import TYPE_CHECKING, Any, Protocol

from mapkit.documents.errors import MapkitError

if TYPE_CHECKING:
    from mapkit.play.chance import Chance


class IllegalAction(MapkitError):
    """The rules forbid an action. The message gives the reason, and the state is unchanged."""


def require_seat(player: int, players: int) -> None:
    if not 0 <= player < players:
        raise IndexError(f"the players are 0 to {players - 1}, not {player}")


class View(Protocol):
    """What one player may know, and nothing else."""

    @property
    def player(self) -> int: ...

    def legal_actions(self) -> list[int]:
        """Empty unless the decision is this player's."""

    def action_name(self, action: int) -> str: ...

    def to_json(self) -> dict[str, Any]: ...


class State(Protocol):
    """A game in progress. Players are numbered from 0, in turn order."""

    @property
    def current_player(self) -> int: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def turns(self) -> int:
        """All players' finished turns; set-up does not count."""

    def legal_actions(self) -> list[int]: ...

    def apply(self, action: int) -> None:
        """Take one decision, or raise IllegalAction and change nothing."""

    def action_name(self, action: int) -> str:
        """The name of an action in the present position."""

    def parse_action(self, name: str) -> int:
        """The action that has this name, or IllegalAction."""

    def scores(self) -> list[int]:
        """Each player's total if the game ended now."""

    def winners(self) -> list[int]:
        """Who wins, after tie-breaks: several for a shared win, nobody in a draw."""

    def score_sheet(self) -> list[dict[str, Any]]:
        """For each player, `total` and what it is made of."""

    def view(self, player: int) -> View:
        """Raises IndexError for a seat that does not exist."""

    def copy(self) -> "State": ...


class Game(Protocol):
    """A map and its rules for one player count."""

    @property
    def players(self) -> int: ...

    def start(self, chance: "Chance") -> State:
        """Set up a new game, taking every random outcome from `chance`."""


class Bot(Protocol):
    def start(self, seed: int) -> None:
        """Forget the last game. Any randomness must come from `seed`."""

    def choose(self, view: Any) -> int:
        """One of `view.legal_actions()`."""
