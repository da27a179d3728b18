"""The sheet that turns ordinary six-sided dice into the game's own."""

from collections.abc import Sequence

from mapkit.games.tiles.art.sentences import face_effect, rolling
from mapkit.games.tiles.art.style import INK, Look
from mapkit.games.tiles.model.rules import Face, TileRules
from mapkit.paper import drawing
from mapkit.paper.colors import mix
from mapkit.paper.drawing import WHITE, Box, Circle, Drawing, Group, Item, Rect, rect
from mapkit.paper.text import centered, text_box

_SIDES = 6
# Where each number's pips are, in a 3 by 3 grid that is counted row by row.
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
_WIDTH, _HEIGHT = 170, 235


def ordinary_throws(faces: Sequence[Face]) -> list[Face | None]:
    """The face for each of 6 throws, or of 36 with two dice. None: throw again."""
    throws = _SIDES if len(faces) <= _SIDES else _SIDES**2
    table: list[Face | None] = [face for face in faces for _ in range(throws // len(faces))]
    return table + [None] * (throws - len(table))


def dice_sheet(look: Look, rules: TileRules, subtitle: str) -> Drawing:
    throws = ordinary_throws(rules.dice.faces)
    use = look.say("tiles.dice.one_throw" if len(throws) == _SIDES else "tiles.dice.two_throws")
    text = f"{use} {rolling(look, rules)}"
    items: list[Item] = [
        rect(Box(0, 0, _WIDTH, _HEIGHT).inset(0.3), 4, fill=look.paper, stroke=INK),
        centered(
            85, 16, look.say("tiles.dice.title"), look.fonts.black, 11, look.accent, width=150
        ),
        centered(85, 27, subtitle, look.fonts.regular, 5, INK, width=150),
        text_box(Box(14, 35, 142, 24), text, look.fonts.regular, 4.8, INK),
    ]
    room = Box(10, 64, 150, 162)
    items += (_rows if len(throws) == _SIDES else _grid)(look, rules, throws, room)
    return Drawing(_WIDTH, _HEIGHT, items)


def _rows(look: Look, rules: TileRules, throws: list[Face | None], room: Box) -> list[Item]:
    items: list[Item] = []
    pitch = room.height / _SIDES
    for throw, face in enumerate(throws):
        row = Box(room.x, room.y + throw * pitch, room.width, pitch).inset(0, 1.2)
        y = row.middle[1]
        effect = look.say("tiles.dice.again") if face is None else face_effect(look, rules, face)
        items += [
            rect(row, 3, fill=WHITE, stroke=mix(look.paper, INK, 0.25)),
            _die(throw, row.x + 14, y, 17),
            centered(row.x + 29, y, "=", look.fonts.bold, 8, INK),
            _face(look, face, row.x + 44, y, 17),
            text_box(
                Box(row.x + 58, row.y + 2, 88, row.height - 4),
                effect,
                look.fonts.regular,
                5,
                INK,
                anchor="start",
            ),
        ]
    return items


def _grid(look: Look, rules: TileRules, throws: list[Face | None], room: Box) -> list[Item]:
    pitch = 16
    left, top = room.middle[0] - 3 * pitch, room.y + pitch / 2
    items: list[Item] = []
    for throw in range(_SIDES):
        items.append(_die(throw, left, top + (throw + 1) * pitch, 11))
        items.append(_die(throw, left + (throw + 1) * pitch, top, 11))
    for throw, face in enumerate(throws):
        row, column = divmod(throw, _SIDES)
        items.append(_face(look, face, left + (column + 1) * pitch, top + (row + 1) * pitch, 14))
    named = [face for face in dict.fromkeys(rules.dice.faces) if isinstance(face, str)]
    for row, face in enumerate([*named, None] if None in throws else named):
        y = top + 7.1 * pitch + row * 11
        effect = look.say("tiles.dice.again") if face is None else face_effect(look, rules, face)
        box = Box(room.x + 16, y - 5, room.width - 16, 10)
        items.append(_face(look, face, room.x + 7, y, 9))
        items.append(text_box(box, effect, look.fonts.regular, 4.2, INK, anchor="start"))
    return items


def _die(throw: int, x: float, y: float, side: float) -> Group:
    pips = [Circle(int(p) % 3 * 26 - 26, int(p) // 3 * 26 - 26, 9, fill=INK) for p in _PIPS[throw]]
    return Group([_blank(WHITE), *pips], at=(x, y), scale=side / 100)


def _face(look: Look, face: Face | None, x: float, y: float, side: float) -> Group:
    ink = look.on_frame
    marks: list[Item]
    if face == "signal":
        marks = [Rect(-19, -38, 38, 76, 19, fill=ink), Circle(0, -17, 13, fill="#d23c32")]
        marks.append(Circle(0, 17, 13, fill=look.frame))
    elif face == "tool":
        marks = [
            drawing.Line([(-24, 24), (10, -10)], stroke=ink, stroke_width=14, round_ends=True),
            Circle(15, -15, 19, fill=ink),
            drawing.Line([(15, -15), (33, -33)], stroke=look.frame, stroke_width=15),
        ]
    else:
        marks = [centered(0, 0, "–" if face is None else str(face), look.fonts.black, 76, ink)]
    return Group([_blank(look.frame), *marks], at=(x, y), scale=side / 100)


def _blank(fill: str) -> Rect:
    return Rect(-50, -50, 100, 100, 16, fill=fill, stroke=INK, stroke_width=2.5)
