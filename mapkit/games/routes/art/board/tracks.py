"""Train spaces, the rails under them and the bonus lines beside them."""

from collections.abc import Iterator

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.symbols import locomotive
from mapkit.games.routes.layout.shapes import Layout, Oblong, Point
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.paper.colors import is_light, mix
from mapkit.paper.drawing import BLACK, WHITE, Group, Item, Line, Outline, Polygon, Rect, rings


def rails(layout: Layout, palette: Palette) -> Iterator[Item]:
    """They show where a route goes on, past a gap or a long approach."""
    ink, width = mix(palette.ink, palette.land, 0.25), layout.sizes.space_width / 7
    for track in layout.tracks:
        yield Line(track.line, stroke=ink, stroke_width=width, css_class="rail")


def spaces(map: RouteMap, layout: Layout, palette: Palette) -> Iterator[Item]:
    for index, (route, track) in enumerate(zip(map.routes, layout.tracks, strict=True)):
        # In the middle of the route, so that they do not crowd a city.
        first = (route.length - route.locomotives) // 2
        parts: list[Item] = []
        for place, space in enumerate(track.spaces):
            has_engine = first <= place < first + route.locomotives
            parts += draw_space(space, route.color, palette, route.special, has_engine, index)
        yield Group(parts, css_class="track")


def shadows(layout: Layout, palette: Palette) -> Iterator[Item]:
    drop = layout.sizes.space_width * (0.06 + 0.09j)
    for track in layout.tracks:
        for space in track.spaces:
            corners = space.moved(drop).corners
            yield Outline(rings(corners), fill=palette.ink, opacity=0.28)


def draw_space(
    space: Oblong,
    color: str,
    palette: Palette,
    special: str | None = None,
    has_engine: bool = False,
    route: int | None = None,
) -> list[Item]:
    """Only a space with a `route` is one to play on; the legend's are samples."""
    fill, scale = palette.fill(color), space.width / 7
    edge, dashes = palette.special(special) if special else (mix(fill, BLACK, 0.6), ())
    body = Polygon(
        space.corners,
        fill=fill,
        stroke=edge,
        stroke_width=(0.95 if special else 0.35) * scale,
        dash=[dash * space.width for dash in dashes],
        css_class=None if route is None else "space",
        data={} if route is None else {"route": route},
    )
    # A pale edge under the dashes lets them show on a dark space too.
    under = (
        [Outline(rings(space.corners), stroke=WHITE, stroke_width=1.25 * scale)] if special else []
    )
    # Turned so that nothing stands on its head.
    turn = (space.angle + 90) % 180 - 90
    face = _face(space, color, palette, has_engine)
    return [*under, body, Group(face, at=space.centre, turn=turn)]


def _face(space: Oblong, color: str, palette: Palette, has_engine: bool) -> list[Item]:
    fill, ink = palette.fill(color), palette.ink_on(color)
    inset = space.width * 0.14
    length, width = space.length - 2 * inset, space.width - 2 * inset
    bevel = mix(fill, BLACK, 0.14) if is_light(fill) else mix(fill, WHITE, 0.3)
    face: list[Item] = [
        Rect(
            -length / 2, -width / 2, length, width, inset / 2, stroke=bevel, stroke_width=inset / 4
        )
    ]
    size = min(space.width * 0.5, space.length * 0.2 if has_engine else space.length)
    soft = mix(ink, fill, 0.22)
    if not has_engine:
        return face + palette.symbol(color, 0, 0, size, soft)
    face += locomotive(0, 0, min(space.width * 1.45, space.length * 0.45), ink)
    for side in (-1, 1):
        face += palette.symbol(color, side * space.length * 0.34, 0, size * 0.85, soft)
    return face


def bonus_lines(map: RouteMap, layout: Layout, palette: Palette) -> Iterator[Item]:
    """Each line runs along both sides of its stretches; a second line runs outside the first."""
    sizes, pairs = layout.sizes, Pairs(map)
    for pair, lines in pairs.lines.items():
        tracks = [layout.tracks[track] for track in pairs.tracks.get(pair, ())]
        for rank, line in enumerate(lines if tracks else ()):
            offset = tracks[-1].offset + sizes.space_width / 2 + (rank + 0.65) * sizes.stripe
            for side in (-offset, offset):
                points = tracks[0].curve.line(side, sizes.space_length, layout.city_radius * 0.8)
                yield from draw_stripe(points, palette.bonus_line(line), sizes.stripe, palette)


def draw_stripe(points: list[Point], color: str, room: float, palette: Palette) -> list[Item]:
    dash = (room * 1.5, room * 1.35)
    edge = mix(color, palette.ink, 0.6)
    return [
        Line(points, stroke=edge, stroke_width=room * 0.76, dash=dash, round_ends=True),
        Line(
            points,
            stroke=color,
            stroke_width=room * 0.58,
            dash=dash,
            round_ends=True,
            css_class="bonus-line",
        ),
    ]
