"""A designer's own land, from a GeoJSON file whose features have a `kind` and a `name`."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from shapely.errors import ShapelyError
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.names import plain, suggestion
from mapkit.documents.wording import listed, shown
from mapkit.games.routes.layout.terrain.earth import Named, Terrain, solid

KINDS = ("land", "water", "river", "forest", "mountains", "border")
_ALSO = {"island": "land", "sea": "water", "lake": "water", "mountain": "mountains"}
# The kind of name that each gets.
_NAMED_AS = {"water": "sea", "mountains": "range", "border": "spot"}
# A range or a forest that is drawn as a line or a point is this share of the drawing wide.
_WIDTH = 0.05
_LONGEST_NAME, _MOST_NOTES = 80, 8

_Feature = tuple[str, dict[str, Any], BaseGeometry | None]


def read_coast(path: Path, in_degrees: bool) -> Terrain:
    """A file with kinds of feature but no land has land wherever it has no water."""
    features = _read(path, in_degrees)
    drawn = shapely.GeometryCollection([each for *_, each in features if each])
    left, top, right, bottom = drawn.bounds
    extent = max(right - left, bottom - top)
    layers: dict[str, list[BaseGeometry]] = defaultdict(list)
    named, notes = [], list[str]()
    for place, properties, geometry in features:
        name = " ".join(str(properties.get("name") or "").split())[:_LONGEST_NAME]
        place += f" ({shown(name)})" if name else ""
        if not geometry:
            notes += [f"{place} has no shape, and is left out"] if properties else []
            continue
        kind = _kind(properties, place, notes)
        for part in shapely.get_parts(geometry):
            layer = _layer(kind, part)
            if layer in ("forest", "mountains") and not part.area:
                part = part.buffer(_WIDTH * extent / 2)
            layers[layer].append(part)
            if layer == "spot" and not name:
                notes.append(f"{place} is a point with no name, and is left out")
            elif kind and layer not in (kind, "spot") and {kind, layer} != {"water", "river"}:
                notes.append(f"{place} is {kind} but no closed area, and is drawn as a {layer}")
        if name and not geometry.is_empty:
            named.append(Named(_NAMED_AS.get(layer, layer), {"en": name}, geometry))
    if not layers["land"] and not any("kind" in properties for _, properties, _ in features):
        raise MapkitError(f"{path}: has no polygon; the land must be drawn as closed areas")
    everywhere = (
        shapely.box(-180, -90, 180, 90) if in_degrees else drawn.envelope.buffer(9 * extent)
    )
    return Terrain(
        _land(layers["land"] or [everywhere], layers["water"]),
        shapely.MultiLineString(_lines(layers["border"])),
        shapely.MultiLineString(_lines(layers["river"])),
        solid(layers["forest"]),
        solid(layers["mountains"]),
        named=tuple(named),
        notes=tuple(f"{path.name}: {note}" for note in _first_few(notes) + _unused(features)),
    )


def _read(path: Path, in_degrees: bool) -> list[_Feature]:
    if not path.is_file():
        raise MapkitError(f"{path}: no such file; print.coast names a GeoJSON file beside the map")
    data = Source.read(path).data
    try:
        features = [(f"feature {n}", *each) for n, each in enumerate(_features(data), 1)]
    except (ShapelyError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise MapkitError(f"{path}: is not GeoJSON that can be read ({error})") from error
    rows = shapely.get_coordinates([each for *_, each in features if each])
    if not len(rows):
        raise MapkitError(f"{path}: has no polygon; the land must be drawn as closed areas")
    if not (np.abs(rows) <= ((360, 90) if in_degrees else 1e12)).all():
        raise MapkitError(
            f"{path}: has coordinates that are not longitude and latitude; save it as WGS 84"
        )
    return features


def _features(data: Any) -> Iterator[tuple[dict[str, Any], BaseGeometry | None]]:
    if data["type"] == "FeatureCollection":
        for member in data["features"]:
            yield from _features(member)
        return
    is_feature = data["type"] == "Feature"
    given = (data.get("properties") or {}) if is_feature else {}
    properties = {key.lower(): value for key, value in given.items() if value not in (None, "")}
    geometry = data["geometry"] if is_feature else data
    parts = shapely.get_parts(shapely.force_2d(shape(geometry))) if geometry else np.array([])
    while any(hasattr(part, "geoms") for part in parts):
        parts = shapely.get_parts(parts)
    kept = [part for part in parts if not part.is_empty]
    yield properties, shapely.GeometryCollection(kept) if kept else None


def _kind(properties: dict[str, Any], place: str, notes: list[str]) -> str | None:
    typed = str(properties.get("kind", ""))
    kind = _ALSO.get(plain(typed), plain(typed))
    if typed and kind not in KINDS:
        hint = suggestion(typed, KINDS) or f"; the kinds are {listed(KINDS)}"
        notes.append(f"{place} is drawn as if it had no kind, since none is {shown(typed)}{hint}")
    return kind if kind in KINDS else None


def _layer(kind: str | None, part: BaseGeometry) -> str:
    if kind in ("forest", "mountains"):
        return kind
    if isinstance(part, shapely.Point):
        return "spot"
    if isinstance(part, shapely.Polygon):
        return "water" if kind == "river" else kind or "land"
    return "river" if kind in ("river", "water") else "border"


def _land(land: list[BaseGeometry], water: list[BaseGeometry]) -> BaseGeometry:
    """The larger lies under the smaller, so a sea may surround the land, and a lake an island."""
    if not water:
        return solid(land)
    areas = [(solid(area), True) for area in land] + [(solid(area), False) for area in water]
    ground: BaseGeometry = shapely.Polygon()
    for area, dry in sorted(areas, key=lambda each: -each[0].area):
        ground = ground | area if dry else ground - area
    return ground


def _lines(parts: list[BaseGeometry]) -> list[shapely.LineString]:
    edges = shapely.get_parts([part.boundary if part.area else part for part in parts])
    return [shapely.LineString(shapely.get_coordinates(edge)) for edge in edges]


def _first_few(notes: list[str]) -> list[str]:
    notes = list(dict.fromkeys(notes))
    rest = len(notes) - _MOST_NOTES
    return notes if rest <= 1 else [*notes[:_MOST_NOTES], f"and {rest} more such features"]


def _unused(features: list[_Feature]) -> list[str]:
    keys = Counter(key for _, properties, _ in features for key in properties)
    unused = [shown(key) for key in keys if key not in ("kind", "name")]
    if not unused:
        return []
    return [f'only "kind" and "name" are read of a feature, and not {listed(unused, most=6)}']
