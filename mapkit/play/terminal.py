"""What a family offers so that a person can play it at a terminal."""

from typing import Any, Protocol


class Terminal(Protocol):
    """Everything here is plain text, made from one player's view."""

    def show(self, view: Any, names: list[str]) -> str:
        """The position, and what the player can type now. `names` are the players', by seat."""

    def read(self, view: Any, typed: str) -> int:
        """The action that a person meant, or IllegalAction with the reason."""

    def announce(self, view: Any, action: int) -> str:
        """What the other players see of an action, told before it is applied: "draws a card"."""
