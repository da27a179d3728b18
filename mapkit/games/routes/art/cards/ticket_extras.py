"""The designer's own picture and words on a ticket."""

from mapkit.games.routes.art.cards.card_frame import CardFrame
from mapkit.games.routes.model.map import RouteMap, Ticket
from mapkit.paper.drawing import Box, Group, Item, rect
from mapkit.paper.text import LEADING, fit, text_box

_TEXT, _GAP = 2.9, 1.0
_SEAL = 11.6


class Extras:
    def __init__(self, map: RouteMap, ticket: Ticket, blank: CardFrame) -> None:
        self._blank = blank
        self.images = map.pictures_for(ticket)
        self.text = blank.say.own(ticket.text or "").strip()

    def __bool__(self) -> bool:
        return bool(self.images or self.text)

    def pictures(self, box: Box) -> list[Item]:
        """Side by side, where both cities have one."""
        width = (box.width + 0.6) / max(len(self.images), 1)
        boxes = [Box(box.x + n * width, box.y, width - 0.6, box.height) for n in (0, 1)]
        return [
            item
            for name, place in zip(self.images, boxes, strict=False)
            for item in (self._blank.picture(name, place), self._edge(place))
        ]

    def words(self, box: Box) -> Group:
        return text_box(box, self.text, self._blank.fonts.italic, _TEXT, self._blank.ink)

    def with_seal(
        self, room: Box, points: str, kind: str, color: str, is_upright: bool
    ) -> tuple[Box, list[Item]]:
        """All of a journey's card below its names. Gives the room that is left for the map."""
        blank, items = self._blank, list[Item]()
        if self.images:
            taken, room = _cut(room, room.height * (0.38 if self.text and not is_upright else 0.47))
            items += self.pictures(taken)
        beside = bool(self.images and self.text and is_upright)
        if self.text and not beside:
            taken, room = _cut(room, self._text_height(room.width, 8.5 if self.images else 14))
            items.append(self.words(taken))
        column = room.width * 0.54 if beside else _SEAL - _GAP
        window = Box(room.x, room.y, room.width - column - _GAP, room.height)
        above = Box(window.right + _GAP, room.y, column, room.height - _SEAL)
        label = Box(above.x, above.bottom - 6, column, 6)
        if beside:
            items.append(self.words(above))
            label = Box(above.x, room.bottom - 8.8, column - _SEAL + 0.4, 6)
        ink = blank.readable(color)
        items.append(text_box(label, kind.upper(), blank.fonts.black, 2.3, ink))
        return window, [*items, blank.roundel((room.right - 5.2, room.bottom - 5.8), points, color)]

    def beside_map(self, window: Box) -> tuple[Box, list[Item]]:
        """Shares the map's room on a card that has no other to spare."""
        items: list[Item] = []
        if self.text:
            height = self._text_height(window.width, 0.3 * window.height)
            window, below = _cut(window, window.height - height - _GAP)
            items.append(self.words(below))
        if self.images:
            left = Box(window.x, window.y, 0.4 * window.width, window.height)
            window = Box(left.right + _GAP, left.y, window.width - left.width - _GAP, left.height)
            items += self.pictures(left)
        return window, items

    def _text_height(self, width: float, most: float) -> float:
        fitted = fit(self.text, self._blank.fonts.italic, _TEXT, width, most)
        return min(fitted.size * LEADING * len(fitted.lines), most)

    def _edge(self, box: Box) -> Item:
        return rect(box, self._blank.picture_corner, stroke=self._blank.ink, stroke_width=0.18)


def _cut(box: Box, height: float) -> tuple[Box, Box]:
    """The top of a box, and the rest."""
    rest = Box(box.x, box.y + height + _GAP, box.width, box.height - height - _GAP)
    return Box(box.x, box.y, box.width, height), rest
