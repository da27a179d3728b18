"""The title, the points table, the legend and the compass, each drawn from its own origin."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from mapkit.games.routes.art.board.legend import SAMPLE, Entry, color_entries, rule_entries
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.symbols import locomotive
from mapkit.games.routes.layout.terrain.coast import uses_natural_earth
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.colors import ink_on, mix
from mapkit.paper.drawing import Box, Circle, Group, Item, Line, Outline, Rect, Text, rect, rings
from mapkit.paper.palette import star_points
from mapkit.paper.printed_words import readings
from mapkit.paper.text import LEADING, centered, fit, text_box, wrap

_PADDING = 6.0
_HEADING = 13.5
_COLUMN = 92.0


@dataclass(frozen=True)
class Panel:
    width: float
    height: float
    items: Sequence[Item]
    # What it says about play, as JSON.
    content: Any = None


def title(loaded: LoadedRoutes, palette: Palette) -> Iterator[Panel]:
    """A wide one, and a narrower one for a board without room for that."""
    fonts, players = palette.style.fonts, palette.style.words.player_range(loaded.player_counts)
    ink = (
        ink_on(palette.frame)
        if palette.style.low_ink
        else mix(ink_on(palette.frame), palette.gold, 0.15)
    )
    trim = palette.trim
    for widest in (150, 90):
        name = fit(loaded.map.name, fonts.black, 19, widest, 44)
        width = max(70, *(fonts.black.width(line, name.size) + 24 for line in name.lines))
        text_height = name.size * (1 + (len(name.lines) - 1) * LEADING)
        height, middle = text_height + 33, width / 2
        rules = (
            Line(
                [(middle + side * 12, 12.4), (middle + side * (middle - 12), 12.4)],
                stroke=trim,
                stroke_width=0.4,
            )
            for side in (-1, 1)
        )
        items = [
            *_plate(width, height, palette.frame, trim, palette),
            *locomotive(middle, 11.5, 17, trim),
            *rules,
            text_box(
                Box(11, 17, width - 22, text_height + 0.1),
                loaded.map.name,
                fonts.black,
                name.size,
                ink,
            ),
            centered(middle, height - 9.5, players, fonts.italic, 5.4, trim, width=width - 20),
        ]
        yield Panel(width, height, items)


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
    items = _card(width, height, say("board.route_points"), palette)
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
        items = _card(width, height, palette.style.words("board.legend"), palette)
        for index, column in enumerate(columns):
            x, y = _PADDING + index * (_COLUMN + _PADDING), _HEADING
            for block in column:
                items.append(Group(block.items, at=(x, y)))
                y += block.height
        yield Panel(width, height, items, content)


def compass(palette: Palette) -> Panel:
    ink, radius = mix(palette.ink, palette.frame, 0.3), 17
    parts: list[Item] = [
        Circle(0, 0, r * radius, stroke=ink, stroke_width=w) for r, w in ((0.62, 0.5), (0.7, 0.2))
    ]
    for turn, reach in ((45, 0.66), (0, 1)):
        star = star_points(4, 0.2 * radius, reach * radius)
        shaded = rings(*([(0, 0), star[tip], star[tip + 1]] for tip in range(0, 8, 2)))
        rose = [
            Outline(rings(star), fill=palette.paper, stroke=ink, stroke_width=0.3),
            Outline(shaded, fill=ink),
        ]
        parts.append(Group(rose, turn=turn))
    north = palette.style.words("board.north")
    parts.append(
        centered(0, -radius - 3.5, north, palette.style.fonts.black, 6, ink, width=2 * radius)
    )
    return Panel(2 * radius, 2 * radius + 7, [Group(parts, at=(radius, radius + 7))])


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


def _card(width: float, height: float, heading: str, palette: Palette) -> list[Item]:
    font = palette.style.fonts.black
    text = centered(width / 2, 8, heading.upper(), font, 4.8, palette.accent, width=width - 12)
    return [*_plate(width, height, palette.paper, palette.ink, palette), text]


def _plate(width: float, height: float, fill: str, trim: str, palette: Palette) -> list[Item]:
    box = Box(0, 0, width, height)
    return [
        Rect(0.6, 0.9, width, height, 2.5, fill=palette.ink, opacity=0.25),
        rect(box, 2.5, fill=fill, stroke=palette.ink, stroke_width=0.5),
        rect(box.inset(1.8), 1.2, stroke=trim, stroke_width=0.3),
    ]
