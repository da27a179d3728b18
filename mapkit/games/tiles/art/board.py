"""The board: squares, buildings and terminals, in a frame with the town's name."""

from collections.abc import Sequence
from math import pi

from mapkit.games.tiles.art.buildings import PICTURES
from mapkit.games.tiles.art.rails import arc, draw_tracks
from mapkit.games.tiles.art.style import INK, SQUARE, Look
from mapkit.games.tiles.engine.grid import SIDES
from mapkit.games.tiles.model.map import Building, Line, Terminus, TileMap
from mapkit.paper import drawing
from mapkit.paper.colors import ink_on, mix
from mapkit.paper.components import Board, Feature
from mapkit.paper.drawing import Box, Drawing, Group, Item, Point, Polygon, Rect, rect
from mapkit.paper.text import centered, text_box

# The frame's width, and the room above it for the name. The grid's top left corner is (0, 0).
_FRAME = 122
_HEADING = 72
_PLATFORM_RADIUS = 86


def grid_box(town: TileMap) -> Box:
    return Box(0, 0, town.board.columns * SQUARE, town.board.rows * SQUARE)


def square_box(row: int, column: int) -> Box:
    return Box((column - 1) * SQUARE, (row - 1) * SQUARE, SQUARE, SQUARE)


def terminal_place(town: TileMap, terminus: Terminus) -> tuple[Point, float]:
    """The point between a terminal's mouths, and its turn from one on the top side."""
    grid, along = grid_box(town), terminus.at * SQUARE
    side = SIDES.index(terminus.side)
    return ((along, 0), (grid.right, along), (along, grid.bottom), (0, along))[side], 90 * side


def beyond_terminal(town: TileMap, terminus: Terminus, distance: float) -> Point:
    (x, y), _ = terminal_place(town, terminus)
    dx, dy = ((0, -1), (1, 0), (0, 1), (-1, 0))[SIDES.index(terminus.side)]
    return x + dx * distance, y + dy * distance


def board(look: Look) -> Board:
    town, scale = look.town, look.scale

    def on_paper(box: Box) -> Box:
        left, top = box.x + _FRAME, box.y + _FRAME + _HEADING
        return Box(left * scale, top * scale, box.width * scale, box.height * scale)

    features = [Feature(on_paper(grid_box(town)), [town.board.rows, town.board.columns])]
    for building in town.buildings:
        features.append(
            Feature(on_paper(square_box(building.row, building.column)), building.letter)
        )
    for line in town.lines:
        for terminus in line.terminals:
            room = Box(*terminal_place(town, terminus)[0], 0, 0).inset(-_PLATFORM_RADIUS)
            features.append(Feature(on_paper(room), [line.name, str(terminus)]))
    return Board(board_drawing(look), features)


def board_drawing(look: Look, on_squares: Sequence[Item] = ()) -> Drawing:
    town, scale = look.town, look.scale
    whole = grid_box(town).inset(-_FRAME)
    layers: dict[str, Sequence[Item]] = {
        "Frame": _frame(look, whole),
        "Terminals": [_terminal(look, line, end) for line in town.lines for end in line.terminals],
        "Squares": [*_squares(look), *on_squares],
        "Buildings": [_building(look, building) for building in town.buildings],
    }
    at = (_FRAME * scale, (_FRAME + _HEADING) * scale)
    items = [Group(items, at=at, scale=scale, layer=name) for name, items in layers.items()]
    size = (whole.width * scale, (whole.height + _HEADING) * scale)
    return Drawing(*size, items, look.frame, town.name)


def _frame(look: Look, whole: Box) -> list[Item]:
    town, grid = look.town, grid_box(look.town)
    outer = Box(whole.x, whole.y - _HEADING, whole.width, whole.height + _HEADING).inset(9)
    x, y = grid.middle[0], whole.y - _HEADING / 2 + 14
    title = centered(x, y, town.name, look.fonts.black, 68, look.on_frame, width=grid.width)
    items: list[Item] = [rect(outer, 14, stroke=look.trim, stroke_width=2), title]
    for side in (-1, 1):
        ends = (x + side * (title.width / 2 + 30), x + side * (grid.width / 2 + 70))
        items += [
            drawing.Line([(end, y + rail) for end in ends], stroke=look.trim, stroke_width=2.4)
            for rail in (-6.5, 6.5)
        ]
    away = _PLATFORM_RADIUS + 13
    numbers = [
        (number, (number - 0.5) * SQUARE, y)
        for number in range(1, town.board.columns + 1)
        for y in (-away, grid.bottom + away)
    ] + [
        (number, x, (number - 0.5) * SQUARE)
        for number in range(1, town.board.rows + 1)
        for x in (-away, grid.right + away)
    ]
    ink = mix(look.frame, look.on_frame, 0.7)
    return items + [centered(x, y, str(n), look.fonts.bold, 17, ink) for n, x, y in numbers]


def _squares(look: Look) -> list[Item]:
    town, grid = look.town, grid_box(look.town)
    shade = look.paper if look.low_ink else mix(look.paper, "#b79b72", 0.1)
    seam = mix(look.paper, "#7a6647", 0.45)
    items: list[Item] = [
        rect(
            square_box(row, column),
            fill=shade if (row + column) % 2 else look.paper,
            stroke=seam,
            stroke_width=0.9,
        )
        for row in range(1, town.board.rows + 1)
        for column in range(1, town.board.columns + 1)
    ]
    return [*items, rect(grid, stroke=INK, stroke_width=1.5)]


def _terminal(look: Look, line: Line, terminus: Terminus) -> Group:
    at, turn = terminal_place(look.town, terminus)
    loop = arc((0, 0), pi, pi, 32)
    rim = [(dx * _PLATFORM_RADIUS, dy * _PLATFORM_RADIUS) for _, (dx, dy) in loop]
    platform = Polygon(rim, fill=line.color, stroke=INK, stroke_width=1.5)
    x, y = beyond_terminal(look.town, terminus, 14)
    ink = ink_on(line.color)
    return Group(
        [
            Group([platform, *draw_tracks(look, [loop])], at=at, turn=turn),
            centered(x, y, line.name, look.fonts.black, 32, ink, width=24),
        ],
        css_class="terminal",
        data={"line": line.name},
    )


def _building(look: Look, building: Building) -> Group:
    box = square_box(building.row, building.column)
    sky = look.paper if look.low_ink else "#cfe5ea"
    items: list[Item] = [
        Rect(0, 0, SQUARE, SQUARE, fill=sky),
        Rect(0, 81, SQUARE, 19, fill=look.frame),
        Group(PICTURES[building.picture](), at=(19, 9), scale=0.72),
        Rect(0, 0, SQUARE, SQUARE, stroke=INK, stroke_width=1.5),
        look.sign(building.letter, 16, 16, 13),
    ]
    if building.name:
        name = look.say.own(building.name)
        items.append(text_box(Box(4, 83, 92, 15), name, look.fonts.bold, 12.5, look.on_frame))
    return Group(items, at=(box.x, box.y), css_class="building", data={"letter": building.letter})
