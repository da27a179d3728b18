import json
import re
import zipfile
from io import BytesIO
from itertools import pairwise

import pypdfium2
import pytest
from playwright.sync_api import expect

from mapkit.maps.validation.validate import findings_of_file
from tests.play_page import PlayPage, plain
from tests.studio.support import MAP, TOWNS

TUNNELS = (1, 2, 3)


def test_a_five_city_map_is_built_from_nothing_and_saved(start, visit, home):
    tab = visit(start())
    tab.press(re.compile("From an empty board"))
    tab.keyboard.type("Five Towns\n")
    for name, place in TOWNS.items():
        tab.click_at(place)
        expect(tab.field("Name")).to_have_value("City 1")
        tab.keyboard.type(f"{name}\n")
    tab.press("Route")
    for one, other in pairwise([*TOWNS.values(), TOWNS["Ash"]]):
        tab.drag(one, other)
    tab.keyboard.press("d")
    tab.settle()
    tab.field("red").check()
    tab.press("Select")
    tab.drag(TOWNS["Cedar"], (455, 195))
    tab.press("Ticket")
    tab.click_at(TOWNS["Ash"])
    tab.click_at(TOWNS["Dale"])
    expect(tab.locator("[data-path].on-path")).to_have_count(3)
    tab.press("Propose tickets")
    tab.press("Apply")
    tab.tab("Rules")
    tab.locator("summary", has_text=re.compile("^Players")).click()
    tab.field("Max").fill("2")
    tab.save()

    saved = home / "five-towns" / "map.json"
    data = json.loads(saved.read_bytes())
    assert [city["name"] for city in data["cities"]] == list(TOWNS)
    assert data["cities"][2]["x"] == pytest.approx(455, abs=2)
    assert [route["length"] for route in data["routes"]] == [3] * 6
    assert data["routes"][-1] == {"from": "Elm", "to": "Ash", "length": 3, "color": "red"}
    assert data["rules"] == {"players": {"max": 2}}
    assert max(map(len, saved.read_text(encoding="utf-8").splitlines())) < 100
    assert not [found for found in findings_of_file(saved) if found.severity == "error"]


def test_a_bonus_line_is_broken_mended_and_undone(studio, visit, file):
    tab = visit(studio)
    gap = tab.locator(".findings .cause", has_text="has a gap")
    tab.click_at((400, 200))
    tab.keyboard.press("Delete")
    gap.click()
    expect(tab.field("Name")).to_have_value("North Line")
    expect(tab.locator(".marks .gap")).to_have_count(1)

    tab.press("Take Cedar off")
    tab.press("Bonus line")
    tab.click_at(TOWNS["Dale"])
    expect(tab.field("City 3")).to_have_value("Dale")
    expect(gap).to_have_count(0)
    tab.save()
    assert json.loads(file.read_bytes())["bonus_lines"][0]["via"] == ["Ash", "Birch", "Dale"]

    for keys, gaps in (("z", 0), ("z", 1), ("Shift+z", 0), ("z", 1), ("z", 0)):
        tab.keyboard.press(f"Control+{keys}")
        tab.settle()
        expect(gap).to_have_count(gaps)
    tab.save()
    assert file.read_bytes() == MAP.encode()


def test_a_conflict_is_announced_and_overwrites_nothing(studio, visit, file):
    first, second = visit(studio), visit(studio)
    second.settle()
    first.field("Name of the map").fill("Mine")
    first.keyboard.press("Enter")
    expect(second.locator(".banner")).to_contain_text("another tab")
    second.field("Name of the map").fill("Theirs")
    second.keyboard.press("Enter")
    second.press("Show the latest")
    expect(second.locator("h1")).to_have_text("Mine")

    elsewhere = MAP.replace("Five Towns", "Elsewhere").encode()
    file.write_bytes(elsewhere)
    first.page.reload()
    expect(first.locator("h1")).to_have_text("Mine")
    first.press("Save")
    expect(first.locator(".toast")).to_contain_text("nothing was saved")
    assert file.read_bytes() == elsewhere
    assert b'"Mine"' in first.download("Download my version")
    first.press("Use the file on disk")
    expect(first.locator("h1")).to_have_text("Elsewhere")
    expect(first.locator(".banner")).to_have_count(0)


