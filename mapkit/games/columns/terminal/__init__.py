"""A column game at a terminal."""

from mapkit.games.columns.engine.view import ColumnView
from mapkit.games.columns.terminal import screen, typed_moves


class ColumnTerminal:
    def show(self, view: ColumnView, names: list[str]) -> str:
        return screen.position(view, names)

    def read(self, view: ColumnView, typed: str) -> int:
        return typed_moves.read_action(view, typed)

    def announce(self, view: ColumnView, action: int) -> str:
        return screen.announcement(view, action)
