"""The framed picture in the middle of a card."""

from collections.abc import Sequence

from mapkit.games.columns.art.sights import Tones, skyline
from mapkit.games.columns.art.style import BAND, WIDTH, Look
from mapkit.paper.drawing import Box, Circle, Group, Item, Line, Rect, rect

MIDDLE = WIDTH / 2
_STREET = 3.0


def picture_box(look: Look, below: float) -> Box:
    """The room between a card's band and the `below` millimetres at its foot."""
    return Box(3, BAND + 2.4, WIDTH - 6, look.height - BAND - 2.4 - below)


def scene(
    box: Box,
    tones: Tones,
    subject: Sequence[Item],
    street: float = _STREET,
    size: tuple[float, float] = (40, 31.5),
) -> Group:
    """A subject of this size in a street, under a sky, as large as the box allows."""
    street = min(street, box.height / 8)
    ground = box.bottom - street
    scale = min(box.width / size[0], (box.height - street) / size[1])
    items: list[Item] = [
        rect(box, fill=tones.sky),
        Circle(box.right - 6.5, box.y + 6, 3, fill=tones.light),
        Rect(box.x + 2.5, box.y + 5, 8, 1.6, 0.8, fill=tones.light),
        Rect(box.x + 5, box.y + 3.9, 4.2, 2, 1, fill=tones.light),
        Group([skyline(tones.far)], at=(box.middle[0], ground), scale=max(scale, box.width / 80)),
        Group(subject, at=(box.middle[0], ground), scale=scale),
    ]
    if street:
        rail = ground + street / 2
        items.append(Rect(box.x, ground, box.width, street, fill=tones.far))
        items.append(
            Line([(box.x, ground), (box.right, ground)], stroke=tones.roof, stroke_width=0.4)
        )
        items.append(Line([(box.x, rail), (box.right, rail)], stroke=tones.roof, stroke_width=0.15))
    frame = rect(box, 2, stroke=tones.roof, stroke_width=0.3)
    return Group([Group(items, clip=rect(box, 2)), frame])
