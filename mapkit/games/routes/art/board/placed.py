"""The labels and pictures that the designer has placed on the board."""

from collections.abc import Iterator
from dataclasses import dataclass

import shapely

from mapkit.documents.model import STAND_IN
from mapkit.documents.wording import shown
from mapkit.games.routes.art.board.palette import Palette
from mapkit.games.routes.layout.labels.boxes import LEADING, placed_box, placed_setting, turned
from mapkit.games.routes.layout.shapes import Layout, Oblong
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.model.printing import PlacedLabel, PlacedPicture
from mapkit.paper.drawing import Box, Group, Item, Text
from mapkit.paper.pictures import picture_size


@dataclass(frozen=True)
class PlacedThing:
    name: str
    box: Oblong
    drawn: Group


def placed_pictures(map: RouteMap, palette: Palette) -> list[PlacedThing]:
    return [
        _picture(picture, palette)
        for picture in map.print.pictures
        if STAND_IN not in picture.image
    ]


def placed_labels(map: RouteMap, palette: Palette) -> list[PlacedThing]:
    return [_label(label, palette) for label in map.print.labels if STAND_IN not in label.text]


def hidden(pictures: list[PlacedThing], labels: list[PlacedThing], layout: Layout) -> Iterator[str]:
    """What to tell the designer. A picture may well lie under the routes, but words should not."""
    inside = Box(0, 0, *layout.size).inset(layout.sizes.frame - 1)
    spaces = [space for track in layout.tracks for space in track.spaces]
    for thing in (*pictures, *labels):
        if not shapely.Polygon(inside.corners).contains(shapely.Polygon(thing.box.corners)):
            yield f"{thing.name} reaches past the inside of the score track; change its x or y"
    for label in labels:
        on_city = any(
            label.box.distance_to(complex(*at)) < layout.city_radius
            for at in layout.cities.values()
        )
        if on_city or any(label.box.overlaps(space) for space in spaces):
            yield f"{label.name} is partly under a route or a city; change its x, y or size"


def _picture(picture: PlacedPicture, palette: Palette) -> PlacedThing:
    across, down = picture_size(palette.style.file(picture.image))
    width, height = picture.width, picture.height or picture.width * down / across
    item = palette.style.picture(picture.image, Box(-width / 2, -height / 2, width, height))
    drawn = Group([item], at=(picture.x, picture.y), turn=picture.turn)
    return PlacedThing(f"the picture {shown(picture.image)}", turned(picture, width, height), drawn)


def _label(label: PlacedLabel, palette: Palette) -> PlacedThing:
    font, (halo, reach) = getattr(palette.style.fonts, label.font), palette.halo
    box, ink = placed_box(label, font), label.color or palette.ink
    baseline, lines = -box.width / 2 - 0.04 * label.size, list[Item]()
    for line, size in placed_setting(label).rows:
        baseline += size * LEADING
        lines.append(Text(0, baseline, line, font, size, ink, "middle", halo, 0.6 * reach * size))
    drawn = Group(lines, at=box.centre, turn=label.turn, css_class="placed-label")
    return PlacedThing(f"the label {shown(' '.join(label.text.split()))}", box, drawn)
