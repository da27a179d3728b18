"""Which format a file has, by its name and its content."""

import re
from pathlib import Path

from mapkit.documents.tables.markdown import has_markdown_table
from mapkit.documents.tables.workbook import is_workbook

WORKBOOK, JSON, JSON_LINES, TEXT = "a workbook", "JSON", "JSON Lines", "text"
YAML, XML, KMZ, GML, DOT, MARKDOWN = "YAML", "XML", "KMZ", "GML", "DOT", "Markdown"

_TABLES = {
    WORKBOOK: ".xlsx .xlsm .xlsb .xls .ods",
    JSON: ".json .geojson",
    JSON_LINES: ".jsonl .ndjson",
    TEXT: ".csv .tsv .tab .psv .dat .txt .text",
}
# In a folder, these are as often a picture of the map, or settings or notes that lie beside it.
_SIDELINES = {
    YAML: ".yaml .yml",
    XML: ".graphml .gexf .kml .xml",
    KMZ: ".kmz",
    GML: ".gml",
    DOT: ".dot .gv",
    MARKDOWN: ".md .markdown",
    TEXT: ".map",
}
_NOT_READ = {
    "a picture": ".png .jpg .jpeg .gif .svg .webp .bmp .tif .tiff",
    "a document": ".pdf .html .docx .odt .doc .rtf .pages",
    "an archive": ".zip .gz .7z .rar .tar",
    "a Numbers file": ".numbers",
    "a shapefile": ".shp .dbf .shx",
    "a database": ".db .sqlite .gpkg .parquet",
    "a Pajek file": ".net .paj",
    "a TGF file": ".tgf",
    "a Mermaid chart": ".mmd .mermaid",
    "a TopoJSON file": ".topojson",
    "a pickle": ".pickle .pkl",
}
# Some language has each of these too, but so have plain tables.
_ALSO_PLAIN_TEXT = (".graph", ".g", ".asc", ".rst")
NEVER_A_MAP = ("a picture", "a document", "an archive")
_COMMENTS = r"(?:\s|(?:#|//)[^\n]*+|/\*.*?\*/)*+"
# How a format starts, for one that is saved under the name of a text file.
_STARTS = {
    JSON: r"\s*(?:\{|\[\s*[\[{]|\[\n)",
    XML: r"\s*<(?:[?!]|graphml|gexf|kml|html|svg)",
    DOT: _COMMENTS + r"(?:strict\s+)?(?:di)?graph\b[^{\n,;]*\s*\{",
    GML: _COMMENTS + r"(?:(?:Creator|Version)\b[^\n]*+\s*+)*graph\s*\[\s*[a-z]",
    YAML: _COMMENTS + r"(?:---\s+)?(?:\w[\w ]*+:[^\n]*+\s++){0,9}?- +(?:[\[{]|\w+: )",
}


def _by_suffix(path: Path, *lists: dict[str, str]) -> str | None:
    suffix = path.suffix.lower()
    return next((n for each in lists for n, ends in each.items() if suffix in ends.split()), None)


def usually_holds_tables(path: Path) -> bool:
    return not path.suffix or _by_suffix(path, _TABLES) is not None


def may_hold_a_map(path: Path) -> bool:
    return usually_holds_tables(path) or _by_suffix(path, _SIDELINES) is not None


def format_not_read(path: Path) -> str | None:
    """What a file is, where its name says that it is in a format that is not read."""
    if may_hold_a_map(path) or path.suffix.lower() in _ALSO_PLAIN_TEXT:
        return None
    if known := _by_suffix(path, _NOT_READ):
        return known
    from pygments.lexers import find_lexer_class_for_filename

    # The highlighter knows the names of several hundred languages' files.
    language = find_lexer_class_for_filename("file" + path.suffix.lower())
    return f"written in {language.name}" if language else None


def binary_format(path: Path, start: bytes) -> str | None:
    if _by_suffix(path, _SIDELINES) == KMZ:
        return KMZ
    zipped = path.suffix.lower() in (".xlsx", ".xlsm", ".xlsb")
    return WORKBOOK if zipped or is_workbook(start) else None


def text_format(path: Path, text: str) -> str:
    named = _by_suffix(path, _TABLES, _SIDELINES)
    if named in (JSON, JSON_LINES, YAML, DOT):
        return named
    if named != MARKDOWN:
        for name, start in _STARTS.items():
            if re.match(start, text[:4000], re.DOTALL):
                return name
    if named in (XML, GML):
        return named
    # In a text file, there may be more beside the table than Markdown would see.
    all_table = all("|" in line or line[0] == "#" for line in re.findall(r"\S.*", text[:4000])[:-1])
    return MARKDOWN if (named == MARKDOWN or all_table) and has_markdown_table(text) else TEXT
