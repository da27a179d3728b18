"""Exports the cards, board, rulebook and online files of a map of any family."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import suggestion
from mapkit.maps.family import Loaded
from mapkit.paper import reprints
from mapkit.paper.card_pictures import card_pictures
from mapkit.paper.components import Board, Deck, Sheet
from mapkit.paper.margins import Imprint
from mapkit.paper.pdf import to_pdf
from mapkit.paper.png import dpi_for, to_png
from mapkit.paper.rulebook.pages import rulebook_pages
from mapkit.paper.rulebook.web import rulebook_html
from mapkit.paper.sheets import card_pages
from mapkit.paper.svg import to_svg
from mapkit.paper.tabletop import SAVED_OBJECT, tabletop_files
from mapkit.paper.tiling import tile_pages, tiling_for
from mapkit.tasks.printing.output_files import write_outputs
from mapkit.tasks.printing.printables import Printables

CARD_DPI, BOARD_DPI = 300, 150
_MOST_BOARD_PIXELS = 10_000
_REMOVALS_LISTED = 20
# The endings that each export takes; no ending means a folder.
ENDINGS = {
    "cards": (".pdf", ".png", ""),
    "board": (".svg", ".png", ".pdf"),
    "rulebook": (".pdf", ".html"),
    "tts": ("", ".json"),
}


class BadRequest(MapkitError):
    """What was asked for makes no sense, whatever the map."""


@dataclass(frozen=True)
class Rendered:
    files: dict[Path, bytes]
    # What the designer should be told.
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Exported:
    files: list[Path]
    notes: list[str]


@dataclass(frozen=True)
class Order:
    """What to export, beyond the map's print settings."""

    path: Path
    ending: str
    old: Printables | None = None
    decks: Sequence[str] = ()
    tiled: bool = False
    dpi: float | None = None
    url: str | None = None


def with_print(loaded: Loaded[Any, Any], **settings: Any) -> Loaded[Any, Any]:
    """The map with some of its `print` settings overridden. None leaves a setting alone."""
    given = {key: value for key, value in settings.items() if value is not None}
    if "font" in given:
        given.setdefault("bold_font", None)
    for key in ("font", "bold_font"):
        if given.get(key):  # Given here, a path starts from the working folder.
            given[key] = str(Path(given[key]).absolute())
    current = loaded.map.print
    try:
        changed = type(current).model_validate(current.model_dump(exclude_unset=True) | given)
    except ValidationError as error:
        fault = error.errors()[-1]
        raise BadRequest(f"the print setting {fault['loc'][0]}: {fault['msg'].lower()}") from error
    return replace(loaded, map=loaded.map.model_copy(update={"print": changed}))


def export(loaded: Loaded[Any, Any], what: str, path: str | Path, **options: Any) -> Exported:
    """Write `what` (cards, board, rulebook, tts or tables); the options are those of `render`."""
    if what == "tables":
        return Exported(list(loaded.family.export_tables(loaded, Path(path))), [])
    rendered = render(loaded, what, path, **options)
    write_outputs(rendered.files, loaded)
    return Exported(list(rendered.files), rendered.notes)


def render(
    loaded: Loaded[Any, Any],
    what: str,
    path: str | Path,
    *,
    since: Loaded[Any, Any] | None = None,
    decks: Sequence[str] = (),
    tiled: bool = False,
    dpi: float | None = None,
    url: str | None = None,
) -> Rendered:
    """The files of an export, not yet written. The format follows the ending of `path`.

    `since` is an older draft, against which only changes are printed. `decks` picks decks by
    key. `url` is where the pictures for Tabletop Simulator will be found; by default, at `path`.
    """
    ending = ending_for(what, Path(path))
    if dpi is not None and not dpi > 0:
        raise BadRequest("dpi must be above 0")
    if since is not None and what not in ("cards", "board"):
        raise BadRequest("only cards and board can be compared with an older draft")
    if what == "board" and (tiled or since) and ending != ".pdf":
        raise BadRequest(f"{path}: the sheets of a tiled board need a name that ends in .pdf")
    old = Printables(_comparable(since, loaded)) if since else None
    return _RENDERERS[what](
        Printables(loaded), Order(Path(path), ending, old, decks, tiled, dpi, url)
    )


def ending_for(what: str, path: Path) -> str:
    if what not in ENDINGS:
        raise BadRequest(f'there is no export "{what}"{suggestion(what, [*ENDINGS, "tables"])}')
    endings = ENDINGS[what]
    ending = "" if path.is_dir() and "" in endings else path.suffix.lower()
    if ending not in endings:
        choices = " or ".join(f"a {choice} file" if choice else "a folder" for choice in endings)
        raise BadRequest(f"{path}: export {what} writes {choices}")
    return ending


def _comparable(old: Loaded[Any, Any], new: Loaded[Any, Any]) -> Loaded[Any, Any]:
    """An older draft may come from git, so it borrows the newer one's folder, fonts and words."""
    if old.family is not new.family:
        raise MapkitError(f"{old.source.path}: is another kind of game than {new.source.path}")
    keys = ("font", "bold_font", "language", "words")
    settings = old.map.print.model_copy(update={key: getattr(new.map.print, key) for key in keys})
    source = replace(old.source, path=new.source.path)
    return replace(old, source=source, map=old.map.model_copy(update={"print": settings}))


