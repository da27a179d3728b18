"""A column game at a terminal."""

from mapkit.games.columns.engine.view import ColumnView
from mapkit.games.columns.terminal import reading, showing


class ColumnTerminal:
    def show(self, view: ColumnView, names: list[str]) -> str:
        return showing.position(view, names)

    def read(self, view: ColumnView, typed: str) -> int:
        return reading.action_meant(view, typed)

    def announce(self, view: ColumnView, action: int) -> str:
        return showing.announcement(view, action)
