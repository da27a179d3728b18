"""The nodes and edges in GraphML, GEXF and GML files."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal
from xml.etree.ElementTree import Element

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.table import shortened
from mapkit.documents.tables.xml_tree import place_of, text_in

# The colour in which an edge is drawn, which need not be one that it has.
STROKE = "stroke"
MOST_GML_LETTERS = 4_000_000

Attributes = dict[str, Any]


@dataclass
class Graph:
    # The place and attributes of each node, by its id.
    nodes: dict[str, tuple[str, Attributes]] = field(default_factory=dict)
    # The place, the ids of the two ends and the attributes.
    edges: list[tuple[str, str, str, Attributes]] = field(default_factory=list)
    y_axis: Literal["up", "down"] | None = None


def read_graphml(root: Element, path: Path) -> Graph:
    keys = {key.get("id"): key for key in root.iter("key")}
    defaults: dict[str, Attributes] = {"node": {}, "edge": {}}
    for key in keys.values():
        for kind, found in defaults.items():
            if key.get("for", "all") in (kind, "all") and text_in(key.find("default")):
                found[_key_name(key)] = text_in(key.find("default"))

    def attributes(element: Element) -> Attributes:
        found = dict(defaults[element.tag])
        for data in element.iterfind("data"):
            name = _key_name(keys.get(data.get("key"), data))
            found |= _drawn_by_yed(data) if len(data) else {name: text_in(data)}
        if {"r", "g", "b"} <= found.keys():  # As Gephi writes a colour.
            found[STROKE] = _hex([found.pop(part) for part in "rgb"])
        return found

    if (many := root.find(".//hyperedge")) is not None:
        raise MapkitError(f"{path}, {place_of(many)}: a hyperedge is not read; use edges")
    graph = Graph()
    # A node that holds a graph only groups the others.
    for node in (node for node in root.iter("node") if node.find("graph") is None):
        _add_node(graph, node, attributes(node), path)
    graph.edges = [_edge(edge, attributes(edge)) for edge in root.iter("edge")]
    return graph


def _key_name(key: Element) -> str:
    return key.get("attr.name") or key.get("id") or key.get("key", "")


def _drawn_by_yed(data: Element) -> Attributes:
    found: Attributes = {}
    for part in data.iter():
        if part.tag in ("NodeLabel", "EdgeLabel") and (part.text or "").strip():
            found.setdefault("label", (part.text or "").strip())
        elif part.tag == "Geometry":
            found |= {"x": _middle(part, "x", "width"), "y": _middle(part, "y", "height")}
        elif part.tag == "LineStyle":
            found[STROKE] = part.get("color", "")[:7]
    return found


def _middle(box: Element, edge: str, size: str) -> Any:
    try:
        return float(box.get(edge, "")) + float(box.get(size, 0)) / 2
    except ValueError:
        return box.get(edge)


def read_gexf(root: Element, path: Path) -> Graph:
    declared: dict[str, dict[str | None, Element]] = {"node": {}, "edge": {}}
    for group in root.iter("attributes"):
        declared.setdefault(group.get("class", "node"), {}).update((a.get("id"), a) for a in group)

    def attributes(element: Element) -> Attributes:
        known = declared[element.tag]
        titles = {key: each.get("title", str(key)) for key, each in known.items()}
        found: Attributes = {titles[k]: text_in(each.find("default")) for k, each in known.items()}
        found |= {key: element.get(key) for key in ("label", "weight", "kind") if element.get(key)}
        for value in element.iterfind("attvalues/attvalue"):
            key = value.get("for") or value.get("id", "")
            found[titles.get(key, key)] = value.get("value")
        if (at := element.find("position")) is not None:
            found = {"x": at.get("x"), "y": at.get("y")} | found
        if (color := element.find("color")) is not None:
            found[STROKE] = color.get("hex") or _hex([color.get(part, "") for part in "rgb"])
        found.pop("networkx_key", None)
        return found

    graph = Graph(y_axis="up" if root.find(".//position") is not None else None)
    for node in root.iter("node"):
        _add_node(graph, node, attributes(node), path)
    graph.edges = [_edge(edge, attributes(edge)) for edge in root.iter("edge")]
    return graph


def _add_node(graph: Graph, node: Element, attributes: Attributes, path: Path) -> None:
    if (name := node.get("id", "")) in graph.nodes:
        raise MapkitError(f'{path}, {place_of(node)}: two nodes have the id "{shortened(name)}"')
    graph.nodes[name] = place_of(node), attributes


def _edge(edge: Element, attributes: Attributes) -> tuple[str, str, str, Attributes]:
    return place_of(edge), edge.get("source", ""), edge.get("target", ""), attributes


def _hex(parts: list[str]) -> str:
    return "#" + "".join(f"{int(p):02x}" if re.fullmatch("[0-9]{1,3}", p) else "00" for p in parts)


def read_gml(text: str, path: Path) -> Graph:
    import networkx as nx

    if len(text) > MOST_GML_LETTERS:
        raise MapkitError(f"{path}: is past the limit of {MOST_GML_LETTERS:,} letters for GML")
    # A double is two edges whether or not the file says so, and each edge keeps its direction.
    text = re.sub(r"(?<![\w\"])(?:directed|multigraph)\s+[01]\b", "", text)
    text = re.sub(r"\bgraph\s*\[", "graph [ multigraph 1 directed 1 ", text, count=1)
    try:
        parsed = nx.parse_gml(text, label="id")
    # The parser checks the syntax, but not that each value is of the kind that it expects.
    except Exception as error:
        cause = shortened(str(error), 100).replace(" at (", " at (line ")
        raise MapkitError(f"{path}: the GML is faulty ({cause})") from error
    graph = Graph()
    for node, attributes in parsed.nodes(data=True):
        graph.nodes[str(node)] = f"node {node}", _with_graphics(attributes, x="x", y="y")
    for start, end, attributes in parsed.edges(data=True):
        own = _with_graphics(attributes, fill=STROKE)
        graph.edges.append((f"edge {start}-{end}", str(start), str(end), own))
    return graph


def _with_graphics(attributes: Attributes, **wanted: str) -> Attributes:
    graphics = attributes.get("graphics")
    drawn = graphics if isinstance(graphics, dict) else {}
    own = {key: value for key, value in attributes.items() if "graphics" not in key.lower()}
    return {name: drawn[key] for key, name in wanted.items() if key in drawn} | own
