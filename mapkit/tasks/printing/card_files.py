"""Cards and pieces, as PDF sheets or pictures. With `since`, only those that changed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.documents.names import suggestion
from mapkit.paper import reprints
from mapkit.paper.card_pictures import card_pictures, with_bleed
from mapkit.paper.components import Deck, Sheet
from mapkit.paper.margins import Imprint
from mapkit.paper.pdf import to_pdf
from mapkit.paper.png import to_png
from mapkit.paper.sheets import card_pages
from mapkit.tasks.printing.export_list import CARD_DPI
from mapkit.tasks.printing.output_files import Rendered, nothing_new
from mapkit.tasks.printing.printables import Printables
from mapkit.tasks.printing.shop_files import at_shop_size, shop_cards

_REMOVALS_LISTED = 20


def cards_files(
    printables: Printables,
    path: Path,
    ending: str,
    *,
    decks: Sequence[str] = (),
    since: Printables | None = None,
    dpi: float | None = None,
    shop: str | None = None,
) -> Rendered:
    if shop:
        printables = at_shop_size(printables, shop)
    chosen, sheets = _chosen(printables, decks)
    notes: list[str] = []
    if since is not None:
        chosen = reprints.cards_not_in(chosen, since.decks)
        sheets = reprints.sheets_not_in(sheets, since.sheets)
        notes = _removals(reprints.cards_not_in(since.decks, printables.decks))
        if not chosen and not sheets:
            return Rendered({}, [*notes, nothing_new("card", path)])
    if ending == ".pdf":
        files = {}
        for key, own in decks_by_file(chosen, together=bool(decks)).items():
            file = path.with_stem(f"{path.stem}-{key}") if key else path
            if own or sheets:
                files[file] = cards_pdf(own, [] if key else sheets, printables.imprint)
        return Rendered(files, notes)
    if shop:
        pictures, advice = shop_cards(printables, chosen, sheets, shop)
        notes += advice
    else:
        dpi, bleed = dpi or CARD_DPI, printables.style.settings.bleed
        pictures = card_pictures(chosen, partial(with_bleed, bleed=bleed), dpi)
        pictures |= {f"{sheet.key}.png": to_png(sheet.drawing, dpi) for sheet in sheets}
    folder, prefix = (path.parent, f"{path.stem}-") if ending else (path, "")
    files = {folder / f"{prefix}{name}": picture for name, picture in pictures.items()}
    earlier = {file for deck in chosen for file in folder.glob(f"*{deck.key}-[0-9]*.png")}
    if stale := [file for file in earlier - set(files) if file.name.startswith(prefix)]:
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
