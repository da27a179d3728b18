"""Train spaces, the rails under them and the bonus lines beside them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.art.board.symbols import locomotive
from mapkit.games.routes.layout.shapes import Layout, Oblong, Point
from mapkit.games.routes.model.map import GRAY, RouteMap
from mapkit.games.routes.model.pairs import Pairs
from mapkit.paper.colors import channels, is_light, mix
from mapkit.paper.drawing import (
    BLACK,
    WHITE,
    Box,
    Group,
    Item,
    Line,
    Outline,
    Polygon,
    rect,
    rings,
)
from mapkit.paper.engraving import cuts


def rails(map: RouteMap, layout: Layout, palette: Palette) -> Iterator[Item]:
    """They show where a route goes on, past a gap or a long approach."""
    manner, width = palette.theme.spaces, layout.sizes.space_width / 7
    if manner == "poster" and not palette.style.low_ink:
        yield from _shadows(layout, palette)
    for route, track in zip(map.routes, layout.tracks, strict=True):
        # From the widest line to the narrowest: ink, width and dashes.
        lines: list[tuple[str, float, tuple[float, ...]]]
        if manner == "engraved":
            lines = [(palette.ink, 1.25, ()), (palette.paper, 0.7, (1.6 * width, 1.6 * width))]
        elif manner == "diagram":
            fill = palette.fill(route.color)
            lines = [(WHITE, 4.6, ()), (_diagram_edge(fill, palette), 3.6, ()), (fill, 3, ())]
        else:
            lines = [(mix(palette.ink, palette.land, 0.25), 1, ())]
        for rank, (ink, pen, dash) in enumerate(lines):
            name = None if rank else "rail"
            yield Line(track.line, stroke=ink, stroke_width=pen * width, dash=dash, css_class=name)


def spaces(
    map: RouteMap, layout: Layout, palette: Palette, drawn: Mapping[int, Item]
) -> Iterator[Item]:
    """`drawn` holds the tracks that are as they were in an earlier drawing."""
    for index, (route, track) in enumerate(zip(map.routes, layout.tracks, strict=True)):
        if index in drawn:
            yield drawn[index]
            continue
        # In the middle of the route, so that they do not crowd a city.
        first = (route.length - route.locomotives) // 2
        parts: list[Item] = []
        for place, space in enumerate(track.spaces):
            has_engine = first <= place < first + route.locomotives
            parts += draw_space(space, route.color, palette, route.special, has_engine, index)
        fill = palette.fill(route.color)
        is_outlined = route.special or _diagram_edge(fill, palette) != fill
        if palette.theme.spaces == "diagram" and not is_outlined:
            parts += _joints(track.spaces, fill)
        yield Group(parts, css_class="track")


def _shadows(layout: Layout, palette: Palette) -> Iterator[Item]:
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
    usual, pen = {
        "poster": (mix(fill, BLACK, 0.6), 0.35),
        "engraved": (palette.ink, 0.4),
        "diagram": (_diagram_edge(fill, palette), 0.3),
    }[palette.theme.spaces]
    edge, dashes = palette.special(special) if special else (usual, ())
    body = Polygon(
        space.corners,
        fill=fill,
        stroke=edge,
        stroke_width=(0.95 if special else pen) * scale,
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
    face = _finish(space, fill, 1 if has_engine else 0.4 * (color != GRAY), palette)
    size = min(space.width * 0.5, space.length * 0.2 if has_engine else space.length)
    soft = mix(ink, fill, 0.22) if palette.theme.spaces == "poster" else ink
    if not has_engine:
        return face + palette.symbol(color, 0, 0, size, soft)
    face += locomotive(0, 0, min(space.width * 1.45, space.length * 0.45), ink, palette.theme)
    for side in (-1, 1):
        face += palette.symbol(color, side * space.length * 0.34, 0, size * 0.85, soft)
    return face


def _finish(space: Oblong, fill: str, clear: float, palette: Palette) -> list[Item]:
    """What lies on a space's colour: a bevel, or shading that leaves a share of it clear."""
    inset = space.width * 0.14
    length, width = space.length - 2 * inset, space.width - 2 * inset
    box = Box(-length / 2, -width / 2, length, width)
    if palette.theme.spaces == "poster":
        bevel = mix(fill, BLACK, 0.14) if is_light(fill) else mix(fill, WHITE, 0.3)
        return [rect(box, inset / 2, stroke=bevel, stroke_width=inset / 4)]
    if palette.theme.spaces == "diagram":
        return []
    ink = mix(fill, palette.ink, 0.42) if is_light(fill) else mix(fill, palette.paper, 0.42)
    # The lines stop short of the symbol, which must stay easy to read.
    spans = ((-0.5, -clear / 2), (clear / 2, 0.5))
    heights = [n * width / 6 for n in range(-2, 3)]
    rows = (((a * length, y), (b * length, y), inset / 6) for a, b in spans for y in heights)
    return [rect(box, stroke=ink, stroke_width=inset / 5), cuts(rows, ink)]


def _joints(spaces: Sequence[Oblong], fill: str) -> Iterator[Item]:
    """They make one unbroken line of a route's spaces, with a white tick between each two."""
    for one, other in pairwise(spaces):
        # A wider gap is where another route crosses, and must not look like a space.
        if abs(other.middle - one.middle) < 1.3 * one.length:
            left, right = (one.corners[1], other.corners[0]), (one.corners[2], other.corners[3])
            pen = one.width / 7
            yield Outline(
                rings([*left, *right[::-1]]), fill=fill, stroke=fill, stroke_width=0.3 * pen
            )
            tick = [Box.around(side).middle for side in (left, right)]
            yield Line(tick, stroke=WHITE, stroke_width=1.1 * pen, round_ends=True)


def _diagram_edge(fill: str, palette: Palette) -> str:
    """A line is drawn without an edge, unless it would be lost on the land."""
    return palette.ink if min(channels(fill)) > 0.85 else fill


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
