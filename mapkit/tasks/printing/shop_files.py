"""Cards and the board as a print shop wants them uploaded."""

from collections.abc import Sequence
from functools import partial
from math import dist
from pathlib import Path

from mapkit.documents.errors import MapkitError
from mapkit.paper.board_edges import extended, turned
from mapkit.paper.card_pictures import card_pictures
from mapkit.paper.components import Board, Deck, Sheet
from mapkit.paper.drawing import Drawing, Size
from mapkit.paper.png import to_png
from mapkit.paper.shops import SHOP_DPI, SHOPS, Product, Shop
from mapkit.tasks.printing.export_list import SHOP_NAMES
from mapkit.tasks.printing.output_files import Rendered
from mapkit.tasks.printing.printables import Printables

# A card of 63 by 88 mm is taken for a poker card.
_NEAR_ENOUGH = 1.5
# From the board's right edge to its fingerprint: past the corner of a score track.
_STAMP_INSET = 16.5


def at_shop_size(printables: Printables, shop: str) -> Printables:
    return printables.with_settings(card_size=_card_product(printables, shop).size)


def shop_cards(
    printables: Printables, decks: Sequence[Deck], sheets: Sequence[Sheet], key: str
) -> tuple[dict[str, bytes], list[str]]:
    """The pictures by name, and what to order."""
    shop, product = SHOPS[key], _card_product(printables, key)
    cards = [deck for deck in decks if not deck.pieces]
    pictures: dict[str, bytes] = {}
    for deck in cards:
        # By the whole deck, so that a card that is printed again matches the others.
        whole = next(each for each in printables.decks if each.key == deck.key)
        faces = [face for c in whole.cards for face in (c.front, whole.back_of(c)) if face]
        scale = shop.scale_for(map(_upright, faces), product.size)
        pictures |= card_pictures([deck], partial(_card, shop, product.size, scale), SHOP_DPI)
    count = sum(deck.count for deck in cards)
    order = f'order {count} cards from {SHOP_NAMES[key]} as "{product.name}"'
    notes = [f"{order}; each picture is {shop.pixels(product.size)}"] if cards else []
    if others := [*(d.key for d in decks if d.pieces), *(sheet.key for sheet in sheets)]:
        decks_flags = " ".join(f"--deck {name}" for name in others)
        notes.append(f"what is not a card is left out; print it without --shop, with {decks_flags}")
    return pictures, notes


def shop_board(printables: Printables, board: Board, key: str, path: Path) -> Rendered:
    shop, size = SHOPS[key], board.drawing.size
    if not shop.boards:
        art = _stamped(printables, board, shop)
        whole = extended(art, shop.canvas(size), shop.scale_for([art], size))
        note = (
            f"mapkit knows no board sizes of {SHOP_NAMES[key]}, so the board keeps its own, "
            f"{size[0]:g} by {size[1]:g} mm; set print.board_size to that of the board you order"
        )
        return Rendered({path: to_png(whole, SHOP_DPI)}, [*board.warnings, note])
    # The smallest that takes the board whole, or else the one that shrinks it least.
    choices = [(product, turn) for product in shop.boards for turn in (False, True)]
    product, turn = max(choices, key=lambda choice: _share(size, _lying(*choice)))
    cut = _lying(product, turn)
    scale = shop.scale_for([_stamped(printables, board, shop)], cut)
    folds = [
        [own / 2 + (side * (n + 1) / (count + 1) - side / 2) / scale for n in range(count)]
        for own, side, count in zip(size, cut, product.folds[:: -1 if turn else 1], strict=True)
    ]
    board = printables.with_settings(folds=tuple(folds)).board or board
    whole = extended(_stamped(printables, board, shop), shop.canvas(cut), scale)
    notes = [f'order "{product.name}" from {SHOP_NAMES[key]}; it takes {shop.pixels(product.size)}']
    if scale < 0.995:
        notes.append(
            f"the board is shrunk to {scale:.0%} to fit, and pieces of the usual size may not; "
            f"for true size, set print.board_size to [{cut[0]:g}, {cut[1]:g}] and lay it out again"
        )
    picture = to_png(turned(whole) if turn else whole, SHOP_DPI)
    return Rendered({path: picture}, [*board.warnings, *notes])


def _card_product(printables: Printables, key: str) -> Product:
    cards, named = SHOPS[key].cards, printables.style.settings.card_size
    if isinstance(named, str):
        return cards[named]
    size = printables.style.card_size
    for product in cards.values():
        if dist(product.size, size) < _NEAR_ENOUGH:
            return product
    raise MapkitError(
        f"mapkit knows no card of {size[0]:g} by {size[1]:g} mm at {SHOP_NAMES[key]}; "
        f"add --card-size, with one of {', '.join(cards)}"
    )


def _card(shop: Shop, cut: Size, scale: float, face: Drawing) -> Drawing:
    return shop.card(_upright(face), cut, scale)


def _upright(face: Drawing) -> Drawing:
    return turned(face) if face.width > face.height else face


def _stamped(printables: Printables, board: Board, shop: Shop) -> Drawing:
    return printables.stamped(board, (_STAMP_INSET, shop.safe + 0.6))


def _lying(product: Product, turn: bool) -> Size:
    return product.size[::-1] if turn else product.size


def _share(board: Size, cut: Size) -> float:
    return round(min(1, cut[0] / board[0], cut[1] / board[1]), 2)
