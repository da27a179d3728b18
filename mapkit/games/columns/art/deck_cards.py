"""The cards that are shuffled: stations and conductors, with the banknote on their backs."""

from math import cos, pi, sin

from mapkit.games.columns.art.scenery import MIDDLE, picture_box, scene
from mapkit.games.columns.art.sights import sight
from mapkit.games.columns.art.style import HEAD, WIDTH, Look, star
from mapkit.games.columns.art.trams_and_conductor import conductor_picture
from mapkit.games.columns.model.map import Color, Station
from mapkit.games.columns.model.rules import ColumnRules
from mapkit.paper.colors import mix
from mapkit.paper.drawing import WHITE, Box, Circle, Drawing, Group, Item, Line, Polygon, Rect, rect
from mapkit.paper.text import centered, text_box

_MOST_STARS = 3


def station_card(look: Look, color: Color, station: Station, points: int) -> Drawing:
    ink, fonts, bottom = look.color_ink(color), look.fonts, look.height
    numbers = look.map.numbers
    rank = numbers.index(station.number)
    band, on_band = look.band(ink)
    number = centered(3.4, HEAD, str(station.number), fonts.black, 11, on_band, anchor="start")
    picture, tones = picture_box(look, 21), look.tones(ink)
    badge = picture.x + 3.6, picture.y + 3.6
    stop = look.say.own(color.stops[rank]) if rank < len(color.stops) else look.color_name(color)
    key = "columns.closes" if rank == len(numbers) - 1 else "columns.copies"
    small_print = look.say(key, count=station.copies)
    return look.card(
        [
            band,
            number,
            *_points(look, points, look.frame if look.low_ink else ink, on_band),
            scene(picture, tones, sight(rank, len(numbers), tones)),
            # Under the number: beside it, a round badge makes a 1 look like a 10.
            Circle(*badge, 2.9, fill=look.strong(ink)),
            *look.symbol(color, *badge, 3.7, look.paper),
            text_box(Box(3, bottom - 20, 38, 6.6), stop, fonts.bold, 4.6, look.ink),
            *_line_diagram(look, ink, rank, bottom - 10),
            centered(MIDDLE, bottom - 4.6, small_print, fonts.regular, 2.5, look.faint, width=38),
        ]
    )


def conductor_card(look: Look, rules: ColumnRules) -> Drawing:
    say, fonts, bottom = look.say, look.fonts, look.height
    band, on_band = look.band(look.frame)
    colors = look.map.colors
    step = min(6.5, 36 / len(colors))
    symbols = []
    for index, color in enumerate(colors):
        x = MIDDLE + step * (index - (len(colors) - 1) / 2)
        symbols += look.symbol(color, x, bottom - 16.8, step * 0.68)
    key = "columns.conductor.opens" if rules.conductors.open_column else "columns.conductor.use"
    return look.card(
        [
            band,
            centered(
                3.4,
                HEAD,
                say("columns.conductor"),
                fonts.black,
                7,
                on_band,
                width=37,
                anchor="start",
            ),
            scene(picture_box(look, 21), look.tones(look.frame), conductor_picture(look.frame), 0),
            *symbols,
            text_box(Box(3.5, bottom - 13.2, 37, 9.8), say(key), fonts.regular, 2.8, look.ink),
        ]
    )


def banknote(look: Look) -> Drawing:
    """The back of every station and conductor."""
    ink = look.money
    pale = WHITE if look.low_ink else mix(ink, look.paper, 0.84)
    fonts, middle, edge = look.fonts, look.height / 2, Box(0, 0, WIDTH, look.height)
    unit = look.say.own(look.map.banknote.unit)
    items: list[Item] = [
        rect(edge.inset(3), 2, fill=pale, stroke=ink, stroke_width=0.7),
        rect(edge.inset(4.2), 1.2, stroke=ink, stroke_width=0.2),
        *_rosette(middle, mix(ink, pale, 0.35)),
        Circle(MIDDLE, middle, 10.4, fill=look.paper, stroke=ink, stroke_width=0.5),
        centered(
            MIDDLE, middle - (1.5 if unit else 0), look.sum_of(1), fonts.black, 7, ink, width=17
        ),
        centered(MIDDLE, middle + 4, unit.upper(), fonts.bold, 3, ink, width=14),
    ]
    title = centered(0, 0, look.map.name.upper(), fonts.black, 4.2, ink, width=31)
    top = (middle - 12.4) / 2
    items.append(Group([title], at=(MIDDLE, top)))
    items.append(Group([title], at=(MIDDLE, look.height - top), turn=180))
    return look.card(items)


def _rosette(middle: float, ink: str) -> list[Item]:
    """Waves around a ring, as on an engraved banknote."""
    angles = [2 * pi * step / 180 for step in range(180)]
    waves: list[Item] = []
    for shift in range(5):
        radii = [13.6 + 3 * sin(9 * angle + 2 * pi * shift / 5) for angle in angles]
        ring = [
            (MIDDLE + r * cos(a), middle + r * sin(a)) for r, a in zip(radii, angles, strict=True)
        ]
        waves.append(Polygon(ring, stroke=ink, stroke_width=0.16))
    return waves


def _points(look: Look, points: int, band: str, on_band: str) -> list[Item]:
    if 0 < points <= _MOST_STARS:
        return [star(38.2 - 5.3 * index, HEAD + 0.2, 2.7, band) for index in range(points)]
    count = centered(34.8, HEAD, str(points), look.fonts.bold, 5.5, on_band, anchor="end")
    return [count, star(38.2, HEAD + 0.2, 2.7, band)]


def _line_diagram(look: Look, ink: str, rank: int, y: float) -> list[Item]:
    """Every stop of the line, so that a player sees how far this one leaves to go."""
    stops, strong = len(look.map.numbers), look.strong(ink)
    step = 34 / max(stops - 1, 1)
    xs = [5 + step * stop for stop in range(stops)] if stops > 1 else [MIDDLE]
    radius = min(0.85, step / 3.2)
    items: list[Item] = [
        Line([(xs[0], y), (xs[-1], y)], stroke=mix(ink, look.paper, 0.6), stroke_width=0.7),
        Line([(xs[0], y), (xs[rank], y)], stroke=ink, stroke_width=0.7),
        Rect(xs[-1] + radius, y - 1.6, 0.6, 3.2, fill=strong),
    ]
    for stop, x in enumerate(xs):
        fill = ink if stop < rank else look.paper
        items.append(Circle(x, y, radius, fill=fill, stroke=strong, stroke_width=radius / 3))
    number = str(look.map.numbers[rank])
    items.append(Circle(xs[rank], y, 2.2, fill=strong))
    items.append(centered(xs[rank], y, number, look.fonts.bold, 2.9, WHITE))
    return items
