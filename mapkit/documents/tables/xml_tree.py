"""XML as a tree of elements that know their line. No entity is declared, fetched or expanded."""

from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from mapkit.documents import limits
from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.table import MOST_CELLS

# No attribute of a file can have this name.
_LINE = " line"


def parse_xml(content: bytes | str, path: Path) -> Element:
    """The root. Names are without their prefixes, as each program picks its own."""
    parser, tree = expat.ParserCreate(), TreeBuilder()
    depth = count = 0

    def refusal(cause: str) -> MapkitError:
        return MapkitError(f"{path}, line {parser.CurrentLineNumber}: {cause}")

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        if depth > limits.NESTING or count > MOST_CELLS:
            raise refusal(
                f"is past the limit of {limits.NESTING} levels or {MOST_CELLS:,} elements"
            )
        own = {_bare(key): value for key, value in attributes.items()}
        tree.start(_bare(name), own | {_LINE: str(parser.CurrentLineNumber)})

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        tree.end(_bare(name))

    def declared(*_: object) -> None:
        raise refusal("entities are not read, as they may bring in other files; write out the text")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = tree.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = parser.AttlistDeclHandler = declared
    try:
        parser.Parse(content.lstrip(), True)
    except expat.ExpatError as error:
        raise refusal(f"the XML is faulty ({expat.ErrorString(error.code)})") from error
    except (LookupError, ValueError) as error:
        raise refusal("the XML's encoding cannot be read; save it as UTF-8") from error
    return tree.close()


def place_of(element: Element) -> str:
    return f"line {element.get(_LINE)}"


def text_in(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).strip()


def _bare(name: str) -> str:
    return name.rpartition(":")[2]
