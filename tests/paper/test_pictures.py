from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from mapkit.documents.errors import MapkitError
from mapkit.paper.pictures import cropped_picture, picture_size, read_picture

ORIENTATION, PLACE = 0x0112, 0x8825


def opened(bitmap):
    return Image.open(BytesIO(bitmap.data))


def sideways(path, **options):
    """Red over blue when it stands upright, as the HEIC file beside this one is."""
    image, notes = Image.new("RGB", (128, 64), "red"), Image.Exif()
    image.paste("blue", (64, 0, 128, 64))
    notes[ORIENTATION], notes[PLACE] = 6, {1: "N"}
    image.save(path, exif=notes, **options)
    return path


@pytest.mark.parametrize("kind", ["jpg", "png", "mpo", "heic"])
def test_a_photo_stands_as_the_camera_was_held_and_tells_nobody_where(kind, tmp_path):
    second = (
        {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]} if kind == "mpo" else {}
    )
    heic = Path(__file__).with_name("sideways.heic")
    path = heic if kind == "heic" else sideways(tmp_path / f"photo.{kind}", **second)
    assert picture_size(path) == (64, 128)
    for bitmap in (read_picture(path), cropped_picture(path, 10, 20)):
        image = opened(bitmap)
        top, bottom = (image.getpixel((30, y)) for y in (5, image.height - 5))
        assert top[0] > 200 > top[2] and bottom[2] > 200 > bottom[0]
        assert not image.getexif()
        assert bitmap.media_type == ("image/png" if kind == "png" else "image/jpeg")


@pytest.mark.parametrize("place", [(40, 10), (10, 40), (20, 20)])
@pytest.mark.parametrize("size", [(3000, 2000), (90, 120)])
def test_a_circle_stays_round_in_a_place_of_any_shape(size, place, tmp_path):
    image = Image.new("L", size)
    ImageDraw.Draw(image).circle((size[0] / 2, size[1] / 2), min(size) / 9, fill=255)
    image.save(tmp_path / "moon.png")
    bitmap = cropped_picture(tmp_path / "moon.png", *place)
    left, top, right, bottom = opened(bitmap).point(lambda level: 255 * (level > 127)).getbbox()
    across, down = (right - left) / bitmap.width, (bottom - top) / bitmap.height
    assert across * place[0] == pytest.approx(down * place[1], rel=0.04)
    assert max(bitmap.width, bitmap.height) <= 640


def test_a_picture_that_is_replaced_is_read_again(tmp_path):
    path = tmp_path / "flag.png"
    for color, size in (((255, 0, 0), 50), ((0, 0, 255), 60)):
        Image.new("RGB", (size, size), color).save(path)
        assert opened(cropped_picture(path, 10, 10)).getpixel((1, 1)) == color


def test_a_logo_keeps_its_clear_ground(tmp_path):
    Image.new("LA", (50, 50)).save(tmp_path / "logo.png")
    assert opened(cropped_picture(tmp_path / "logo.png", 10, 10)).getpixel((1, 1))[3] == 0


def test_half_a_heic_file_is_refused_by_name(tmp_path):
    whole = Path(__file__).with_name("sideways.heic").read_bytes()
    (tmp_path / "half.heic").write_bytes(whole[:-40])
    with pytest.raises(MapkitError, match=r"half\.heic: is damaged"):
        cropped_picture(tmp_path / "half.heic", 10, 10)
