"""A bot that builds the cheapest way through its stops, and plans again after every tile."""

from mapkit.games.tiles.bots import driving
from mapkit.games.tiles.bots.plans import WayPlanner
from mapkit.games.tiles.bots.tile_choice import TileChoice
from mapkit.games.tiles.engine.public_state import Phase
from mapkit.games.tiles.engine.view import TileView
from mapkit.play.chance import Chance


class Planner:
    def __init__(self) -> None:
        self.start(0)

    def start(self, seed: int) -> None:
        self.chance = Chance(seed)
        self.way_planner: WayPlanner | None = None

    def choose(self, view: TileView) -> int:
        table = view.table
        if table.phase is Phase.LAY:
            return self._lay(view)
        legal = view.legal_actions()
        if len(legal) == 1:
            return legal[0]
        if table.phase is Phase.REFILL:
            offered = [kind for kind, count in enumerate(table.leftovers) if count]
            return self._layer(view).best_draw(offered, legal)
        if table.phase is Phase.START:
            return driving.choose_start(table)
        return driving.choose_on_trip(table)

    def _lay(self, view: TileView) -> int:
        layer = self._layer(view)
        action = layer.best_on_the_way()
        if action is None:
            action = layer.least_harmful(self.chance)
        # With no single tile to lay, what is left is an exchange of two, or a pass.
        return view.legal_actions()[0] if action is None else action

    def _layer(self, view: TileView) -> TileChoice:
        if self.way_planner is None:
            self.way_planner = WayPlanner(view.game, view.errand)
        return TileChoice(view, self.way_planner)
