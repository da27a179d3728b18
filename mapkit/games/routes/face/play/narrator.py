"""Follows a route game, and tells the play page about it."""

from collections.abc import Callable, Sequence

from mapkit.documents.json.values import Json
from mapkit.games.routes.engine.state import RouteState
from mapkit.games.routes.face.play.account import result_of
from mapkit.games.routes.face.play.log import MoveLog
from mapkit.games.routes.face.play.own_seat import own_seat
from mapkit.games.routes.face.play.table import public_table
from mapkit.games.routes.face.play.titles import Titles


class RouteNarrator:
    def __init__(self, state: RouteState, names: Sequence[str]) -> None:
        self._state, self._names, self._titles = state, names, Titles(state.tables.ids)
        self.table = public_table(state.view(0))

    def tell(self, action: int, apply: Callable[[int], None]) -> list[Json]:
        log = MoveLog(self._state, action, self._titles, self.table)
        apply(action)
        self.table = public_table(self._state.view(0))
        return log.lines(self.table)

    def seen_by(self, viewer: int | None) -> Json:
        state = self._state
        return {
            "has_stations": state.tables.stations > 0,
            "table": self.table,
            "own": None if viewer is None else own_seat(state, viewer),
            "result": result_of(state, self._titles, self._names) if state.is_over else None,
        }
