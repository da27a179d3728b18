"""A designer's own coast: polygons are land, and lines are borders."""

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
from mapkit.games.routes.layout.terrain.earth import NO_LINES, Terrain


def read_coast(path: Path, in_degrees: bool) -> Terrain:
    if not path.is_file():
        raise MapkitError(f"{path}: no such file; print.coast names a GeoJSON file beside the map")
    data = Source.read(path).data
    try:
        parts = shapely.get_parts(shapely.force_2d([*_geometries(data)]))
    except (ShapelyError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise MapkitError(f"{path}: is not GeoJSON that can be read ({error})") from error
    areas = [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]
    lines = [part for part in parts if isinstance(part, shapely.LineString) and not part.is_empty]
    if not areas:
        raise MapkitError(f"{path}: has no polygon; the land must be drawn as closed areas")
    if not (np.abs(shapely.get_coordinates(parts)) <= ((360, 90) if in_degrees else 1e12)).all():
        raise MapkitError(
            f"{path}: has coordinates that are not longitude and latitude; save it as WGS 84"
        )
    land = shapely.union_all(shapely.make_valid(areas, method="structure", keep_collapsed=False))
    return Terrain(land, shapely.MultiLineString(lines), NO_LINES)


def _geometries(data: Any) -> Iterator[BaseGeometry]:
    members = {"FeatureCollection": "features", "GeometryCollection": "geometries"}
    if data["type"] in members:
        for member in data[members[data["type"]]]:
            yield from _geometries(member)
    elif data["type"] != "Feature":
        yield shape(data)
    elif data["geometry"]:
        yield from _geometries(data["geometry"])
