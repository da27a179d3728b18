"""A bot that builds the cheapest way through its stops, and plans again after every tile."""

from mapkit.games.tiles.bots import driver
from mapkit.games.tiles.bots.laying import Layer
from mapkit.games.tiles.bots.plans import Surveyor
from mapkit.games.tiles.engine.table import Phase
from mapkit.games.tiles.engine.view import TileView
from mapkit.play.chance import Chance


class Planner:
    def __init__(self) -> None:
        self.start(0)

    def start(self, seed: int) -> None:
        self.chance = Chance(seed)
        self.surveyor: Surveyor | None = None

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
            return driver.choose_start(table)
        return driver.choose_on_trip(table)

    def _lay(self, view: TileView) -> int:
        layer = self._layer(view)
        action = layer.best_on_the_way()
        if action is None:
            action = layer.least_harmful(self.chance)
        # With no single tile to lay, what is left is an exchange of two, or a pass.
        return view.legal_actions()[0] if action is None else action

    def _layer(self, view: TileView) -> Layer:
        if self.surveyor is None:
            self.surveyor = Surveyor(view.game, view.errand)
        return Layer(view, self.surveyor)
