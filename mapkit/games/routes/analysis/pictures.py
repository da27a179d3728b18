"""The playtest painted on the board.

These are written as SVG directly, and not as paper drawings, so that each track has a tooltip
and a name in any script falls back on the browser's fonts.
"""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import pairwise

from mapkit.games.routes.analysis.outcomes import Outcomes, Stretch
from mapkit.games.routes.analysis.route_findings import SELDOM
from mapkit.games.routes.art.board.small_map import SmallMap
from mapkit.games.routes.layout.labels.boxes import LEADING
from mapkit.games.routes.layout.labels.places import Label, place_labels
from mapkit.games.routes.layout.lay_out import lay_out
from mapkit.games.routes.layout.shapes import Point
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.paper.colors import mix
from mapkit.paper.drawing import Drawing
from mapkit.paper.fonts import load_fonts
from mapkit.paper.svg import to_svg
from mapkit.paper.webfonts import font_face
from mapkit.play.analysis import Picture
from mapkit.play.statistics import Rate

_INK, _CARD, _IDLE, _WARY, _ALARM = "#23272b", "#fffdf8", "#f1ede3", "#eeb23c", "#b3362b"
# Each runs from light to dark, so that it reads without colour vision too.
_CLAIMS = (_CARD, "#bfe0d2", "#5aa9b3", "#2a6a94", "#14284f")
_BLOCKS = (_IDLE, "#f6cf72", "#e8853a", _ALARM, "#5e1418")
_RARELY = 0.1
_TAGS = 8
# A larger map takes the quick layout, which keeps the report's time in bounds.
_MOST_CITIES_LAID_OUT_WELL = 100

Key = Sequence[tuple[str, str]]


def board_pictures(loaded: LoadedRoutes, outcomes: Outcomes) -> Iterator[Picture]:
    canvas = _Canvas(loaded, outcomes)
    yield _claims(canvas, outcomes)
    yield _blocks(canvas, outcomes)
    yield _idle(canvas, outcomes)


def _claims(canvas: "_Canvas", outcomes: Outcomes) -> Picture:
    shares = [outcomes.in_games("track_claimed", t).value for t in range(len(outcomes.map.routes))]
    svg = canvas.paint([_shade(_CLAIMS, share) for share in shares], [], _key(_CLAIMS, 1))
    return Picture("How often each track is claimed", svg, "As a share of games.")


def _blocks(canvas: "_Canvas", outcomes: Outcomes) -> Picture:
    worst = sorted(outcomes.stretches, key=lambda stretch: -stretch.blocked.value)[:_TAGS]
    top = next(top for top in (0.2, 0.4, 0.6, 0.8, 1) if all(s.blocked.value <= top for s in worst))
    tracks = range(len(outcomes.map.routes))
    fills = [_shade(_BLOCKS, outcomes.stretch_of(track).blocked.value / top) for track in tracks]
    tags = [(stretch, stretch.blocked) for stretch in worst if stretch.blocked.value]
    return Picture(
        "Where players are blocked",
        canvas.paint(fills, tags, _key(_BLOCKS, top)),
        "The share of games in which a route is shut to a player who holds a ticket with a "
        "shortest path over it.",
    )


def _idle(canvas: "_Canvas", outcomes: Outcomes) -> Picture:
    key = [
        (_INK, "never claimed"),
        (_ALARM, f"carries a ticket in under {SELDOM:.0%} of games"),
        (_WARY, f"in under {_RARELY:.0%}"),
    ]
    fills = []
    for track in range(len(outcomes.map.routes)):
        needed = outcomes.stretch_of(track).needed.value
        idle = (
            not outcomes.in_games("track_claimed", track).value,
            needed < SELDOM,
            needed < _RARELY,
        )
        fills.append(key[idle.index(True)][0] if any(idle) else _IDLE)
    least = sorted(outcomes.stretches, key=lambda stretch: stretch.needed.value)[:_TAGS]
    tags = [(stretch, stretch.needed) for stretch in least if stretch.needed.value < _RARELY]
    return Picture(
        "Which routes are seldom or never used",
        canvas.paint(fills, tags, key),
        "A route carries a ticket when its owner completes one over it."
        + ("" if tags else " Every route here does that often."),
    )


def _shade(ramp: Sequence[str], share: float) -> str:
    steps = list(pairwise(ramp))
    step = min(int(share * len(steps)), len(steps) - 1)
    return mix(*steps[step], share * len(steps) - step)


def _key(ramp: Sequence[str], top: float) -> Key:
    return [(color, f"{top * step / (len(ramp) - 1):.0%}") for step, color in enumerate(ramp)]


