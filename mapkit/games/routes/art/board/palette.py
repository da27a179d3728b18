"""The inks of one map's board and cards."""

from mapkit.games.routes.art.style import route_style
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.colors import mix
from mapkit.paper.drawing import WHITE
from mapkit.paper.palette import Colors

# The first bonus line is lime green.
_BONUS_LINES = ("#32cd32", "#f0309a", "#00b8e0", "#ff7a00", "#7a4df0", "#e6c200")
_DISTRICTS = ("#2a6fb8", "#e6b422", "#3d8f4f", "#8e55ad", "#e57f28", "#24a0a0", "#d4709c")
# Each special has an ink and dashes of its own; dashes are in widths of a space.
_SPECIAL_INKS = ("#1c1512", "#b3125c", "#0a4fa0", "#0b6b3a", "#9a5a00")
_SPECIAL_DASHES = ((0.36, 0.22), (0.12, 0.17), (0.8, 0.25), (0.5, 0.16, 0.12, 0.16))


class Palette(Colors):
    def __init__(self, loaded: LoadedRoutes) -> None:
        self.style = style = route_style(loaded)
        super().__init__(style, (name for r in loaded.rules.values() for name in r.cards.colors))
        self._map = loaded.map
        self.specials = list(dict.fromkeys(r.special for r in loaded.map.routes if r.special))
        self.ink = style.color("ink", "#33261d")
        self.land = style.color("land", WHITE if style.low_ink else "#f1e5c6")
        self.water = style.color("water", "#f1f7f9" if style.low_ink else "#9fc6c9")
        self.frame = style.color("frame", WHITE if style.low_ink else "#1f3f45")
        self.paper = WHITE if style.low_ink else "#fdf7e6"
        self.gold = "#d6aa4c"
        self.accent = "#a8322b"
        self.shore = mix(self.water, self.ink, 0.5)

    def bonus_line(self, index: int) -> str:
        return self._map.bonus_lines[index].color or _BONUS_LINES[index % len(_BONUS_LINES)]

    def district(self, index: int) -> str:
        ink = _DISTRICTS[index % len(_DISTRICTS)]
        return self.style.color(self._map.districts[index].name, ink)

    def special(self, name: str) -> tuple[str, tuple[float, ...]]:
        index = self.specials.index(name)
        ink = self.style.color(name, _SPECIAL_INKS[index % len(_SPECIAL_INKS)])
        return ink, _SPECIAL_DASHES[index % len(_SPECIAL_DASHES)]
