"""How the cells of an xlsx or ods workbook look, which the reader of their values does not say."""

import colorsys
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from mapkit.documents.tables.table import MOST_COLUMNS, MOST_ROWS, Looks
from mapkit.documents.tables.xml_tree import parse_xml, text_in

# A sheet's styles are not worth reading past this, which is far more than a map takes.
MOST_BYTES = 8 * 2**20
_FIRST_INDEXED = ("000000", "ffffff", "ff0000", "00ff00", "0000ff", "ffff00", "ff00ff", "00ffff")
_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)))
_NO_DECIMALS = re.compile(r'(?:"[^"]*"|\\.|_.|\[[^]]*]|[ #,])*0(?:"[^"]*"|\\.|_.|[ 0])*(?:;.*)?')
_WHOLE_FORMATS = ("1", "3", "37", "38")
# Stands for a fill whose colour the workbook does not spell out.
UNKNOWN_FILL = "?"


@dataclass(frozen=True)
class _Style:
    struck: bool = False
    fill: str = ""
    whole: bool = False

    def mark(self, looks: Looks, row: int, column: int) -> None:
        cell = f"row {row}", column
        if self.struck:
            looks.struck.add(cell)
        if self.whole:
            looks.whole.add(cell)
        if self.fill:
            looks.fills[cell] = self.fill


def looks_of(parts: Mapping[str, bytes], path: Path) -> dict[str, Looks]:
    """The looks of each sheet that is small enough, by its name."""

    def tree(name: str) -> Element:
        content = parts.get(name, b"")
        return parse_xml(content, path) if 0 < len(content) <= MOST_BYTES else Element("none")

    if "content.xml" in parts:
        return dict(_ods(tree("content.xml"), tree("styles.xml")))
    styles = _xlsx_styles(tree("xl/styles.xml"), tree("xl/theme/theme1.xml"))
    shared = "xl/sharedStrings.xml"
    texts = tree(shared) if b"strike" in parts.get(shared, b"") else ()
    struck = {str(n) for n, text in enumerate(texts) if _is_on(text.find(".//strike"))}
    files = {link.get("Id"): link.get("Target", "") for link in tree("xl/_rels/workbook.xml.rels")}
    found = {}
    for sheet in tree("xl/workbook.xml").iter("sheet"):
        name = "xl/" + files.get(sheet.get("id"), "").removeprefix("/xl/")
        if 0 < len(content := parts.get(name, b"")) <= MOST_BYTES:
            plain = not struck and set(styles.values()) <= {_Style()} and b"hidden" not in content
            found[sheet.get("name", "")] = Looks() if plain else _xlsx(tree(name), styles, struck)
    return found


def _is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get("val") not in ("0", "false")


def _count(element: Element, key: str, otherwise: int) -> int:
    text = element.get(key, "")
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else otherwise


def _xlsx_styles(root: Element, theme: Element) -> dict[str, _Style]:
    fonts = dict(enumerate(_is_on(font.find("strike")) for font in root.iterfind("fonts/font")))
    fills = dict(enumerate(_xlsx_fill(fill, theme) for fill in root.iterfind("fills/fill")))
    whole = {
        own.get("numFmtId")
        for own in root.iterfind("numFmts/numFmt")
        if _NO_DECIMALS.fullmatch(own.get("formatCode", "")[:100])
    }
    return {
        str(index): _Style(
            fonts.get(_count(style, "fontId", 0), False),
            fills.get(_count(style, "fillId", 0), ""),
            style.get("numFmtId") in whole.union(_WHOLE_FORMATS),
        )
        for index, style in enumerate(root.iterfind("cellXfs/xf"))
    }


