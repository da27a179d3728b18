from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from mapkit.paper.drawing import Drawing, Group, Text
from mapkit.paper.fonts import load_fonts
from mapkit.paper.pdf import to_pdf
from mapkit.paper.png import to_images
from mapkit.paper.shops import SHOPS
from mapkit.tasks.printing import shop_files
from mapkit.tasks.printing.exports import render, with_print
from tests.paper.measuring import box_of, pages_of, pixels_of
from tests.tasks.printing.maps import loaded, small_map


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "mini", (600, 825)),
        ("makeplayingcards", (63, 88), (822, 1122)),
        ("makeplayingcards", "bridge", (747, 1122)),
        ("makeplayingcards", "mini", (597, 822)),
    ],
)
def test_a_shops_cards_have_its_pixels_whatever_the_maps_bleed(shop, size, pixels):
    game = with_print(loaded(small_map()), card_size=size, bleed=1)
    files = render(game, "cards", "shop", shop=shop, decks=["bonus"]).files
    pictures = [Image.open(BytesIO(content)) for content in files.values()]
    assert {(p.size, round(p.info["dpi"][0])) for p in pictures} == {(pixels, 300)}
    assert all(picture.getpixel((0, 0)) != (255, 255, 255) for picture in pictures)


@pytest.mark.parametrize("shop", SHOPS.values())
def test_a_card_shrinks_until_its_text_is_in_the_safe_zone(shop):
    text = Text(0, 0, "Ågj", load_fonts().bold, 12, "#ff0000")
    cut = shop.cards["poker"].size
    face = Drawing(*cut, [Group([text], at=(3, 1), turn=90)], "#000080")
    card = shop.card(face, cut, shop.scale_for([face], cut))
    ink = box_of(pixels_of(pages_of(to_pdf([card]))[0]), "#ff0000")
    assert 0 <= min(ink.x, ink.y) - shop.bleed - shop.safe < 1


@pytest.mark.parametrize(
    ("shop", "board", "pixels", "note"),
    [
        ("gamecrafter", (320, 220), (2775, 5475), "Bi-Fold"),
        ("gamecrafter", (457.2, 457.2), (5475, 5475), '"Quad-Fold'),
        ("gamecrafter", (685.8, 457.2), (8175, 5475), "Six-Fold"),
        ("gamecrafter", (525, 790), (8175, 5475), "shrunk to 87%"),
        ("makeplayingcards", (457.2, 254), (5472, 3072), "knows no board sizes"),
    ],
)
def test_a_board_goes_on_the_smallest_that_takes_it(monkeypatch, shop, board, pixels, note):
    monkeypatch.setattr(shop_files, "to_png", lambda drawing, dpi: (drawing, dpi))
    data = small_map(print={"board_size": board, "coast": False})
    rendered = render(loaded(data), "board", "board.png", shop=shop)
    drawing, dpi = rendered.files[Path("board.png")]
    assert tuple(round(side * dpi / 25.4) for side in drawing.size) == pixels
    assert note in rendered.notes[-1]
    (picture,) = to_images([drawing], 8)
    assert max(picture.getpixel((0, 0))) < 100
