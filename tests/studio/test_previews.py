from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from tests.studio.support import MAP, picture, upload


def svg(url):
    return b64decode(url.partition(",")[2]).decode()


def test_a_photo_is_kept_beside_the_map_without_its_notes_of_place(studio, file):
    photo, notes = BytesIO(), Image.Exif()
    notes[271] = "Secret camera"
    Image.new("RGB", (600, 400), "red").save(photo, "JPEG", exif=notes)
    for index, content in enumerate([photo.getvalue(), photo.getvalue(), picture("blue", "JPEG")]):
        dropped = upload("My Station.JPG", content)
        state = studio.change("photo", path=["tickets", index, "image"], picture=dropped)
    names = [ticket["image"] for ticket in state["data"]["tickets"][:3]]
    assert names == ["pictures/my-station.jpg"] * 2 + ["pictures/my-station-2.jpg"]
    assert b"Secret" not in (file.parent / names[0]).read_bytes()
    shown = ["<image" in svg(studio.call("ticket_card", index=n)["picture"]) for n in (0, 3)]
    assert shown == [True, False]


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        (["name"], picture("red"), "no picture can go there"),
        (["tickets", 99, "image"], picture("red"), "is missing"),
        (["tickets", 0, "image"], b"text", "photo.png: is damaged"),
    ],
    ids=["no place", "no ticket", "no picture"],
)
def test_a_photo_that_is_refused_leaves_nothing_behind(studio, file, path, content, cause):
    revision, dropped = studio.call("pulse")["revision"], upload("photo.png", content)
    assert cause in studio.refusal("photo", revision=revision, path=path, picture=dropped)
    assert (studio.call("state")["text"], list(file.parent.iterdir())) == (MAP, [file])


def test_a_theme_is_sampled_without_a_change_to_the_map(studio):
    assert "Old Standard" in svg(studio.call("theme_sample", theme="atlas")["picture"])
    assert "Old Standard" not in svg(studio.call("cards")["cards"][0]["picture"])
    assert "no shipped theme" in studio.refusal("theme_sample", theme="../theme.json")


@pytest.mark.parametrize("example", ["starter", "lillstad", "trambahn"])
def test_every_family_shows_its_cards_a_page_at_a_time(start, example):
    last = start(example).call("cards", deck="gone", page=99)
    assert last["cards"] and (last["deck"], last["page"]) == (
        last["decks"][0]["key"],
        last["pages"] - 1,
    )
