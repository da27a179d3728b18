"""All that a designer's own rules add to the board."""

from collections.abc import Sequence

from mapkit.games.routes.art.board.free_space import FreeRoom
from mapkit.games.routes.art.board.own_lines import own_stripes
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.regions import regions
from mapkit.games.routes.art.board.sign_places import place_signs
from mapkit.games.routes.art.board.signs import Signs, draw_sign
from mapkit.games.routes.layout.shapes import Layout, Oblong, xy
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.components import Feature
from mapkit.paper.drawing import Box, Item, Line


class RuleMarks:
    def __init__(
        self,
        loaded: LoadedRoutes,
        layout: Layout,
        writing: Sequence[Oblong],
        room: FreeRoom,
        palette: Palette,
    ) -> None:
        """It keeps off the `writing`, and takes its room at once, before the panels do."""
        placed = place_signs(Signs(loaded, palette), layout, writing)
        self.features = [Feature(p.box, [p.sign.kind, p.sign.name, p.sign.text]) for p in placed]
        for feature in self.features:
            room.take(feature.box)
        for city in loaded.map.cities:
            box = Box(*layout.cities[city.name], 0, 0).inset(-layout.city_radius)
            self.features += [Feature(box, [city.name, city.region])] if city.region else []
        self.stripes = list(own_stripes(loaded, layout, palette))
        self.features += (
            Feature(Box.around(line.points), line.stroke)
            for line in self.stripes
            if isinstance(line, Line)
        )
        self.signs: list[Item] = [draw_sign(p.sign, xy(p.at), p.radius, palette) for p in placed]
        self.tints = list(regions(loaded, layout, room, palette))
