"""What print shops ask for, and drawings fitted to it. docs/print-shops.md names the sources."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from mapkit.paper.drawing import WHITE, Drawing, Size
from mapkit.paper.png import MM_PER_INCH
from mapkit.paper.text_places import text_places

SHOP_DPI = 300
_PIXEL = MM_PER_INCH / SHOP_DPI


@dataclass(frozen=True)
class Product:
    name: str
    # Its width and height once it is cut, lying as the shop's template does.
    inches: Size
    # Its upright and level folds.
    folds: tuple[int, int] = (0, 0)

    @property
    def size(self) -> Size:
        return round(self.inches[0] * MM_PER_INCH, 3), round(self.inches[1] * MM_PER_INCH, 3)


@dataclass(frozen=True)
class Shop:
    # In mm: how far a picture reaches past the cut, and how far inside the cut text must stay.
    bleed: float
    safe: float
    # By the name that `card_size` takes.
    cards: Mapping[str, Product]
    boards: Sequence[Product] = ()

    def canvas(self, cut: Size) -> Size:
        return cut[0] + 2 * self.bleed, cut[1] + 2 * self.bleed

    def pixels(self, cut: Size) -> str:
        width, height = (round(side / _PIXEL) for side in self.canvas(cut))
        return f"{width} by {height} pixels"

    def scale_for(self, drawings: Iterable[Drawing], cut: Size) -> float:
        """The largest scale, up to 1, at which each fits with its text inside the safe zone."""
        scale, (across, down) = 1.0, (side / 2 - self.safe for side in cut)
        for drawing in drawings:
            scale = min(scale, cut[0] / drawing.width, cut[1] / drawing.height)
            x, y = drawing.width / 2, drawing.height / 2
            for _, box in text_places(drawing.items):
                reach = max(x - box.x, box.right - x, 1), max(y - box.y, box.bottom - y, 1)
                scale = min(scale, across / reach[0], down / reach[1])
        return scale

    def card(self, face: Drawing, cut: Size, scale: float) -> Drawing:
        width, height = self.canvas(cut)
        beyond = max(width / scale - face.width, height / scale - face.height) / 2
        placed = face.placed((width / 2, height / 2), scale, bleed=beyond)
        return Drawing(width, height, [placed], face.background or WHITE)


SHOPS = {
    "gamecrafter": Shop(
        bleed=37.5 * _PIXEL,
        safe=37.5 * _PIXEL,
        cards={
            "mini": Product("Mini Deck", (1.75, 2.5)),
            "bridge": Product("Bridge Deck", (2.25, 3.5)),
            "poker": Product("Poker Deck", (2.5, 3.5)),
        },
        boards=(
            Product("Bi-Fold Game Board", (9, 18), (0, 1)),
            Product("Quad-Fold Game Board", (18, 18), (1, 1)),
            Product("Large Quad-Fold Game Board", (20, 20), (1, 1)),
            Product("Six-Fold Game Board", (27, 18), (2, 1)),
        ),
    ),
    "makeplayingcards": Shop(
        bleed=36 * _PIXEL,
        safe=36 * _PIXEL,
        cards={
            "mini": Product("mini size", (1.75, 2.5)),
            "bridge": Product("bridge size", (2.25, 3.5)),
            "poker": Product("poker size", (2.5, 3.5)),
        },
    ),
}
