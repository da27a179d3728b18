"""The inks of one map's board and cards."""

from mapkit.games.routes.art.style import route_style
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.colors import in_turn, mix
from mapkit.paper.palette import Colors

# Each special has dashes of its own, in widths of a space.
_SPECIAL_DASHES = ((0.36, 0.22), (0.12, 0.17), (0.8, 0.25), (0.5, 0.16, 0.12, 0.16))


class Palette(Colors):
    def __init__(self, loaded: LoadedRoutes) -> None:
        self.style = style = route_style(loaded)
        super().__init__(style, (name for r in loaded.rules.values() for name in r.cards.colors))
        self._map = loaded.map
        self.specials = list(dict.fromkeys(r.special for r in loaded.map.routes if r.special))
        self.theme, colors = style.theme, style.theme.colors
        self.ink = style.color("ink", colors.ink)
        self.land = style.color("land", colors.land)
        self.water = style.color("water", colors.water)
        self.frame = style.color("frame", colors.frame)
        self.paper, self.gold, self.accent = colors.paper, colors.gold, colors.accent
        self.trim = self.ink if style.low_ink else colors.trim
        # The ink around names, and its width in ems. Hatched coasts need more of it.
        hatched = self.theme.water == "engraved"
        self.halo = (mix(self.land, colors.lowland, 0.1), 0.12) if hatched else (self.paper, 0.085)
        self.shore = mix(self.water, self.ink, 0.5)

    def bonus_line(self, index: int) -> str:
        return self._map.bonus_lines[index].color or in_turn(self.theme.series.bonus_lines, index)

    def district(self, index: int) -> str:
        ink = in_turn(self.theme.series.districts, index)
        return self.style.color(self._map.districts[index].name, ink)

    def special(self, name: str) -> tuple[str, tuple[float, ...]]:
        index = self.specials.index(name)
        ink = self.style.color(name, in_turn(self.theme.series.specials, index))
        return ink, _SPECIAL_DASHES[index % len(_SPECIAL_DASHES)]