def test_a_syntax_error_is_mended_and_the_forms_work_by_keyboard(start, visit, file):
    file.write_bytes(MAP.replace('"Keep me.",', '"Keep me."').encode())
    tab = visit(start(file))
    tab.finding("json-syntax").click()
    tab.field("The map's text").fill(MAP)
    tab.page.get_by_role("tab", name="Rules").wait_for()
    tab.page.get_by_role("tab", name="Text").press("ArrowRight")
    tab.field("Find a city or a route").press("C")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    expect(tab.field("Name")).to_be_focused()
    tab.keyboard.press("Control+a")
    tab.keyboard.type("Oak\t")
    tab.save()
    assert file.read_bytes() == MAP.replace("Cedar", "Oak").encode()


def test_markup_in_a_name_is_just_a_name_from_import_to_cards(start, visit, file):
    name = "<img src=x onerror=alert(1)>"
    file.write_bytes(MAP.replace("Ash", name).replace("Five Towns", name).encode())
    tab = visit(start(file))
    expect(tab.locator(".picture .label", has_text="<img")).not_to_have_count(0)
    tickets = f"from,to,points\n{name},Cedar,6\n{name},Dale,6\nElm,Cedar,6\nBirch,Dale,3\n"
    tab.drop("tickets.csv", f"{tickets}Dale,Elm,3\n{name},Elm,3\n")
    expect(tab.locator("dialog")).to_contain_text(name)
    tab.press("Apply")
    tab.tab("Tickets")
    expect(tab.locator(".tickets")).to_contain_text(f"{name} – Elm")
    tab.tab("Playtest")
    tab.page.get_by_label("Games").select_option("200")
    tab.press("Play 200 games")
    expect(tab.locator(".painted [data-route]")).to_have_count(7)
    expect(tab.locator("h1")).to_have_text(name)
    expect(tab.locator("img:not(.logo)")).to_have_count(0)

    tab.tab("Print")
    archive = zipfile.ZipFile(BytesIO(tab.download("Cards: PDF sheets")))
    cards = pypdfium2.PdfDocument(archive.read(archive.namelist()[0]))
    assert "onerror" in cards[0].get_textpage().get_text_range()


def test_two_people_play_a_game_to_its_end_with_a_tunnel_and_a_station(studio, visit, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 38)
    studio.edit("set_rule", path=["ending", "trains"], value=5)
    tab = visit(studio)
    tab.tab("Play")
    table = PlayPage(tab.page, tab.page.frame_locator("iframe"))
    table.field("Player 2 is").select_option("A person")
    table.press("Start the game")
    expect(table.locator(".passing")).to_contain_text("Pass the screen to Player 1")
    expect(table.locator(".hand .card, .ticket")).to_have_count(0)
    for step in range(200):
        game = studio.call("game")
        if step == 8:
            tab.page.reload()
        expect(table.locator("main")).to_have_attribute("data-moment", game["moment"])
        if game["result"]:
            break
        with table.moving():
            decide(table, game)

    expect(table.locator(".log")).to_contain_text("pays 1")
    expect(table.locator(".marks .station")).to_have_count(1)
    expect(table.locator(".result")).to_contain_text("the one in Elm borrows")
    scores = table.saved_game()["scores"]
    expect(table.locator(".sheet tfoot td")).to_have_text([plain(score) for score in scores])


def decide(table, game):
    actions = game["own"]["actions"] if game["own"] else []
    kinds = {action["kind"] for action in actions}
    claims = {action["track"] for action in actions if action["kind"] == "claim"}
    if claims:
        expect(table.locator(".affordable .lit")).to_have_count(len(claims))
    if tunnels := [claim for claim in actions if claim.get("track") in TUNNELS]:
        ends = TOWNS[tunnels[0]["from"]], TOWNS[tunnels[0]["to"]]
        table.click_at([(one + other) / 2 for one, other in zip(*ends, strict=True)])
        expect(table.locator(".payment").first).to_contain_text("may cost more")
    elif "station" in kinds and not game["table"]["stations"]:
        table.click_at(TOWNS["Elm"])
    elif "draw" in kinds:
        table.press("Draw from the deck")
        return
    table.take_first_option()
