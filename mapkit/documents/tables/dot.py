"""The nodes and edges in a DOT file, the language of Graphviz."""

import html
import re
from collections.abc import Mapping
from itertools import accumulate, product
from pathlib import Path
from threading import Lock
from typing import Any

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.graphs import Attributes, Graph
from mapkit.documents.tables.table import check_size

# The parser is slow, and takes more than twice as long for each level of braces.
MOST_LETTERS, MOST_LEVELS = 300_000, 4
_PARSING = Lock()
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_NO_SYNTAX = re.compile(rf"{_QUOTED}?|//[^\n]*|#[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_ONLY_FOR_DRAWING = re.compile(
    "font.*|label.+|arrow.*|head.*|tail.*|.*width|height|shape|style|fillcolor|fixedsize|dir|key"
    "|x?lp|constraint|minlen|pin|margin|tooltip|_.*draw_"
)


def read_dot(text: str, path: Path) -> Graph:
    from pydot.dot_parser import GraphParser

    braces = re.findall("[{}]", _NO_SYNTAX.sub("", text[:MOST_LETTERS]))
    levels = max(accumulate(1 if brace == "{" else -1 for brace in braces), default=0)
    if len(text) > MOST_LETTERS or levels > MOST_LEVELS:
        most = f"{MOST_LETTERS:,} letters or {MOST_LEVELS} levels of braces"
        raise MapkitError(f"{path}: is past the limit of {most} for DOT")
    try:
        with _PARSING:
            parsed = list(GraphParser.parser.parse_string(text, parse_all=True))
    # The errors are of a library that pydot uses, and some faults come out as Python's own.
    except Exception as error:
        line = f", line {error.lineno}" if hasattr(error, "lineno") else ""
        raise MapkitError(f"{path}{line}: the DOT is faulty from here on") from error
    if len(parsed) > 1:
        raise MapkitError(f"{path}: holds {len(parsed)} graphs; keep the one that is the map")
    graph = Graph(y_axis="up")
    _read_body(parsed[0].obj_dict, {"node": {}, "edge": {}}, graph, path)
    return graph


def _read_body(
    body: Mapping[str, Any], outer: dict[str, Attributes], graph: Graph, path: Path
) -> list[str]:
    """Add what stands between two braces, and give the ids of the nodes in it."""
    defaults = dict(outer)
    named: dict[str, None] = {}

    def mentioned(end: str | Mapping[str, Any]) -> list[str]:
        ids = [_id(end)] if isinstance(end, str) else _read_body(end, defaults, graph, path)
        for name in ids:
            graph.nodes.setdefault(name, (f"node {name}", dict(defaults["node"])))
            named[name] = None
        return ids

    lists = [same for kind in ("nodes", "edges", "subgraphs") for same in body[kind].values()]
    for each in sorted((each for same in lists for each in same), key=lambda e: e["sequence"]):
        own = _attributes(each["attributes"])
        if each["type"] == "edge":
            starts, ends = map(mentioned, each["points"])
            check_size(str(path), len(graph.edges) + len(starts) * len(ends))
            for start, end in product(starts, ends):
                graph.edges.append((f"edge {start}-{end}", start, end, defaults["edge"] | own))
        elif each["type"] != "node":
            mentioned(each)
        elif (name := each["name"]) in ("node", "edge", "graph"):
            defaults[name] = defaults.get(name, {}) | own
        else:
            graph.nodes[mentioned(name)[0]][1].update(_with_position(own))
    return list(named)


def _id(text: str) -> str:
    """Without the port, as in Lund:n, which only says where a line is drawn to."""
    quoted = re.match(_QUOTED, text, re.DOTALL)
    return _text(quoted[0] if quoted else text.partition(":")[0])


def _text(value: str) -> str:
    if value.startswith("<"):
        return html.unescape(re.sub(r"<[^<>]*>", " ", value[1:-1])).strip()
    if not value.startswith('"'):
        return value
    return re.sub(r"\\[nlr]", " ", value[1:-1].replace("\\\n", "").replace('\\"', '"'))


def _attributes(given: Mapping[str, Any]) -> Attributes:
    found = {_text(key): _text(value or "true") for key, value in given.items()}
    if "color" in found:  # "red:blue" draws two lines side by side.
        found["color"] = "/".join(c for c in found["color"].split(":") if not c.startswith("invis"))
    if found.get("label") == "\\N":
        del found["label"]
    return {key: value for key, value in found.items() if not _ONLY_FOR_DRAWING.fullmatch(key)}


def _with_position(attributes: Attributes) -> Attributes:
    at = attributes.pop("pos", "").rstrip("!").split(",")
    return attributes | ({"x": at[0], "y": at[1]} if len(at) > 1 else {})
