"""The play mat: the passenger rows, the piles, the supply and a track for the scorings."""

from dataclasses import replace
from math import ceil

from mapkit.games.columns.art.sights import skyline
from mapkit.games.columns.art.style import Look, star
from mapkit.games.columns.art.table_cards import livery
from mapkit.games.columns.art.trams_and_conductor import tram_picture
from mapkit.games.columns.model.map import Color
from mapkit.games.columns.model.rules import ColumnRules
from mapkit.paper.colors import mix
from mapkit.paper.components import Board, Feature
from mapkit.paper.drawing import Box, Circle, Drawing, Group, Item, Line, rect
from mapkit.paper.text import centered, text_box

_MARGIN = 9.0
_GAP = 5.0
_TITLE = 19.0
_SPOT = 15.0
# Passengers overlap, as only their number matters. A long row shares this many card widths.
_WIDEST_FAN = 3.0


def play_mat(look: Look, rules: ColumnRules) -> Board:
    return _Mat(look, rules).board()


class _Mat:
    def __init__(self, look: Look, rules: ColumnRules) -> None:
        self.look, self.rules = look, rules
        self.card_width, self.card_height = look.style.card_size
        self.items: list[Item] = []
        self.features: list[Feature] = []
        self.across = min(2, len(look.map.colors))
        fan = min(_WIDEST_FAN, 0.6 * (rules.passengers.row - 1))
        row_width = self.card_width * (2 + fan) + 2 * _GAP
        piles = (3 + rules.supply) * (self.card_width + _GAP) + _GAP
        self.inner = max(self.across * (row_width + _GAP) - _GAP, piles)

    def board(self) -> Board:
        look = self.look
        top = self._scoring_track(_MARGIN)
        width = (self.inner + _GAP) / self.across - _GAP
        for index, color in enumerate(look.map.colors):
            down, across = divmod(index, self.across)
            y = top + down * (self.card_height + 2 * _GAP)
            self._row(
                color, Box(_MARGIN + across * (width + _GAP), y, width, self.card_height + _GAP)
            )
        top += ceil(len(look.map.colors) / self.across) * (self.card_height + 2 * _GAP)
        self._piles(top)
        edge = Box(0, 0, self.inner + 2 * _MARGIN, top + self.card_height + _MARGIN)
        layers = [
            Group(self._ground(edge), layer="Ground"),
            Group(self.items, layer="Places"),
        ]
        return Board(
            Drawing(edge.width, edge.height, layers, look.paper, look.map.name), self.features
        )

    def _ground(self, edge: Box) -> list[Item]:
        look, inner = self.look, edge.inset(3)
        roofs = skyline(mix(look.frame, look.paper, 0.91))
        town = [
            Group([roofs], at=(x, inner.bottom), scale=2)
            for x in range(80, int(edge.width) + 160, 160)
        ]
        frame = rect(inner, 4, stroke=look.frame, stroke_width=1)
        return [frame] if look.low_ink else [Group(town, clip=rect(inner, 4)), frame]

    def _scoring_track(self, top: float) -> float:
        """The title, and a spot for each scoring to move a coin along. Returns their foot."""
        look, scorings = self.look, self.rules.ending.scorings
        title = Box(_MARGIN + 1, top, self.inner * 0.3, _SPOT)
        label = Box(title.right + 2, top, self.inner * 0.1, _SPOT)
        words = look.say("columns.mat.scorings")
        self.items += [
            text_box(title, look.map.name, look.fonts.black, 14, look.frame, anchor="start"),
            text_box(label, words, look.fonts.bold, 5, look.faint, anchor="end"),
        ]
        room = _MARGIN + self.inner - label.right - 3
        in_line = min(scorings, max(1, int(room // (_SPOT + 1))))
        step = min(room / in_line, 1.4 * _SPOT)
        for index in range(scorings):
            line, place = divmod(index, in_line)
            x, y = label.right + 3 + step * (place + 0.5), top + _SPOT / 2 + line * _TITLE
            last = index == scorings - 1
            if place + 1 < in_line and not last:
                self.items.append(
                    Line([(x, y), (x + step, y)], stroke=look.frame, stroke_width=1.2)
                )
            fill, ink = (look.frame, look.paper) if last else (look.paper, look.frame)
            self.items.append(
                Circle(x, y, _SPOT / 2 - 0.8, fill=fill, stroke=look.frame, stroke_width=0.8)
            )
            self.items.append(centered(x, y, str(index + 1), look.fonts.bold, 6.5, ink))
        height = ceil(scorings / in_line) * _TITLE
        self.features.append(Feature(Box(label.right, top, room, height), {"scorings": scorings}))
        return top + height + 1

    def _row(self, color: Color, box: Box) -> None:
        look, length = self.look, self.rules.passengers.row
        ink = look.color_ink(color)
        strong = look.strong(ink)
        tint, pale = (look.paper if look.low_ink else mix(ink, look.paper, s) for s in (0.62, 0.86))
        self.items.append(rect(box, 4, fill=tint, stroke=ink, stroke_width=0.8))
        head = Box(box.x + _GAP / 2, box.y + _GAP / 2, self.card_width, self.card_height)
        self._place(head, look.say("columns.terminal"), strong, pale)
        self.items += look.symbol(color, head.middle[0], head.y + head.height / 4, head.width / 3)
        first = head.right + _GAP
        step = (box.right - _GAP / 2 - self.card_width - first) / max(length - 1, 1)
        for seat in range(length):
            place = Box(first + seat * step, head.y, head.width, head.height)
            last = seat == length - 1
            shown = place.width if last else min(step, place.width)
            self.items.append(rect(place, 3, fill=pale, stroke=strong, stroke_width=0.4))
            x, y = place.x + shown / 2, place.middle[1]
            self.items.append(
                centered(x, y, str(seat + 1), look.fonts.black, 13, strong, width=shown * 0.7)
            )
            if last:
                self.items.append(star(x, place.y + place.height / 4, place.width / 6))
                foot = Box(place.x + 2, y + place.height / 6, place.width - 4, place.height / 5)
                self.items.append(
                    text_box(foot, look.say("columns.mat.score"), look.fonts.bold, 5, strong)
                )
        self.features.append(Feature(box, {"row": color.name, "passengers": length}))

    def _piles(self, top: float) -> None:
        look, supply = self.look, self.rules.supply
        step = self.card_width + _GAP
        right = _MARGIN + self.inner - self.card_width
        places = [("draw_pile", _MARGIN), ("discards", _MARGIN + step)]
        places.append(("tram_stack", right - supply * step))
        places += [("supply", right - index * step) for index in range(supply)]
        for key, x in places:
            box = Box(x, top, self.card_width, self.card_height)
            self._place(
                box, look.say(f"columns.mat.{key}"), look.frame, look.paper, key == "supply"
            )
            self.features.append(Feature(box, {"place": key}))
        left, room = _MARGIN + 2 * step, right - (supply + 2) * step - _MARGIN - _GAP
        if room > self.card_width:
            picture = tram_picture("horse", livery(look, look.map.trams[0]))
            foot = (left + room / 2, top + self.card_height)
            self.items.append(Group(picture, at=foot, scale=min(room, 2 * self.card_width) / 56))

    def _place(self, box: Box, name: str, ink: str, fill: str, dashed: bool = False) -> None:
        outline = rect(box, 3, fill=fill, stroke=ink, stroke_width=0.4)
        label = text_box(box.inset(3, box.height * 0.38), name, self.look.fonts.bold, 5, ink)
        self.items += [replace(outline, dash=(2, 1.5)) if dashed else outline, label]
