import io
from xml.etree import ElementTree

import pytest
from PIL import Image

from mapkit.documents.errors import MapkitError
from mapkit.paper.drawing import (
    Circle,
    Drawing,
    Group,
    Outline,
    Picture,
    Polygon,
    Rect,
    Text,
    rings,
)
from mapkit.paper.fonts import load_fonts
from mapkit.paper.pdf import to_pdf
from mapkit.paper.pictures import read_picture
from mapkit.paper.png import to_png
from mapkit.paper.svg import to_svg
from tests.paper.measuring import pages_of, size_of, text_of

AWKWARD = '<b>&" Ærø (å) \\ {{x}}'
FONT = load_fonts().regular


def color_at(drawing, x, y):
    return Image.open(io.BytesIO(to_png(drawing, 25.4))).getpixel((x, y))


def test_svg_is_in_millimetres_with_layers_classes_and_two_decimals():
    space = Polygon([(1, 2), (3.456, 2), (3, 4)], css_class="space", data={"route": 0})
    root = ElementTree.fromstring(to_svg(Drawing(790, 525, [Group([space], layer="Routes")])))
    (layer,) = root.findall("{*}g")
    assert (root.get("width"), root.get("viewBox")) == ("790mm", "0 0 790 525")
    assert {key.rpartition("}")[2]: value for key, value in layer.items()} == {
        "groupmode": "layer",
        "label": "Routes",
    }
    assert layer[0].get("points") == "1.00,2.00 3.46,2.00 3.00,4.00"
    assert (layer[0].get("class"), layer[0].get("data-route")) == ("space", "0")


def test_a_name_stays_text_in_svg_and_pdf():
    items = [Circle(1, 1, 1, data={"name": AWKWARD + "\x01"}), Text(5, 10, AWKWARD, FONT, 4)]
    drawing = Drawing(100, 20, items, title=AWKWARD)
    root = ElementTree.fromstring(to_svg(drawing))
    assert root.find("{*}text").text == root.find("{*}title").text == AWKWARD
    assert root.find("{*}circle").get("data-name").startswith(AWKWARD)
    assert text_of(to_pdf([drawing])) == AWKWARD


def test_a_pdf_is_true_to_size_embeds_its_only_font_and_is_the_same_each_time():
    drawing = Drawing(123.4, 56.7, [Text(5, 10, "åöø", FONT, 4)])
    pdf = to_pdf([drawing])
    assert size_of(pages_of(pdf)[0]) == (123.4, 56.7)
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") == 1
    assert pdf == to_pdf([drawing])


def test_a_ring_inside_another_is_a_hole():
    square = [(0, 0), (30, 0), (30, 30), (0, 30)]
    lake = Outline(rings(square, [(10, 10), (20, 10), (20, 20), (10, 20)]), fill="#ff0000")
    drawing = Drawing(30, 30, [lake], "#0000ff")
    assert (color_at(drawing, 5, 5), color_at(drawing, 15, 15)) == ((255, 0, 0), (0, 0, 255))


def test_a_group_is_clipped_scaled_turned_clockwise_and_moved():
    bar = Group([Rect(0, -1, 50, 2, fill="#ff0000")], (20, 10), 90, 2, Rect(0, -5, 10, 10))
    drawing = Drawing(40, 40, [bar])
    assert (color_at(drawing, 20, 28), color_at(drawing, 20, 32)) == ((255, 0, 0), (255, 255, 255))


def test_a_group_that_is_drawn_twice_is_stored_once_and_keeps_its_opacity():
    shared = Group([Rect(0, 0, 10, 10, fill="#000000", opacity=0.5)])
    drawing = Drawing(30, 10, [Group([shared]), Group([shared], at=(20, 0))])
    assert to_pdf([drawing]).count(b"/Subtype /Form") == 1
    assert color_at(drawing, 25, 5) == pytest.approx((128, 128, 128), abs=2)


def test_a_png_has_the_pixels_and_the_resolution_asked_for():
    image = Image.open(io.BytesIO(to_png(Drawing(44, 68, [], "#102030"), 300)))
    assert image.size == (520, 803)
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert image.getcolors() == [(520 * 803, (16, 32, 48))]


def test_a_png_past_the_limit_is_refused_with_a_resolution_that_works():
    with pytest.raises(MapkitError, match="200 megapixels; use --dpi 557 or less"):
        to_png(Drawing(790, 525, []), 1200)


def test_a_photograph_that_was_taken_sideways_is_drawn_upright(tmp_path):
    photo, exif = Image.new("RGB", (40, 20), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 20, 20))
    exif[0x0112] = 6
    photo.save(tmp_path / "photo.jpg", exif=exif)
    drawing = Drawing(20, 40, [Picture(0, 0, 20, 40, read_picture(tmp_path / "photo.jpg"))])
    assert color_at(drawing, 15, 5) == pytest.approx((255, 0, 0), abs=12)
    assert color_at(drawing, 5, 35) == pytest.approx((0, 0, 255), abs=12)


def test_a_picture_that_is_missing_damaged_or_too_large_is_refused(tmp_path):
    Image.effect_noise((50, 50), 50).save(tmp_path / "whole.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "whole.png").read_bytes()[:200])
    Image.new("1", (20_000, 10_001)).save(tmp_path / "huge.png", compress_level=1)
    for name, cause in [("no", "no such picture"), ("cut", "damaged"), ("huge", "200 megapixels")]:
        with pytest.raises(MapkitError, match=f"{name}.png: .*{cause}"):
            read_picture(tmp_path / f"{name}.png")
