"""Cities, their marks and their names."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.layout.labels.boxes import COUNTRY_SIZE, LEADING
from mapkit.games.routes.layout.labels.places import Label
from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.model.map import RouteMap
from mapkit.paper.colors import ink_on, mix
from mapkit.paper.drawing import Circle, Group, Item, Line, Outline, Point, Rect, Text, path, rings
from mapkit.paper.palette import star_points
from mapkit.paper.text import centered

# The width of a city's rim, in radii.
_RIMS = {"poster": 0.13, "engraved": 0.1, "diagram": 0.27}
_FLAG = path("M-0.62 -0.85 L0.85 -0.35 L-0.38 0.18 L-0.38 0.85 L-0.62 0.85 Z")


@dataclass(frozen=True)
class Marks:
    """What sets a city apart from the plain ones."""

    districts: tuple[int, ...] = ()
    marked: bool = False
    border: bool = False
    dead_end: bool = False
    capital: bool = False


def marks_by_city(map: RouteMap) -> dict[str, Marks]:
    borders = {end for country in map.countries for end in country.ends}
    return {
        city.name: Marks(
            tuple(i for i, district in enumerate(map.districts) if city.name in district.cities),
            city.marked,
            city.name in borders,
            city.dead_end and city.name not in borders,
            city.capital,
        )
        for city in map.cities
    }


def district_letter(index: int) -> str:
    rounds, letter = divmod(index, 26)
    return chr(ord("A") + letter) + (str(rounds + 1) if rounds else "")


def cities(map: RouteMap, layout: Layout, palette: Palette) -> Iterator[Item]:
    for name, marks in marks_by_city(map).items():
        yield Group(draw_city(layout.cities[name], layout.city_radius, marks, palette, name))


def draw_city(
    at: Point, radius: float, marks: Marks, palette: Palette, name: str | None = None
) -> list[Item]:
    """Only a city with a `name` is one to play on; the legend's are samples."""
    ring = Circle(
        *at,
        radius,
        fill=palette.paper,
        stroke=palette.ink,
        stroke_width=radius * _RIMS[palette.theme.cities],
        css_class=None if name is None else "city",
        data={} if name is None else {"name": name},
    )
    badges = _badges(marks, palette) or [_heart(marks.capital, palette)]
    walls = [Group(_walls(palette), at=at, scale=radius)] if marks.capital else []
    count = len(badges)
    # Several badges stand in a ring inside the city.
    size = 0.78 if count == 1 else min(0.44, 1.35 / count)
    places = star_points(count, outer=0 if count == 1 else 0.88 - size)[::2]
    return [
        *walls,
        ring,
        *(
            Group(badge, at=(at[0] + x * radius, at[1] + y * radius), scale=size * radius)
            for badge, (x, y) in zip(badges, places, strict=True)
        ),
    ]


def _heart(is_capital: bool, palette: Palette) -> list[Item]:
    """What a city without badges shows: on a capital a square, as maps have it."""
    manner, ink, accent = palette.theme.cities, palette.ink, palette.accent
    if is_capital:
        return [Rect(-0.62, -0.62, 1.24, 1.24, 0.15 * (manner == "diagram"), fill=accent)]
    if manner == "diagram":
        return []
    if manner == "poster":
        return [Circle(0, 0, 0.8, fill=accent), Circle(0, 0, 0.28, fill=palette.paper)]
    return [
        Circle(0, 0, 1.03, stroke=ink, stroke_width=0.045),
        Circle(0, 0, 0.72, fill=mix(accent, palette.paper, 0.22), stroke=ink, stroke_width=0.07),
        Circle(0, 0, 0.24, fill=ink),
    ]


def _walls(palette: Palette) -> list[Item]:
    """The rim around a capital, in radii."""
    if palette.theme.cities == "diagram":
        return [Circle(0, 0, 1.32, fill=palette.paper, stroke=palette.accent, stroke_width=0.2)]
    bastions = rings(star_points(8, 1.1, 1.48))
    return [Outline(bastions, fill=palette.gold, stroke=palette.ink, stroke_width=0.07)]


def _badges(marks: Marks, palette: Palette) -> list[list[Item]]:
    """Each is drawn within 1 of the origin."""
    badges: list[list[Item]] = []
    for district in marks.districts:
        fill, letter = palette.district(district), district_letter(district)
        text = centered(0, 0, letter, palette.style.fonts.black, 1.5, ink_on(fill), width=1.5)
        badges.append([Circle(0, 0, 1, fill=fill), text])
    if marks.marked:
        star = Outline(rings(star_points(5, 0.4, 0.9)), fill="#ffd84a")
        badges.append([Circle(0, 0, 1, fill=palette.ink), star])
    if marks.border:
        flag = Group([Outline(_FLAG, fill=palette.paper)], at=(0.08, 0), scale=0.78)
        badges.append([Circle(0, 0, 1, fill=palette.theme.colors.abroad), flag])
    if marks.dead_end:
        bar = Rect(-0.7, -0.2, 1.4, 0.4, fill=palette.paper)
        badges.append([Circle(0, 0, 1, fill=palette.ink), bar])
    return badges


def leaders(labels: Mapping[str, Label], palette: Palette) -> Iterator[Item]:
    for label in labels.values():
        if label.leader:
            yield Line(label.leader, stroke=palette.accent, stroke_width=0.5, round_ends=True)
            yield Circle(*label.leader[1], 0.7, fill=palette.accent)


def names(labels: Mapping[str, Label], palette: Palette) -> Iterator[Item]:
    font, (halo, reach) = palette.style.fonts.bold, palette.halo
    for name, label in labels.items():
        setting, (x, y) = label.setting, label.centre
        lines = [(line, size, palette.ink) for line, size in setting.rows]
        if setting.country:
            lines.append(
                (setting.country, setting.size * COUNTRY_SIZE, palette.theme.colors.abroad)
            )
        baseline = y - label.box.width / 2 - 0.04 * setting.size
        for line, size, ink in lines:
            baseline += size * LEADING
            yield Text(
                x,
                baseline,
                line,
                font,
                size,
                ink,
                "middle",
                halo=halo,
                halo_width=size * reach,
                css_class="label",
                data={"name": name},
            )
