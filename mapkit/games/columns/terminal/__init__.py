"""A column game at a terminal."""

from mapkit.games.columns.engine.view import ColumnView
from mapkit.games.columns.terminal import screen, typed_moves


class ColumnTerminal:
    def __init__(self, game: object = None) -> None:
        """A view holds all that is shown, so the game is not kept."""

    def show(self, view: ColumnView, names: list[str]) -> str:
        return screen.position(view, names)

    def read(self, view: ColumnView, typed: str) -> int:
        return typed_moves.read_action(view, typed)

    def announce(self, view: ColumnView, action: int) -> str:
        return screen.announcement(view, action)
