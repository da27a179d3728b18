"""A page of score sheets, one for each game."""

from mapkit.games.columns.art.style import Look
from mapkit.games.columns.model.rules import ColumnRules
from mapkit.paper.colors import mix
from mapkit.paper.drawing import WHITE, Box, Drawing, Group, Item, Line, rect
from mapkit.paper.text import centered

_GAP = 8.0
_TITLE = 11.0
_TOUR_LINES = 4
# The room that a person needs to write a score in.
_LINE = 6.5
_COLUMN = 20.0


def score_pad(look: Look, rules: ColumnRules, players: int) -> Drawing:
    width, height = look.style.sheet_size
    tours = _TOUR_LINES if rules.extra_tour else 0
    lines = rules.ending.scorings + tours + 2
    labels = 10 + 5 * min(len(look.map.colors), 10)
    across = max(1, int((width + _GAP) // (labels + players * _COLUMN + _GAP)))
    down = max(1, int((height + _GAP) // (_TITLE + lines * _LINE + _GAP)))
    box = Box(0, 0, (width + _GAP) / across - _GAP - 1, (height + _GAP) / down - _GAP - 1)
    sheet = Group(_sheet(look, box, rules.ending.scorings, tours, players, labels))
    places = [
        (0.5 + column * (box.width + _GAP + 1), 0.5 + row * (box.height + _GAP + 1))
        for row in range(down)
        for column in range(across)
    ]
    return Drawing(width, height, [Group([sheet], at=place) for place in places])


def _sheet(
    look: Look, box: Box, scorings: int, tours: int, players: int, labels: float
) -> list[Item]:
    say, fonts = look.say, look.fonts
    names = [say("columns.pad.name"), *[""] * scorings, *[say("columns.pad.tour")] * tours]
    names.append(say("columns.pad.total"))
    line = (box.height - _TITLE) / len(names)
    size, tint = min(3.6, line * 0.6), mix(look.frame, WHITE, 0.9)
    title = centered(
        box.width / 2, _TITLE / 2, look.map.name, fonts.black, 6, look.frame, width=box.width - 6
    )
    items: list[Item] = [title]
    for index, name in enumerate(names):
        top = _TITLE + index * line
        middle, heavy = top + line / 2, index in (0, 1, scorings + 1, len(names) - 1)
        if index in (0, len(names) - 1) and not look.low_ink:
            items.append(rect(Box(0, top, box.width, line), fill=tint))
        items.append(
            Line(
                [(0, top), (box.width, top)], stroke=look.frame, stroke_width=0.4 if heavy else 0.12
            )
        )
        if name:
            font = fonts.bold if index in (0, len(names) - 1) else fonts.regular
            items.append(
                centered(2.5, middle, name, font, size, look.ink, width=labels - 4, anchor="start")
            )
        else:
            items.append(centered(4.5, middle, str(index), fonts.bold, size, look.ink))
            items += _colors_to_ring(look, Box(8.5, top, labels - 10, line))
    for player in range(players):
        x = labels + player * (box.width - labels) / players
        items.append(Line([(x, _TITLE), (x, box.height)], stroke=look.frame, stroke_width=0.25))
    return [Group(items, clip=rect(box, 2)), rect(box, 2, stroke=look.frame, stroke_width=0.5)]


def _colors_to_ring(look: Look, box: Box) -> list[Item]:
    step, items = box.width / len(look.map.colors), []
    for index, color in enumerate(look.map.colors):
        x, size = box.x + step * (index + 0.5), 0.62 * min(step, box.height)
        items += look.symbol(color, x, box.middle[1], size)
    return items
