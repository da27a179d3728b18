"""The rulebook's pictures."""

from mapkit.games.tiles.art.rails import tile_face
from mapkit.games.tiles.art.sentences import tile_name
from mapkit.games.tiles.art.style import INK, SIGN_GREEN, SQUARE, Look
from mapkit.games.tiles.engine.tracks import read_tracks
from mapkit.games.tiles.model.rules import TileRules
from mapkit.paper.drawing import WHITE, Box, Drawing, Group, Item, Outline, Polygon, path, rect
from mapkit.paper.text import centered, text_box

_TILE, _PITCH, _ACROSS = 20, 26, 4
_FORBIDDEN = "#c62f26"


def tile_chart(look: Look, rules: TileRules) -> Drawing:
    items: list[Item] = []
    for place, (name, tile) in enumerate(rules.tiles.items()):
        row, column = divmod(place, _ACROSS)
        box = Box(column * _PITCH + 3, row * (_PITCH + 3) + 1, _TILE, _TILE)
        caption = Box(box.x - 2.5, box.bottom + 1, _TILE + 5, 5)
        items += _framed(tile_face(look, read_tracks(tile.tracks), tile.trees), box)
        items.append(text_box(caption, tile_name(look, rules, name), look.fonts.regular, 3.2, INK))
    rows = -(-len(rules.tiles) // _ACROSS)
    return Drawing(min(len(rules.tiles), _ACROSS) * _PITCH, rows * (_PITCH + 3), items)


def junction_figure(look: Look) -> Drawing:
    """Three ways through one fork: along its straight, along its curve, and the sharp turn."""
    fork = tile_face(look, read_tracks(["NS", "SW"]), False)
    ways = (
        ("M50 97 L50 18", [(50, 2), (38, 22), (62, 22)], True),
        ("M50 97 C48 72 34 54 18 52", [(2, 50), (23, 40), (20, 64)], True),
        ("M50 3 L50 66 L18 54", [(2, 48), (25, 43), (17, 66)], False),
    )
    items: list[Item] = []
    for place, (steps, head, allowed) in enumerate(ways):
        box, color = Box(1 + place * 34, 1, 24, 24), SIGN_GREEN if allowed else _FORBIDDEN
        arrow: list[Item] = [
            Outline(path(steps), stroke=WHITE, stroke_width=12),
            Polygon(head, fill=color, stroke=WHITE, stroke_width=2),
            Outline(path(steps), stroke=color, stroke_width=8),
        ]
        word = look.say("tiles.rules.drive.yes" if allowed else "tiles.rules.drive.no")
        items += [*_framed(fork, box), Group(arrow, at=(box.x, box.y), scale=box.width / SQUARE)]
        items.append(centered(box.middle[0], 29, word, look.fonts.bold, 3.6, color, width=26))
    return Drawing(94, 32, items)


def _framed(tile: Drawing, box: Box) -> list[Item]:
    return [tile.placed(box.middle, box.width / tile.width), rect(box, stroke=INK)]
