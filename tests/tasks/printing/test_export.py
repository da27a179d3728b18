import json
import re
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from mapkit.tasks.printing.printables import fingerprint
from tests.paper.measuring import pages_of, pixels_of, size_of, text_of
from tests.tasks.printing.maps import AWKWARD, loaded, save, small_map


@pytest.fixture
def export(mapkit):
    def run(what, out, *flags, data=None):
        return mapkit("export", what, save(data or small_map()), "-o", out, *flags)

    return run


def test_train_cards_go_in_a_file_of_their_own(export):
    result = export("cards", "cards.pdf")
    assert result.stdout == "Wrote cards.pdf\nWrote cards-trains.pdf\n"
    cards, trains = text_of(Path("cards.pdf")), text_of(Path("cards-trains.pdf"))
    assert f"{AWKWARD} Dala" in cards and "Longest path" in cards and "On your turn" in cards
    assert "LOCOMOTIVE" not in cards
    assert (trains.count("RED"), trains.count("LOCOMOTIVE")) == (12, 14)


def test_a_flag_overrides_the_maps_print_object(export):
    data = small_map()
    data["print"] |= {"paper": "a3", "language": "sv"}
    export("cards", "cards.pdf", "--paper", "Letter", "--deck", "tickets", data=data)
    (page,) = pages_of(Path("cards.pdf"))
    assert size_of(page) == (215.9, 279.4)
    assert text_of([page]).count("BILJETT") == 5


def test_a_folder_gets_one_png_a_card_with_its_bleed(export):
    flags = ["--deck", "tickets", "--card-size", "50x80", "--bleed", 2, "--dpi", 127]
    export("cards", "shop", *flags)
    pictures = sorted(Path("shop").glob("*.png"))
    assert [path.name for path in pictures][::5] == [
        "tickets-001-alby-cedra-6.png",
        "tickets.back.png",
    ]
    assert {Image.open(path).size for path in pictures} == {(270, 420)}
    fewer = small_map()
    del fewer["tickets"][-1]
    assert "tickets-005" in export("cards", "shop", *flags, data=fewer).stderr


def test_the_low_ink_theme_uses_under_a_third_of_the_ink(export):
    def ink(*flags):
        export("cards", "cards.pdf", *flags)
        return (255 - pixels_of(pages_of(Path("cards.pdf"))[0])).mean()

    assert ink("--theme", "low-ink") < ink() / 3


def test_the_board_is_one_sheet_unless_a_paper_is_named(export):
    mark = fingerprint(loaded(small_map()))
    export("board", "whole.pdf")
    export("board", "tiled.pdf", "--paper", "a4")
    whole, tiled = pages_of(Path("whole.pdf")), pages_of(Path("tiled.pdf"))
    assert [size_of(page) for page in whole] == [(320, 220)]
    assert [size_of(page) for page in tiled] == [(210, 297)] * 3
    assert all(mark in text_of([page]) for page in whole + tiled)


def test_a_draft_with_no_tickets_has_a_board_but_no_cards(export):
    draft = small_map(tickets=[])
    assert export("board", "board.svg", data=draft).exit_code == 0
    cities = ElementTree.parse("board.svg").findall(".//{*}circle[@class='city']")
    assert AWKWARD in [city.get("data-name") for city in cities]
    assert export("cards", "cards.pdf", data=draft).exit_code == 1


def test_since_prints_only_the_cards_that_changed_and_names_those_to_take_out(export):
    save(small_map(), "old.json")
    new = small_map(notes="Reordered, and one ticket repriced.")
    new["tickets"].reverse()
    new["tickets"][0]["points"] = 7
    new["tickets"][1] |= {"from": "Dala", "to": AWKWARD}
    result = export("cards", "new.pdf", "--since", "old.json", data=new)
    text = text_of(Path("new.pdf"))
    assert result.stdout == "Wrote new.pdf\n"
    assert text.count("TICKET") == 1 and "Cedra Eke" in text
    assert "take out of the old set: 1 × Cedra – Eke (6)" in result.stderr


def test_since_prints_only_the_sheets_of_the_board_that_changed(export):
    save(small_map(), "old.json")
    new = small_map()
    new["routes"][2]["color"] = "red"
    result = export("board", "new.pdf", "--since", "old.json", data=new)
    assert "1 of 2 sheets changed: A2" in result.stderr
    assert len(pages_of(Path("new.pdf"))) == 2


@pytest.mark.parametrize("what", ["cards", "board"])
def test_since_an_unchanged_map_writes_nothing(export, what):
    result = export(what, "new.pdf", "--since", save(small_map(), "old.json"))
    assert result.exit_code == 0 and "nothing was written" in result.stderr
    assert not Path("new.pdf").exists()


