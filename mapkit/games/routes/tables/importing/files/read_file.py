"""Gives a file to the reader of its format."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mapkit.documents import limits
from mapkit.documents.decoding import read_bytes
from mapkit.documents.errors import MapkitError
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.source import Source
from mapkit.documents.schema.structure import checked
from mapkit.documents.tables import graphs
from mapkit.documents.tables.cells import text_of
from mapkit.documents.tables.delimited import read_delimited
from mapkit.documents.tables.dot import read_dot
from mapkit.documents.tables.encodings import UnclearEncoding, table_text
from mapkit.documents.tables.geography import kml_features, kml_in
from mapkit.documents.tables.markdown import read_markdown
from mapkit.documents.tables.table import Row, Table, shortened
from mapkit.documents.tables.workbook import read_workbook
from mapkit.documents.tables.xml_tree import parse_xml
from mapkit.games.routes.model.map import RouteMap
from mapkit.games.routes.tables import vocabulary
from mapkit.games.routes.tables.export import tables_of
from mapkit.games.routes.tables.importing.files import formats
from mapkit.games.routes.tables.importing.files.contents import Contents
from mapkit.games.routes.tables.importing.files.json_tables import JsonTables
from mapkit.games.routes.tables.importing.files.map_editor import map_editor_contents
from mapkit.games.routes.tables.importing.files.network_tables import from_features, from_graph
from mapkit.games.routes.tables.importing.files.outline import outline_contents
from mapkit.games.routes.tables.importing.files.ttr_map_maker import ttr_map_maker_contents
from mapkit.games.routes.tables.importing.questions import Hint, Question

_INSTEAD = "save the map as CSV, a workbook, JSON, YAML, GraphML, GML, GEXF, DOT, GeoJSON or KML"


def read_file(path: Path, encoding: str | None, alone: bool) -> Contents:
    """`alone` says that no other file is imported, so that it may be a map of our own."""
    if other := formats.format_not_read(path):
        raise _not_read(path, other)
    with path.open("rb") as file:
        binary = formats.binary_format(path, file.read(8))
    if binary == formats.WORKBOOK:
        return _workbook(path)
    data = read_bytes(path)
    if binary == formats.KMZ:
        return _xml(kml_in(data, path), path)
    if re.match(rb"\s*<\?xml[^>]*encoding", data) and not encoding:
        return _xml(data, path)
    try:
        text, read_as = table_text(data, path, encoding)
    except UnclearEncoding as error:
        hints = [Hint(f'if it says "{w}"', encoding=name) for name, w in error.readings.items()]
        raise Question(error, hints, "save the file as UTF-8") from error
    found = _text(re.sub(r"\r\r\n|\r\n?", "\n", text), path, alone)
    for sheet in found.sheets if read_as else ():
        sheet.remarks.insert(0, f"text read as {read_as}")
    return found


def _not_read(path: Path, what: str) -> MapkitError:
    return MapkitError(f"{path}: is {what}, and that format is not read; {_INSTEAD}")


def _workbook(path: Path) -> Contents:
    book = read_workbook(read_bytes(path, limits.WORKBOOK_BYTES), path)
    skipped = [f"{path}:{name}: skipped, as the sheet is hidden" for name in book.hidden]
    for name, limit in book.oversized.items():
        if vocabulary.table_kind(name, exactly=True) or not any(s.rows for s in book.sheets):
            raise MapkitError(f"{path}:{name}: is {limit}")
        skipped.append(f"{path}:{name}: skipped, as it is {limit}")
    return Contents(book.sheets, skipped)


def _text(text: str, path: Path, alone: bool) -> Contents:
    match formats.text_format(path, text):
        case formats.JSON:
            source = Source.parse(text, path)
            return _data(source.data, path, alone, source)
        case formats.JSON_LINES:
            records = re.sub(r"(?<=[}\]])(?=\s*\n\s*[{\[])", ",", text)
            return _data(Source.parse(f"[{records}]", path).data, path, alone)
        case formats.YAML:
            from mapkit.documents.tables.yaml_data import parse_yaml

            return _data(parse_yaml(text, path), path, alone)
        case formats.XML:
            return _xml(text, path)
        case formats.GML:
            return from_graph(graphs.read_gml(text, path), path)
        case formats.DOT:
            return from_graph(read_dot(text, path), path)
        case formats.MARKDOWN:
            return Contents(read_markdown(text, path))
    return outline_contents(text, path) or Contents([read_delimited(text, path)])


def _xml(content: bytes | str, path: Path) -> Contents:
    root = parse_xml(content, path)
    match root.tag:
        case "graphml":
            return from_graph(graphs.read_graphml(root, path), path)
        case "gexf":
            return from_graph(graphs.read_gexf(root, path), path)
        case "kml":
            return from_features(kml_features(root, path), path)
    raise _not_read(path, f"XML of the kind <{shortened(root.tag)}>")


def _data(data: Any, path: Path, alone: bool, source: Source | None = None) -> Contents:
    if not is_ours(data):
        known = map_editor_contents(data, path) or ttr_map_maker_contents(data, path)
        return known or JsonTables(path, data).contents()
    if alone and all(isinstance(data.get(key), list) for key in ("cities", "routes")):
        checked(RouteMap, source or Source.parse(format_json(data), path))
        return Contents(list(_own_sheets(data, path)))
    return Contents(skipped=[f"{path}: skipped, as it is one of mapkit's own files"])


def is_ours(data: Any) -> bool:
    if not isinstance(data, dict):
        return False
    return (data.get("format") == 1 and "game" in data) or "$defs" in data


def _own_sheets(data: dict[str, Any], path: Path) -> Iterator[Table]:
    for name, grid in tables_of(data).items():
        header, *rows = (
            Row(f"at /{name}/{index}", tuple(map(text_of, cells)))
            for index, cells in enumerate(grid, -1)
        )
        yield Table(path, rows, name, header)
