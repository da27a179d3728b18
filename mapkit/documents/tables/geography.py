"""The points and lines in GeoJSON, KML and KMZ files."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from xml.etree.ElementTree import Element

from mapkit.documents.decoding import decode, read_bytes
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.source import Source
from mapkit.documents.tables.archives import ZIP, parts_of
from mapkit.documents.tables.cells import number
from mapkit.documents.tables.graphs import STROKE
from mapkit.documents.tables.xml_tree import parse_xml, place_of, text_in

Shape = Literal["point", "line", "other"]
# Longitude and latitude, unless the file was saved in a projection.
Position = tuple[float, float]


@dataclass(frozen=True)
class Feature:
    # Where it stands in its file, for messages.
    place: str
    shape: Shape
    # One run of positions for each part. A point is one run of one.
    parts: list[list[Position]]
    properties: dict[str, Any]
    # The folder or layer that it is in.
    layer: str = ""


def read_features(path: Path) -> list[Feature]:
    data = read_bytes(path)
    if data.startswith(ZIP):
        data = kml_in(data, path)
    if path.suffix.lower() in (".kml", ".kmz") or data.lstrip().startswith(b"<"):
        return kml_features(parse_xml(data, path), path)
    content = Source.parse(decode(data, path), path).data
    if not is_geojson(content):
        raise MapkitError(f"{path}: is not GeoJSON, as it holds no features")
    return geojson_features(content, path)


def is_geojson(data: Any) -> bool:
    features = data.get("features", [data]) if isinstance(data, dict) else data
    return isinstance(features, list) and any(
        isinstance(each, dict) and isinstance(each.get("geometry"), dict) and "properties" in each
        for each in features
    )


def geojson_features(data: Any, path: Path) -> list[Feature]:
    found = []
    for index, each in enumerate(data.get("features", [data]) if isinstance(data, dict) else data):
        place = f"feature {index + 1}"
        try:
            geometry = each.get("geometry") or {}
            kind, given = str(geometry.get("type")), geometry.get("coordinates") or []
            runs: dict[str, Any] = {"Point": [[given]], "MultiPoint": [given]}
            runs |= {"LineString": [given], "MultiLineString": given}
            parts = [[(float(at[0]), float(at[1])) for at in r if at] for r in runs.get(kind, [])]
            properties = dict(each.get("properties") or {})
        except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
            raise MapkitError(f"{path}, {place}: is not a feature with coordinates") from error
        if "id" in each and "Point" in kind:
            properties.setdefault("id", each["id"])
        found.append(Feature(place, *_shaped(parts, "Line" in kind), properties))
    return found


def kml_in(archive: bytes, path: Path) -> bytes:
    for name, content in parts_of(archive, path):
        if name.lower().endswith(".kml"):
            return content
    raise MapkitError(f"{path}: holds no KML file")


def kml_features(root: Element, path: Path) -> list[Feature]:
    found = []
    strokes = _strokes(root)
    for layer, mark in _placemarks(root, ""):
        properties = {"name": text_in(mark.find("name"))}
        properties |= {"description": text_in(mark.find("description"))}
        for data in mark.iter("Data"):
            properties[data.get("name", "")] = text_in(data.find("value"))
        properties |= {data.get("name", ""): text_in(data) for data in mark.iter("SimpleData")}
        lines = list(mark.iter("LineString"))
        if lines:
            usual = strokes.get(text_in(mark.find("styleUrl")), "")
            properties.setdefault(STROKE, _stroke(mark) or usual)
        parts = [_positions(part, path) for part in lines or mark.iter("Point")]
        filled = {key: value for key, value in properties.items() if value}
        found.append(Feature(place_of(mark), *_shaped(parts, bool(lines)), filled, layer))
    if not found and root.find(".//NetworkLink") is not None:
        raise MapkitError(f"{path}: only links to a map elsewhere; export the map itself as KML")
    return found


def _strokes(root: Element) -> dict[str, str]:
    """The colour of the lines with each style, by the address that a placemark gives."""
    found = {f"#{style.get('id')}": _stroke(style) for style in root.iter("Style")}
    for choice in root.iter("StyleMap"):
        found[f"#{choice.get('id')}"] = found.get(text_in(choice.find("Pair/styleUrl")), "")
    return found


def _stroke(element: Element) -> str:
    code = text_in(element.find(".//LineStyle/color"))  # Opacity, blue, green and red.
    return f"#{code[6:8]}{code[4:6]}{code[2:4]}" if len(code) == 8 else ""


def _placemarks(element: Element, layer: str) -> Iterator[tuple[str, Element]]:
    for child in element:
        if child.tag == "Placemark":
            yield layer, child
        else:
            name = text_in(child.find("name")) if child.tag == "Folder" else layer
            yield from _placemarks(child, name)


def _positions(geometry: Element, path: Path) -> list[Position]:
    found = []
    for text in re.sub(r", +", ",", text_in(geometry.find("coordinates"))).split():
        lon, lat, *_ = map(number, [*text.split(","), ""])
        if lon is None or lat is None:
            raise MapkitError(f"{path}, {place_of(geometry)}: the coordinates are not lon,lat")
        found.append((lon, lat))
    return found


def _shaped(parts: list[list[Position]], is_line: bool) -> tuple[Shape, list[list[Position]]]:
    parts = [run for run in parts if len(run) > is_line]
    if is_line and parts:
        return "line", parts
    return "point" if sum(map(len, parts)) == 1 else "other", parts
