"""What a family gives for a game to be played in a browser."""

from collections.abc import Callable
from typing import Protocol

from mapkit.documents.json.values import Json


class Narrator(Protocol):
    """Follows one game from its set-up."""

    @property
    def table(self) -> Json:
        """What everybody may know, as things stand."""

    def tell(self, action: int, apply: Callable[[int], None]) -> list[Json]:
        """Have a legal action applied, and give its lines in the log.

        A line has a `player` and a `text`, and may be for one player `only`.
        """

    def seen_by(self, viewer: int | None) -> Json:
        """All that a seat may know. With no viewer, only what everybody may."""
