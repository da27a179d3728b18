"""The tables in a Markdown text, without its marks and its prose."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from mapkit.documents.errors import MapkitError
from mapkit.documents.tables.table import MOST_TABLES, Row, Table, check_size

if TYPE_CHECKING:
    from markdown_it.token import Token

MOST_LETTERS = 2**20
_UNDER_HEADER = re.compile(r"^(?=[^\n|]*\|)[ |:]*-[ |:-]*\r?$", re.MULTILINE)


def has_markdown_table(text: str) -> bool:
    return _UNDER_HEADER.search(text) is not None


def read_markdown(text: str, path: Path) -> list[Table]:
    """Each table with its header as its first row, and the heading above it as its name."""
    from markdown_it import MarkdownIt

    if len(text) > MOST_LETTERS:
        raise MapkitError(f"{path}: is past the limit of {MOST_LETTERS:,} letters for Markdown")
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    tables: list[Table] = []
    cells: list[tuple[str, bool]] = []
    title, line = "", 0
    for before, token in zip([tokens[0], *tokens], tokens, strict=False) if tokens else ():
        if token.type == "table_open":
            tables.append(Table(path, [], title))
            if len(tables) > MOST_TABLES:
                raise MapkitError(f"{path}: is past the limit of {MOST_TABLES} tables")
        elif token.type == "tr_open":
            cells, line = [], 1 + (token.map or [0])[0]
        elif before.type in ("th_open", "td_open"):
            cells.append(_text(token))
        elif token.type == "tr_close":
            row = Row.typed(line, (cell for cell, _ in cells), after_gap=False)
            tables[-1].rows += [row] if row.filled else []
            tables[-1].looks.struck |= {(row.place, n) for n, cell in enumerate(cells) if cell[1]}
            check_size(str(path), len(tables[-1].rows), len(cells))
        elif token.type == "inline" and (before.type == "heading_open" or len(token.content) < 30):
            title = _text(token)[0]
    for number, table in enumerate(tables, 1):
        if table.sheet in (other.sheet for other in tables[: number - 1]):
            table.sheet = f"{table.sheet} {number}".strip()
    return tables


def _text(inline: "Token") -> tuple[str, bool]:
    """What a cell says, and whether it is struck out whole. In "~~3~~ 4" it says 4."""
    kept, struck, depth = "", "", 0
    for part in inline.children or ():
        depth += {"s_open": 1, "s_close": -1}.get(part.type, 0)
        text = part.content if part.type in ("text", "code_inline") else ""
        text = " " if part.content.startswith("<br") else text
        kept, struck = (kept, struck + text) if depth else (kept + text, struck)
    return (kept, False) if kept.strip() or not struck else (struck, True)