def test_the_fingerprint_follows_the_game_and_not_its_notes_or_paper():
    def after(change):
        data = small_map()
        change(data)
        return fingerprint(loaded(data))

    same = fingerprint(loaded(small_map()))
    assert after(lambda data: data.update(notes="Hello")) == same
    assert after(lambda data: data["print"].update(paper="letter")) == same
    assert after(lambda data: data["cities"][0].update(fixed=True)) == same
    assert after(lambda data: data["cities"][0].update(x=61)) != same
    assert after(lambda data: data["tickets"][0].update(points=7)) != same
    assert after(lambda data: data["rules"].update(trains=11)) != same


def test_a_missing_letter_stops_the_export_and_another_font_is_embedded(export):
    data = small_map()
    data["cities"][0]["label"] = "東京"
    result = export("cards", "cards.pdf", data=data)
    assert result.exit_code == 1 and '"東"' in result.stderr and "--font" in result.stderr
    assert not list(Path().glob("*.pdf"))
    font = files("font_source_sans_pro") / "files/SourceSansPro-Light.ttf"
    export("cards", "cards.pdf", "--font", font, "--deck", "tickets")
    pdf = Path("cards.pdf").read_bytes()
    assert b"SourceSansPro-Light" in pdf and b"SourceSansPro-Bold" not in pdf


def addresses(path):
    return set(re.findall(r'"\w+(?:URL|Url)": "(.+)"', Path(path).read_text(encoding="utf-8")))


def test_the_saved_object_names_files_that_were_written_and_has_a_snap_point_a_space(export):
    assert "Saves/Saved Objects" in export("tts", "online", "--card-size", "20x30").stderr
    named = (path for path in Path("online").iterdir() if path.suffix in (".png", ".obj", ".pdf"))
    assert addresses("online/saved-object.json") == {path.resolve().as_uri() for path in named}
    objects = json.loads(Path("online/saved-object.json").read_bytes())["ObjectStates"]
    assert len(objects[0]["AttachedSnapPoints"]) == 15
    assert [len(each["ContainedObjects"]) for each in objects if each["Name"] == "Bag"] == [10, 10]


def test_a_hosted_address_carries_the_fingerprint_and_changes_with_the_picture(export):
    boards = set()
    for theme in ("color", "low-ink"):
        flags = ["--url", "https://example.org/a/", "--card-size", "20x30", "--theme", theme]
        export("tts", "my map.json", *flags)
        start = rf"https://example.org/a/my%20map-[\w.-]+\?v={fingerprint(loaded(small_map()))}-"
        assert all(re.match(start, url) for url in addresses("my map.json"))
        boards |= {url for url in addresses("my map.json") if "board.png" in url}
    assert len(boards) == 2


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["cards", "cards.docx"], 2, "writes a .pdf file"),
        (["board", "board.svg", "--tiled"], 2, "ends in .pdf"),
        (["cards", "c.pdf", "--card-size", "big"], 2, "such as 50x75"),
        (["cards", "c.pdf", "--card-size", "5x5"], 2, "greater than or equal to 20"),
        (["cards", "c.pdf", "--shop", "gamecrafter"], 2, "--shop writes a folder"),
        (["cards", "c", "--shop", "gamecrafter", "--card-size", "50x75"], 1, "knows no card of 50"),
        (["board", "b.pdf", "--paper", "100x100"], 1, "pick a larger --paper"),
        (["board", "b.pdf", "--paper", "10x100"], 2, "greater than or equal to 100"),
        (["cards", "c.pdf", "--bleed", "nan"], 2, "bleed"),
        (["cards", "c.pdf", "--deck", "ticket"], 1, 'did you mean "tickets"'),
        (["cards", "c.pdf", "--font", "none.ttf"], 1, "no such font file"),
        (["rulebook", "map.json/rules.pdf"], 1, "cannot be written"),
    ],
)
def test_a_bad_request_gets_a_message_and_leaves_no_file(export, arguments, code, cause):
    result = export(*arguments)
    assert (result.exit_code, cause in result.stderr) == (code, True)
    assert [path.name for path in Path().iterdir()] == ["map.json"]


def test_an_export_never_replaces_the_maps_own_background(export):
    Image.new("RGB", (32, 22), "tan").save("board.png")
    before, data = Path("board.png").read_bytes(), small_map()
    data["print"]["background"] = "board.png"
    result = export("board", "board.png", "--dpi", 10, data=data)
    assert result.exit_code == 1 and "one of the map's own files" in result.stderr
    assert Path("board.png").read_bytes() == before
