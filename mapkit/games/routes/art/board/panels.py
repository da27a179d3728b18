"""The points table and the legend, each drawn from its own origin."""

import math
from collections.abc import Iterator, Sequence

from mapkit.games.routes.art.board.legend import color_entries, rule_entries
from mapkit.games.routes.art.board.legend_entry import SAMPLE, Entry
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.plates import Panel, headed_plate
from mapkit.games.routes.layout.terrain.coast import uses_natural_earth
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.colors import mix
from mapkit.paper.drawing import Circle, Group, Item, Rect, Text
from mapkit.paper.printed_words import readings
from mapkit.paper.text import centered, wrap

_PADDING = 6.0
_HEADING = 13.5
_COLUMN = 92.0


def points_table(loaded: LoadedRoutes, palette: Palette) -> Iterator[Panel]:
    """A column for each length on the board, and a row for each table of points."""
    say, fonts = palette.style.words, palette.style.fonts
    lengths = sorted({route.length for route in loaded.map.routes})
    tables = readings(
        loaded.rules, lambda rules: tuple(str(rules.route_points.get(str(n), "–")) for n in lengths)
    )
    captions = [say("board.length")] + [
        say("board.points") if len(tables) == 1 else say.players(counts)
        for counts in tables.values()
    ]
    left = _PADDING + 2 + max(fonts.italic.width(caption, 4.2) for caption in captions)
    width, height = max(left + 12 * len(lengths) + _PADDING, 56), _HEADING + 13 + 11 * len(tables)
    items = headed_plate(width, height, say("board.route_points"), palette)
    rows = [_HEADING + 3.5, *(_HEADING + 13 + 11 * row for row in range(len(tables)))]
    items += (
        centered(_PADDING, y, caption, fonts.italic, 4.2, palette.ink, anchor="start")
        for y, caption in zip(rows, captions, strict=True)
    )
    for column, length in enumerate(lengths):
        x = left + 12 * column + 6
        items.append(
            Rect(x - 5, rows[0] - 2.8, 10, 5.6, 0.6, fill=palette.fill("gray"), stroke=palette.ink)
        )
        items.append(centered(x, rows[0], str(length), fonts.bold, 4.6, palette.ink_on("gray")))
        for y, points in zip(rows[1:], tables, strict=True):
            items.append(Circle(x, y, 4.7, fill=palette.accent))
            items.append(centered(x, y, points[column], fonts.bold, 5.4, palette.paper, width=8))
    if lengths:
        yield Panel(width, height, items, [lengths, *(list(points) for points in tables)])


def legend(loaded: LoadedRoutes, palette: Palette) -> Iterator[Panel]:
    """In one, two and three columns."""
    colors, rules = color_entries(loaded, palette), rule_entries(loaded, palette)
    blocks = [_swatches(colors[first : first + 3], palette) for first in range(0, len(colors), 3)]
    blocks += (_explained(entry, palette) for entry in rules)
    if uses_natural_earth(loaded.map):
        credit = palette.style.words("board.credit")
        ink, font = mix(palette.ink, palette.paper, 0.3), palette.style.fonts.italic
        blocks.append(
            Panel(
                _COLUMN, 4, [centered(0, 2.5, credit, font, 3, ink, width=_COLUMN, anchor="start")]
            )
        )
    content = [[entry.name, entry.meaning] for entry in (*colors, *rules)]
    for count in range(1, min(len(blocks), 3) + 1):
        columns = _in_columns(blocks, count)
        width = len(columns) * (_COLUMN + _PADDING) + _PADDING
        height = _HEADING + max(sum(block.height for block in column) for column in columns) + 4
        items = headed_plate(width, height, palette.style.words("board.legend"), palette)
        for index, column in enumerate(columns):
            x, y = _PADDING + index * (_COLUMN + _PADDING), _HEADING
            for block in column:
                items.append(Group(block.items, at=(x, y)))
                y += block.height
        yield Panel(width, height, items, content)


def _swatches(entries: Sequence[Entry], palette: Palette) -> Panel:
    items: list[Item] = []
    step, font = _COLUMN / 3, palette.style.fonts.regular
    for place, entry in enumerate(entries):
        items.append(Group(entry.picture, at=(place * step + 6.4, 3.2), scale=0.75))
        items.append(
            centered(
                place * step + 14.4,
                3.2,
                entry.name,
                font,
                3.8,
                palette.ink,
                width=step - 15,
                anchor="start",
            )
        )
    return Panel(_COLUMN, 6.8, items)


def _explained(entry: Entry, palette: Palette) -> Panel:
    fonts, left = palette.style.fonts, SAMPLE.length + 3.5
    lines = wrap(entry.meaning, fonts.regular, 3.6, _COLUMN - left) if entry.meaning else []
    items: list[Item] = [
        Group(entry.picture, at=(SAMPLE.length / 2, 5.6)),
        centered(
            left,
            3.6 if lines else 5.6,
            entry.name,
            fonts.bold,
            4.2,
            palette.ink,
            width=_COLUMN - left,
            anchor="start",
        ),
        *(
            Text(left, 9.2 + 4 * row, line, fonts.regular, 3.6, palette.ink)
            for row, line in enumerate(lines)
        ),
    ]
    return Panel(_COLUMN, 6.6 + 4 * max(len(lines), 1), items)


def _in_columns(blocks: Sequence[Panel], count: int) -> list[list[Panel]]:
    share, above = sum(block.height for block in blocks) / count, 0.0
    columns: dict[int, list[Panel]] = {}
    for block in blocks:
        columns.setdefault(math.floor((above + block.height / 2) / share), []).append(block)
        above += block.height
    return list(columns.values())