def _xlsx_fill(fill: Element, theme: Element) -> str:
    if (color := fill.find("patternFill[@patternType='solid']/fgColor")) is None:
        return ""
    digits = color.get("rgb", "")[-6:]
    if (index := _count(color, "indexed", 99)) < 2 * len(_FIRST_INDEXED):
        digits = _FIRST_INDEXED[index % len(_FIRST_INDEXED)]
    if (index := _count(color, "theme", 99)) < len(_THEME_ORDER):
        for given in theme.iterfind(f".//clrScheme/{_THEME_ORDER[index]}/*"):
            digits = given.get("lastClr") or given.get("val", "")
    try:
        red, green, blue = (part / 255 for part in bytes.fromhex(digits))
        tint = max(-1.0, min(1.0, float(color.get("tint", 0))))
    except ValueError:
        return UNKNOWN_FILL
    hue, light, strength = colorsys.rgb_to_hls(red, green, blue)
    light += tint * (1 - light if tint > 0 else light)
    return "#" + bytes(round(255 * p) for p in colorsys.hls_to_rgb(hue, light, strength)).hex()


def _xlsx(sheet: Element, styles: Mapping[str, _Style], struck_texts: set[str]) -> Looks:
    looks, row = Looks(), 0
    for span in (span for span in sheet.iter("col") if span.get("hidden") in ("1", "true")):
        last = min(_count(span, "max", 0), MOST_COLUMNS)
        looks.hidden_columns.update(range(_count(span, "min", 1) - 1, last))
    for line in sheet.iter("row"):
        row, column = _count(line, "r", row + 1), -1
        if line.get("hidden") in ("1", "true"):
            looks.hidden_rows.add(f"row {row}")
        for cell in line:
            letters = cell.get("r", "").rstrip("0123456789").upper()[:3]
            number = sum(26**n * (ord(letter) - 64) for n, letter in enumerate(letters[::-1]))
            column = number - 1 if letters else column + 1
            styles.get(cell.get("s", "0"), _Style()).mark(looks, row, column)
            in_text = cell.get("t") == "s" and text_in(cell.find("v")) in struck_texts
            _Style(struck=in_text or _is_on(cell.find(".//strike"))).mark(looks, row, column)
    return looks


def _ods(content: Element, named: Element) -> Iterator[tuple[str, Looks]]:
    styles: dict[str | None, _Style] = {}
    for style in (*named.iter("style"), *content.iter("style")):
        own = {key: value for part in style for key, value in part.items()}
        parent = styles.get(style.get("parent-style-name"), _Style())
        line = own.get("text-line-through-style", "solid" if parent.struck else "none")
        fill = own.get("background-color", parent.fill).replace("transparent", "").lower()
        styles[style.get("name")] = _Style(line != "none", fill)
    for sheet in content.iter("table"):
        looks = Looks()
        columns = dict(_repeated(list(sheet.iter("table-column")), "columns", MOST_COLUMNS))
        looks.hidden_columns = {n for n, column in columns.items() if _is_hidden(column)}
        rows = _repeated(list(sheet.iter("table-row")), "rows", MOST_ROWS)
        for row, cells in ((n + 1, cells) for n, cells in rows if text_in(cells)):
            if _is_hidden(cells):
                looks.hidden_rows.add(f"row {row}")
            # Styles run on to the sheet's edge, far beyond any table.
            for column, cell in _repeated(list(cells), "columns", min(len(cells) + 20, 100)):
                usual = columns.get(column, cell).get("default-cell-style-name")
                styles.get(cell.get("style-name", usual), _Style()).mark(looks, row, column)
                spans = (styles.get(span.get("style-name"), _Style()) for span in cell.iter("span"))
                whole = cell.get("value-type") == "float" and text_in(cell).isdecimal()
                _Style(any(span.struck for span in spans), "", whole).mark(looks, row, column)
        yield sheet.get("name", ""), looks


def _is_hidden(line: Element) -> bool:
    return line.get("visibility") in ("collapse", "filter")


def _repeated(elements: list[Element], what: str, most: int) -> Iterator[tuple[int, Element]]:
    start = 0
    for element in elements:
        end = min(start + _count(element, f"number-{what}-repeated", 1), most)
        yield from ((index, element) for index in range(start, end))
        start = end
