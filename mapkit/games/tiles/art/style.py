"""The inks, fonts and words of a town's printed kit. Art is drawn on a square of 100 units."""

from pathlib import Path

from mapkit.games.tiles.model.map import Line, TileMap
from mapkit.paper.colors import ink_on, is_light, mix
from mapkit.paper.drawing import WHITE, Circle, Group, Polygon
from mapkit.paper.palette import star_points
from mapkit.paper.style import Style
from mapkit.paper.text import centered

SQUARE = 100
INK = "#2b2a2e"
SIGN_YELLOW = "#f7d23e"
SIGN_GREEN = "#17693f"


class Look:
    def __init__(self, town: TileMap, folder: Path) -> None:
        self.town = town
        self.style = Style(town.print, folder, Path(__file__).with_name("words"))
        self.say, self.fonts, self.low_ink = self.style.words, self.style.fonts, self.style.low_ink
        # Millimetres to a unit.
        self.scale = town.print.tile_size / SQUARE
        inks = self.style.theme.tiles
        self.paper = self.style.color("paper", inks.paper)
        self.land = self.style.color("land", inks.land)
        self.street = self.style.color("street", inks.street)
        self.frame = self.style.color("frame", inks.frame)
        self.on_frame = INK if is_light(self.frame) else "#f6efdd"
        self.trim = mix(self.frame, INK, 0.5) if is_light(self.frame) else "#d9b45b"
        # Headings on paper, which must show even where the frame is white.
        self.accent = INK if is_light(self.frame) else self.frame

    def roundel(self, line: Line, x: float, y: float, radius: float) -> Group:
        """A line's number, on its colour."""
        ink = ink_on(line.color)
        return Group(
            [
                Circle(x, y, radius, fill=line.color, stroke=INK, stroke_width=radius / 14),
                centered(x, y, line.name, self.fonts.black, 1.45 * radius, ink, width=1.4 * radius),
            ]
        )

    def sign(self, letter: str, x: float, y: float, radius: float) -> Group:
        """A stop sign."""
        return Group(
            [
                Circle(x, y, radius, fill=SIGN_GREEN),
                Circle(x, y, 0.82 * radius, fill=WHITE if self.low_ink else SIGN_YELLOW),
                centered(
                    x, y, letter, self.fonts.black, 1.3 * radius, SIGN_GREEN, width=1.15 * radius
                ),
            ]
        )


def star(x: float, y: float, radius: float, color: str) -> Polygon:
    points = star_points(5, 0.45 * radius, radius)
    return Polygon([(x + across, y + down) for across, down in points], fill=color)