def cards_files(printables: Printables, order: Order) -> Rendered:
    decks, sheets = _chosen(printables, order.decks)
    notes: list[str] = []
    if order.old is not None:
        decks = reprints.cards_not_in(decks, order.old.decks)
        sheets = reprints.sheets_not_in(sheets, order.old.sheets)
        notes = _removals(reprints.cards_not_in(order.old.decks, printables.decks))
        if not decks and not sheets:
            return Rendered({}, [*notes, _nothing_new("card", order.path)])
    if order.ending == ".pdf":
        files = {}
        for key, own in decks_by_file(decks, together=bool(order.decks)).items():
            path = order.path.with_stem(f"{order.path.stem}-{key}") if key else order.path
            if own or sheets:
                files[path] = cards_pdf(own, [] if key else sheets, printables.imprint)
        return Rendered(files, notes)
    dpi = order.dpi or CARD_DPI
    pictures = card_pictures(decks, printables.style.settings.bleed, dpi)
    pictures |= {f"{sheet.key}.png": to_png(sheet.drawing, dpi) for sheet in sheets}
    folder, prefix = (
        (order.path.parent, f"{order.path.stem}-") if order.ending else (order.path, "")
    )
    files = {folder / f"{prefix}{name}": picture for name, picture in pictures.items()}
    earlier = {path for deck in decks for path in folder.glob(f"*{deck.key}-[0-9]*.png")}
    if stale := [path for path in earlier - set(files) if path.name.startswith(prefix)]:
        notes.append(f"{folder} also holds {len(stale)} other card pictures, such as {min(stale)}")
    return Rendered(files, notes)


def decks_by_file(decks: Sequence[Deck], *, together: bool = False) -> dict[str, list[Deck]]:
    """The main file's decks under "", and each deck that is printed apart under its key."""
    apart = {} if together else {deck.key: [deck] for deck in decks if deck.apart}
    return {"": [deck for deck in decks if deck.key not in apart], **apart}


def cards_pdf(decks: Sequence[Deck], sheets: Sequence[Sheet], imprint: Imprint) -> bytes:
    return to_pdf(
        card_pages(decks, sheets, imprint), imprint.text(imprint.style.words("kit.cards"))
    )


def _chosen(printables: Printables, keys: Sequence[str]) -> tuple[list[Deck], list[Sheet]]:
    known = [*(deck.key for deck in printables.decks), *(sheet.key for sheet in printables.sheets)]
    for key in keys:
        if key not in known:
            raise MapkitError(f'this map has no deck "{key}"{suggestion(key, known)}')
    wanted = keys or known
    decks = [deck for deck in printables.decks if deck.key in wanted]
    return decks, [sheet for sheet in printables.sheets if sheet.key in wanted]


def _removals(decks: Sequence[Deck]) -> list[str]:
    cards = [card for deck in decks for card in deck.cards]
    notes = [f"take out of the old set: {card.copies} × {card.name}" for card in cards]
    if len(notes) > _REMOVALS_LISTED:
        notes[_REMOVALS_LISTED:] = [f"and take out {len(notes) - _REMOVALS_LISTED} more"]
    return notes


def _nothing_new(thing: str, path: Path) -> str:
    left = f"; {path} is from an earlier export" if path.is_file() else ""
    return f"no {thing} is new or changed, so nothing was written{left}"


def board_files(printables: Printables, order: Order) -> Rendered:
    board = printables.board
    if board is None:
        raise MapkitError(f"{printables.loaded.source.path}: this game has no board")
    notes = list(board.warnings)
    if order.tiled or order.old:
        return _tiled_board(printables, board, order, notes)
    whole = printables.whole_board(board)
    if order.ending == ".svg":
        content = to_svg(whole).encode()
    elif order.ending == ".png":
        content = to_png(whole, order.dpi or min(BOARD_DPI, dpi_for(whole, _MOST_BOARD_PIXELS)))
    else:
        content = to_pdf([whole])
    return Rendered({order.path: content}, notes)


def _tiled_board(printables: Printables, board: Board, order: Order, notes: list[str]) -> Rendered:
    tiling = tiling_for(board.drawing.size, printables.style)
    chosen = tiling.tiles
    if order.old is not None:
        chosen = reprints.changed_tiles(tiling.tiles, board, order.old.board)
        if not chosen:
            return Rendered({}, [*notes, _nothing_new("sheet of the board", order.path)])
        names = ", ".join(tile.name for tile in chosen)
        notes.append(f"{len(chosen)} of {len(tiling.tiles)} sheets changed: {names}")
    pages = tile_pages(board.drawing, tiling, chosen, printables.imprint)
    title = printables.imprint.text(printables.style.words("kit.board"))
    return Rendered({order.path: to_pdf(pages, title)}, notes)


def rulebook_files(printables: Printables, order: Order) -> Rendered:
    book, imprint = printables.rulebook, printables.imprint
    if order.ending == ".html":
        return Rendered({order.path: rulebook_html(book, printables.cover, imprint).encode()})
    pages = rulebook_pages(book, printables.cover, imprint)
    return Rendered({order.path: to_pdf(pages, imprint.text(printables.style.words("book.title")))})


def tts_files(printables: Printables, order: Order) -> Rendered:
    folder = order.path.parent if order.ending else order.path
    # The game reads a local path as it is typed, without percent escapes.
    local = "file:///" + folder.resolve().as_posix().lstrip("/")
    address = local if order.url is None else order.url
    prefix = f"{order.path.stem}-" if order.ending else ""
    board = printables.whole_board(printables.board) if printables.board else None
    start = (address.removesuffix("/") + "/" if address else "") + prefix
    saved, pictures = tabletop_files(printables.decks, board, printables.imprint, start)
    files = {folder / f"{prefix}{name}": picture for name, picture in pictures.items()}
    return Rendered({order.path if order.ending else folder / SAVED_OBJECT: saved, **files})


_RENDERERS: dict[str, Callable[[Printables, Order], Rendered]] = {
    "cards": cards_files,
    "board": board_files,
    "rulebook": rulebook_files,
    "tts": tts_files,
}