class _Canvas:
    """The land, the cities and their names, which every picture shares."""

    def __init__(self, loaded: LoadedRoutes, outcomes: Outcomes) -> None:
        map = loaded.map
        self.outcomes = outcomes
        self.layout = lay_out(map, quick=len(map.cities) > _MOST_CITIES_LAID_OUT_WELL)
        self.font = load_fonts().bold
        self.width, self.height = self.layout.size
        # The height of small print: about a dozen pixels, whatever the board's size.
        self.em = max(self.layout.size) / 85
        ground = Drawing(self.width, self.height, SmallMap(loaded, self.layout).backdrop())
        self.ground = to_svg(ground, embed_fonts=False).partition(">")[2].rpartition("</svg>")[0]
        self.labels = place_labels(map, self.layout, self.font)

    def paint(self, fills: Sequence[str], tags: Sequence[tuple[Stretch, Rate]], key: Key) -> str:
        letters = {c for label in self.labels.values() for c in "".join(label.setting.lines)}
        elements = [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" stroke-linejoin="round" '
            f'viewBox="0 0 {self.width:g} {self.height + 3 * self.em:.1f}" text-anchor="middle" '
            f'font-family="{self.font.key}, sans-serif" font-size="{self.em:.1f}" fill="{_INK}">',
            f"<style>{font_face(self.font, letters)}</style>",
            f'<svg width="{self.width:g}" height="{self.height:g}" opacity=".6">',
            f"{self.ground}</svg>",
            *(self._track(track, fill) for track, fill in enumerate(fills)),
            *(self._city(self.layout.cities[name], label) for name, label in self.labels.items()),
            *(self._tag(stretch, rate) for stretch, rate in tags),
            *self._legend(key),
            "</svg>",
        ]
        return "\n".join(elements)

    def _track(self, index: int, fill: str) -> str:
        track, stretch = self.layout.tracks[index], self.outcomes.stretch_of(index)
        claimed = self.outcomes.in_games("track_claimed", index)
        rates = {"Claimed": claimed, "Carries a ticket": stretch.needed, "Blocks": stretch.blocked}
        tip = [f"{stretch.name}, {self.outcomes.map.routes[index].color}"]
        tip += [f"{name}: {rate} ({rate.interval()})" for name, rate in rates.items()]
        spaces = "".join(f"{_path(space.corners)}Z" for space in track.spaces)
        return (
            f'<g data-route="{index}" stroke="#6d685e" stroke-width="{self.em / 18:.2f}">'
            f"<title>{'&#10;'.join(map(escape, tip))}</title>"
            f'<path d="{_path(track.line)}" fill="none"/><path d="{spaces}" fill="{fill}"/></g>'
        )

    def _city(self, at: Point, label: Label) -> str:
        (x, y), setting, radius = label.centre, label.setting, self.layout.city_radius
        top = y - setting.size * (LEADING * (len(setting.lines) - 1) / 2 - 0.32)
        lines = "".join(
            f'<text x="{x:.1f}" y="{top + row * LEADING * setting.size:.1f}">{escape(line)}</text>'
            for row, line in enumerate(setting.lines)
        )
        leader = (
            f'<path d="{_path(label.leader)}" stroke="{_INK}" stroke-width=".4"/>'
            if label.leader
            else ""
        )
        return (
            f'{leader}<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius * 0.7:.1f}" '
            f'fill="{_CARD}" stroke="{_INK}" stroke-width="{radius / 4:.1f}"/>'
            f'<g font-size="{setting.size:.1f}" stroke="{_CARD}" paint-order="stroke" '
            f'stroke-width="{setting.size / 4:.1f}">{lines}</g>'
        )

    def _tag(self, stretch: Stretch, rate: Rate) -> str:
        curve, em = self.layout.tracks[stretch.tracks[0]].curve, self.em
        middle, _ = curve.arc.at(curve.arc.length / 2)
        x, y, width = middle.real, middle.imag, self.font.width(str(rate), em) + 0.8 * em
        return (
            f'<g pointer-events="none"><rect x="{x - width / 2:.1f}" y="{y - 0.68 * em:.1f}" '
            f'width="{width:.1f}" height="{1.36 * em:.1f}" rx="{0.68 * em:.1f}" fill="{_CARD}" '
            f'stroke="{_INK}" stroke-width="{em / 14:.2f}"/>'
            f'<text x="{x:.1f}" y="{y + 0.33 * em:.1f}">{rate}</text></g>'
        )

    def _legend(self, key: Key) -> Iterator[str]:
        em = self.em
        x, y = em / 4, self.height + 1.2 * em
        for color, text in key:
            yield (
                f'<rect x="{x:.1f}" y="{y:.1f}" width="{2.8 * em:.1f}" height="{0.9 * em:.1f}" '
                f'fill="{color}" stroke="#6d685e" stroke-width="{em / 18:.2f}"/>'
                f'<text x="{x + 3.3 * em:.1f}" y="{y + 0.8 * em:.1f}" text-anchor="start">'
                f"{text}</text>"
            )
            x += 5 * em + self.font.width(text, em)


def _path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
