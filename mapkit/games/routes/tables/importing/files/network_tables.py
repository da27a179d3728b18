"""A graph's nodes and edges, or a map's points and lines, as tables of cities and journeys."""

import math
import re
from collections.abc import Sequence, Set
from functools import partial
from pathlib import Path
from typing import Any, Literal

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.cells import text_of
from mapkit.documents.tables.geography import Feature, Position
from mapkit.documents.tables.graphs import STROKE, Graph
from mapkit.documents.tables.records import is_plain, table_of
from mapkit.documents.tables.table import check_size
from mapkit.documents.wording import listed
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.importing.columns.column_guess import amount, ways_to_split
from mapkit.games.routes.tables.importing.files.contents import Contents
from mapkit.games.routes.tables.vocabulary import PIECED, meaning, table_kind

Placed = tuple[str, dict[str, Any]]

# A line ends at a town that is nearer than this share of the distance between its ends.
_NEAR = 0.2
_IN_TEXT = "number in its text"
_SETTING = re.compile(r"([^\W\d][\w ]{0,30}?) *[:=] *([^,;\n<]+)")


def from_graph(graph: Graph, path: Path) -> Contents:
    towns, names = [], {}
    for node, (place, attributes) in graph.nodes.items():
        own = {k: v for k, v in attributes.items() if k != STROKE and text_of(v) not in ("", node)}
        name = _key_for(own, "name", "city") or _key_for(own, "label")
        names[node] = text_of(own.pop(name)) if name else node
        towns.append((place, {"name": names[node], **own, "id": node}))
    links = []
    for place, start, end, attributes in graph.edges:
        own = {key: value for key, value in attributes.items() if key not in ("id", "key")}
        links.append((place, own | {"from": names.get(start, start), "to": names.get(end, end)}))
    return _contents(path, towns, links, graph.y_axis)


def from_features(features: Sequence[Feature], path: Path) -> Contents:
    check_size(str(path), len(features))
    spots = {f.parts[0][0]: _name_in(f.properties) for f in features if f.shape == "point"}
    if len(spots) > 2 * limits.CITIES:
        raise MapkitError(f"{path}: {len(spots):,} cities are past the limit of {limits.CITIES:,}")
    degrees = all(abs(x) <= 180 and abs(y) <= 90 for x, y in spots)
    names = set(spots.values())
    towns, links, others, faults = [], [], [], []
    for feature in features:
        own = feature.properties
        if feature.shape == "point":
            own = {k: v for k, v in own.items() if not meaning(k).roles & {"lat", "lon", "x", "y"}}
            at = zip(("lon", "lat") if degrees else "xy", feature.parts[0][0], strict=True)
            towns.append((feature.place, own | dict(at)))
            continue
        layer = {"kind": "ticket"} if table_kind(feature.layer) == "tickets" else {}
        if _names_its_ends(own):
            links.append((feature.place, layer | own))
        elif len(ends := _ends(feature, spots, names)) == 2:
            links.append((feature.place, {"from": ends[0], "to": ends[1]} | layer | own))
        elif ends or (feature.shape == "line" and _key_for(own, "length", "color", "points")):
            faults.append(
                f"{path}, {feature.place}: the line does not end at a town at both ends; move its "
                'ends to the towns, give it the properties "from" and "to", or remove it'
            )
        else:
            others.append((feature.place, own))
    if all(feature.shape == "other" for feature in features) and not links:
        towns, others = others, []  # Each town may be an area, or have no shape at all.
    found = _contents(path, towns, links, "up")
    found.faults = faults
    if others:
        few = listed((f"{place} {_name_in(own)}".strip() for place, own in others), most=8)
        found.skipped.append(f"{path}: skipped what is no town, nor a line between two: {few}")
    return found


def _key_for(record: dict[str, Any], *roles: str) -> str | None:
    keys = [key for key, value in record.items() if value not in (None, "")]
    found = (k for role in roles for k in keys if role in meaning(k).roles)
    return next((key for key in found if meaning(key).rank <= PIECED), None)


