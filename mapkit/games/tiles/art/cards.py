"""Line cards and route cards. They are drawn 100 units wide, and as high as the card is."""

from mapkit.games.tiles.art.board import beyond_terminal, grid_box, square_box
from mapkit.games.tiles.art.style import INK, SQUARE, Look
from mapkit.games.tiles.art.tokens import tram_from_the_side
from mapkit.games.tiles.model.map import Line, RouteCard
from mapkit.paper.colors import ink_on, mix
from mapkit.paper.drawing import WHITE, Box, Drawing, Group, Item, Rect, rect
from mapkit.paper.text import centered, text_box

_WIDTH = 100
# How far a band of colour runs past the card's edge, into the bleed.
_PAST = 50


def line_card(look: Look, line: Line) -> Drawing:
    height = _height(look)
    band = 0.24 * height
    ground = WHITE if look.low_ink else line.color
    title = look.say("tiles.line", name=line.name)
    items: list[Item] = [
        Rect(-_PAST, -_PAST, _WIDTH + 2 * _PAST, _PAST + band, fill=ground, stroke=INK),
        centered(50, 0.55 * band, title, look.fonts.black, 0.55 * band, ink_on(ground), width=86),
        _small_town(look, line, Box(4, band + 4, 92, 0.6 * height)),
        text_box(
            Box(7, 0.87 * height, 86, 0.09 * height),
            look.say("tiles.line.task"),
            look.fonts.regular,
            6.5,
            INK,
        ),
    ]
    return _card(look, items, look.paper)


def route_card(look: Look, card: RouteCard, number: int) -> Drawing:
    height = _height(look)
    band = 0.17 * height
    title = look.say("tiles.route_card", number=number)
    items: list[Item] = [
        Rect(-_PAST, -_PAST, _WIDTH + 2 * _PAST, _PAST + band, fill=look.frame, stroke=INK),
        centered(50, 0.43 * band, title, look.fonts.black, 0.4 * band, look.on_frame, width=86),
        centered(
            50,
            0.78 * band,
            deck_name(look, card.deck),
            look.fonts.regular,
            0.24 * band,
            look.on_frame,
            width=86,
        ),
    ]
    lines = look.town.lines
    pitch = min((height - band - 9) / max(len(lines), 1), 28)
    most_stops = max(map(len, card.stops.values()), default=0)
    radius = min(0.4 * pitch, 35 / (most_stops + 1))
    for row, line in enumerate(lines):
        y = (band + height - 1) / 2 + (row - (len(lines) - 1) / 2) * pitch
        items += _calls(look, line, card.stops.get(line.name, []), y, radius)
    return _card(look, items, look.paper)


def card_back(look: Look, title: str, subtitle: str, light: bool) -> Drawing:
    height = _height(look)
    ground, ink = (look.paper, look.accent) if light else (look.frame, look.on_frame)
    items: list[Item] = [
        rect(Box(0, 0, _WIDTH, height).inset(6), 5, stroke=look.trim, stroke_width=0.8),
        text_box(
            Box(12, 0.1 * height, 76, 0.18 * height), look.town.name, look.fonts.black, 16, ink
        ),
        Group([tram_from_the_side(ink)], at=(50, height / 2), scale=min(0.62, height / 220)),
        centered(50, 0.75 * height, title, look.fonts.bold, 10, ink, width=76),
        centered(50, 0.75 * height + 11, subtitle, look.fonts.regular, 7.5, ink, width=76),
    ]
    return _card(look, items, ground)


def deck_name(look: Look, deck: str) -> str:
    return look.say(f"tiles.deck.{deck}") if f"tiles.deck.{deck}" in look.say else deck


def _height(look: Look) -> float:
    width, height = look.style.card_size
    return _WIDTH * height / width


def _card(look: Look, items: list[Item], ground: str) -> Drawing:
    width, height = look.style.card_size
    return Drawing(width, height, [Group(items, scale=width / _WIDTH)], ground)


def _calls(look: Look, line: Line, stops: list[str], y: float, radius: float) -> list[Item]:
    """A line's number and its stops, strung together as on a route diagram."""
    first, last = 7 + radius, 93 - radius
    places = [first + (last - first) * (k + 1) / (len(stops) + 0.35) for k in range(len(stops))]
    half = radius / 5
    cord = rect(Box(first, y - half, 93 - first, 2 * half), half, fill=line.color, stroke=INK)
    signs = [look.sign(letter, x, y, radius) for letter, x in zip(stops, places, strict=True)]
    return [cord, look.roundel(line, first, y, radius), *signs]


def _small_town(look: Look, line: Line, room: Box) -> Group:
    town, grid = look.town, grid_box(look.town)
    radius = 0.085 * max(grid.width, grid.height)
    scale = min(
        room.width / (grid.width + 3.4 * radius), room.height / (grid.height + 3.4 * radius)
    )
    items: list[Item] = [rect(grid, fill=look.land, stroke=INK, stroke_width=0.5 / scale)]
    for building in town.buildings:
        box = square_box(building.row, building.column)
        items.append(rect(box.inset(3), 14, fill=mix(look.land, look.accent, 0.85)))
        items.append(
            centered(*box.middle, building.letter, look.fonts.bold, 85, WHITE, width=0.85 * SQUARE)
        )
    for terminus in line.terminals:
        items.append(look.roundel(line, *beyond_terminal(town, terminus, 0.65 * radius), radius))
    x, y = room.middle
    return Group(items, at=(x - scale * grid.width / 2, y - scale * grid.height / 2), scale=scale)
