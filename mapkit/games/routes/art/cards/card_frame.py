"""What all the cards share: the frame, the stub and the number on it."""

from cmath import rect as polar_point
from collections.abc import Sequence
from dataclasses import replace
from math import tau

from mapkit.paper.colors import INK, channels, ink_on, is_light, mix
from mapkit.paper.drawing import (
    WHITE,
    Box,
    Circle,
    Drawing,
    Group,
    Item,
    Line,
    Outline,
    Point,
    Polygon,
    Shape,
    rect,
)
from mapkit.paper.engraving import notched, rosette
from mapkit.paper.style import Style
from mapkit.paper.text import centered, text_box
from mapkit.paper.texture import texture

# Cards are designed on at least this many units, a mini card's millimetres, and then scaled.
_WIDTH, _HEIGHT = 44.0, 68.0
_FRAME, _CORNER, _NOTCH = 2.4, 1.8, 1.3
_SEAL = 5.3
_CELLS_IN_A_ROW = 5
STUB = 12.6
# The panel's lower edge, as a height for `strip`.
FOOT = -1e-9


class CardFrame:
    """A card of the map's size and theme. `panel` is the room inside its frame."""

    def __init__(self, style: Style, name: str) -> None:
        self.name = name
        self.size = style.card_size
        self.scale = min(self.size[0] / _WIDTH, self.size[1] / _HEIGHT)
        self.box = Box(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)
        self.panel = self.box.inset(_FRAME)
        self.fonts, self.say, self.low_ink = style.fonts, style.words, style.low_ink
        self.theme, self.colors = style.theme, style.theme.colors
        self.ink = style.color("ink", self.colors.card_ink)
        self.paper = WHITE if style.low_ink else self.colors.card_paper
        self.trim = self.colors.card_trim
        self.picture_corner = 0 if self.theme.cards == "engraved" else 0.8
        self._style, self._grain = style, texture(style.theme, self.panel)

    def strip(self, top: float, bottom: float, margin: float = 2.2) -> Box:
        """The panel between two heights, which count up from its foot if they are negative."""
        panel = self.panel
        start, end = (y + (panel.bottom if y < 0 else panel.y) for y in (top, bottom))
        return Box(panel.x + margin, start, panel.width - 2 * margin, end - start)

    def card(self, color: str, items: Sequence[Item], ground: str | None = None) -> Drawing:
        """`items` on the panel, in a frame of `color`."""
        manner, fill = self.theme.cards, WHITE if self.low_ink else ground or self.paper
        edge: Shape = rect(self.panel, _CORNER if manner == "poster" else 1.4 * _CORNER)
        over: list[Item] = []
        if manner == "engraved":
            edge = Outline(notched(self.panel, 1.5))
            light = self.ink if self.low_ink or is_light(color) else self.paper
            over = [Outline(notched(self.panel.inset(-0.7), 1.5), stroke=light, stroke_width=0.16)]
            over.append(Outline(edge.steps, stroke=self.ink, stroke_width=0.22))
        if self.low_ink:
            over.append(replace(edge, stroke=color, stroke_width=0.5))
        elif manner == "diagram" and min(channels(color)) > 0.85:
            over.append(replace(edge, stroke=self.ink, stroke_width=0.3))
        # A heading in the frame's colour must cover the panel's edge, or a hairline would show.
        clip = rect(self.panel.inset(-0.15), 1.4 * _CORNER) if manner == "diagram" else edge
        face = [replace(edge, fill=fill), Group([*self._grain, *items], clip=clip), *over]
        return self.sheet(face, WHITE if self.low_ink else color)

    def sheet(self, items: Sequence[Item], color: str) -> Drawing:
        """`items` on a card with no frame."""
        return Drawing(*self.size, [Group(items, scale=self.scale)], color)

    def picture(self, name: str, box: Box) -> Group:
        """One of the designer's pictures, cropped to fill a box."""
        printed = Box(0, 0, box.width * self.scale, box.height * self.scale)
        picture = Group(
            [self._style.picture(name, printed)], at=(box.x, box.y), scale=1 / self.scale
        )
        return Group([picture], clip=rect(box, self.picture_corner))

    def perforation(self, y: float, color: str) -> list[Item]:
        """Where a ticket's stub would tear off."""
        panel = self.panel
        ends = [(panel.x, y), (panel.right, y)]
        if self.theme.cards == "diagram":
            return [Line(ends, stroke=color, stroke_width=0.5)]
        if self.theme.cards == "engraved":
            thin = [(x, y + 0.5) for x, _ in ends]
            return [
                Line(ends, stroke=color, stroke_width=0.35),
                Line(thin, stroke=color, stroke_width=0.12),
            ]
        dots = Line(ends, stroke=color, stroke_width=0.45, dash=(0.01, 1.1), round_ends=True)
        fill = WHITE if self.low_ink else color
        return [
            dots,
            *(Circle(*end, _NOTCH, fill=fill, stroke=color, stroke_width=0.5) for end in ends),
        ]

    def band(self, title: str, color: str, height: float = 10) -> list[Item]:
        """A heading across the top of the panel."""
        room = self.strip(0.9, height - 0.9)
        ground = self.strip(0, height, margin=0)
        if self.theme.cards == "diagram" and not self.low_ink:
            return [
                rect(Box(0, 0, self.box.width, ground.bottom), fill=color),
                text_box(room, title, self.fonts.black, 4.4, ink_on(color)),
            ]
        tint = None if self.low_ink else mix(color, self.paper, 0.84)
        return [
            rect(ground, fill=tint),
            Line([(ground.x, ground.bottom), (ground.right, ground.bottom)], stroke=color),
            text_box(room, title, self.fonts.black, 4.4, self.readable(color)),
        ]

    def readable(self, color: str) -> str:
        """`color`, darkened if it is too light to read on the panel."""
        return color if ink_on(color) == WHITE else mix(color, INK, 0.62)

    def roundel(self, at: Point, number: str, color: str) -> Group:
        """A number on a seal."""
        radius = _SEAL
        tips = (polar_point(radius * (1 if n % 2 else 0.9), tau * n / 48) for n in range(48))
        teeth = [(tip.real, tip.imag) for tip in tips]
        disc = WHITE if self.low_ink else color
        ink = self.readable(color) if self.low_ink else ink_on(color)
        rim = Polygon(teeth, stroke=color) if self.low_ink else Polygon(teeth, fill=self.trim)
        wide = radius * (1.1 if self.theme.cards == "engraved" else 1.3)
        digits = centered(0, 0, number, self.fonts.black, 1.12 * radius, ink, width=wide)
        seal: list[Item] = [rim, Circle(0, 0, 0.79 * radius, fill=disc)]
        if self.theme.cards == "engraved":
            lace = rosette(radius, 0.74 * radius, 14, self.readable(color), 0.09, 4)
            seal = [lace, Circle(0, 0, 0.72 * radius, fill=disc)]
        elif self.theme.cards == "diagram":
            seal = [Circle(0, 0, 0.88 * radius, fill=disc, stroke=color, stroke_width=0.5)]
        return Group([*seal, digits], at=at)

    def stub(self, points: str, color: str) -> tuple[list[Item], Box]:
        """The foot of a card with its points, and the room that is left there for a caption."""
        box = self.strip(-STUB, FOOT)
        seal = self.roundel((box.right - 5, box.middle[1] + 0.1), points, color)
        room = Box(box.x + 0.4, box.y + 1.6, box.width - 12.5, box.height - 2.4)
        return [*self.perforation(box.y, color), seal], room

    def caption(self, box: Box, kind: str, color: str) -> list[Item]:
        """What the card is, above the name of the map."""
        upper = Box(box.x, box.y, box.width, box.height * 0.45)
        lower = Box(box.x, upper.bottom + 0.2, box.width, box.height * 0.55 - 0.2)
        fonts, ink = self.fonts, self.readable(color)
        return [
            text_box(upper, kind.upper(), fonts.black, 2.9, ink, anchor="start", align="bottom"),
            text_box(lower, self.name, fonts.italic, 2.5, self.ink, anchor="start", align="top"),
        ]

    def scale_of_points(self, box: Box, steps: Sequence[tuple[str, str]], color: str) -> list[Item]:
        """A small table, with each count above its score."""
        rows = -(-len(steps) // _CELLS_IN_A_ROW)
        across = -(-len(steps) // rows)
        width, height = box.width / across, box.height / rows
        items: list[Item] = []
        for index, (count, points) in enumerate(steps):
            row, column = divmod(index, across)
            cell = Box(box.x + column * width, box.y + row * height, width, height).inset(0.3)
            head = Box(cell.x, cell.y, cell.width, 0.38 * cell.height)
            body = Box(cell.x, head.bottom, cell.width, cell.height - head.height)
            ink = self.ink if self.low_ink else ink_on(color)
            items += [
                rect(cell, fill=WHITE, stroke=color, stroke_width=0.2),
                rect(head, fill=None if self.low_ink else color, stroke=color, stroke_width=0.2),
                text_box(head.inset(0.3, 0), count, self.fonts.bold, 2.7, ink),
                text_box(body.inset(0.4, 0.1), points, self.fonts.black, 4.2, self.ink),
            ]
        return items