def _name_in(properties: dict[str, Any]) -> str:
    texts = (key for key, value in properties.items() if isinstance(value, str) and value)
    key = _key_for(properties, "name", "city", "label") or next(texts, "")
    return text_of(properties.get(key))


def _names_its_ends(properties: dict[str, Any]) -> bool:
    ends = [
        value for key, value in properties.items() if meaning(key).roles & {"from", "to", "city"}
    ]
    return len(ends) > 1 or any(isinstance(value, list) for value in ends)


def _ends(line: Feature, towns: dict[Position, str], names: Set[str]) -> Sequence[str]:
    """The towns that a line ends at, or else those in a text such as "Lund - Malmö"."""
    tips = (line.parts[0][0], line.parts[-1][-1]) if line.shape == "line" and towns else ()
    nearest = ((tip, min(towns, key=partial(math.dist, tip))) for tip in tips)
    near = [towns[spot] for tip, spot in nearest if math.dist(spot, tip) < _NEAR * math.dist(*tips)]
    texts = (value for value in line.properties.values() if isinstance(value, str))
    ways = [way for text in texts for way in ways_to_split(text)]
    if not names and not _key_for(line.properties, "length", "number", "points"):
        return near
    named = [way for way in ways if not names or {*way} <= names]
    return named[0] if len(near) < 2 and named else near


def _contents(
    path: Path, towns: list[Placed], links: list[Placed], y_axis: Literal["up", "down"] | None
) -> Contents:
    links = [(place, _with_text_read(link)) for place, link in links]
    lists: dict[str, list[Placed]] = {"cities": towns, "routes": [], "tickets": []}
    for place, link in links:
        is_ticket = _is_ticket(link) or table_kind(path.stem) == "tickets"
        lists["tickets" if is_ticket else "routes"].append((place, link))
    strokes = {text_of(route.get(STROKE)) for _, route in lists["routes"]}
    if len(strokes) > 1 and not any(_key_for(route, "color") for _, route in lists["routes"]):
        for _, route in lists["routes"]:
            route["line color"] = route.get(STROKE)
    found = Contents()
    for kind, records in lists.items():
        if records:
            plain = [(at, {k: v for k, v in r.items() if STROKE not in k}) for at, r in records]
            found.sheets.append(table_of(path, kind, plain))
            found.sheets[-1].holds, found.sheets[-1].y_axis = kind, y_axis
    return found


def _is_ticket(link: dict[str, Any]) -> bool:
    kind = link.get(_key_for(link, "type") or "")
    if is_plain(kind) and table_kind(text_of(kind), exactly=True) == "tickets":
        return True
    worth = _key_for(link, "points")
    sure = worth is not None and "number" not in meaning(worth).roles
    return sure and not _key_for(link, "length", "number", "color")


def _with_text_read(link: dict[str, Any]) -> dict[str, Any]:
    """A drawing has no columns, so a line's text says "3 red", or "length: 3, colour: red"."""
    found: dict[str, Any] = {}
    for text in (text_of(link.get(key))[:500] for key in ("label", "description", "name")):
        settings = {name: value.strip() for name, value in _SETTING.findall(text)}
        found |= {name: value for name, value in settings.items() if meaning(name).roles}
        words = [] if settings else re.findall(r"[\w.]+", text)
        numbers = [word for word in words if amount(word) is not None]
        colors = [word for word in words if vocabulary.color(word)]
        costs = [word for word in words if meaning(word).roles & {"tunnel", "ferry"}]
        units = [word for word in words if meaning(word).roles & {"length", "points"}]
        if len(numbers) < 2 and {*words} == {*numbers, *colors, *costs, *units}:
            own = {(*units, _IN_TEXT)[0]: numbers, "color": colors, "type": costs}
            found |= {key: "/".join(parts) for key, parts in own.items() if parts}
    if _key_for(link, "color"):
        found.pop("color", None)
    # To Graphviz, "len" is how long to draw the line.
    return found | {k: v for k, v in link.items() if k != "len" or _IN_TEXT not in found}
