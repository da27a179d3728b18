import re
from itertools import combinations

from playwright.sync_api import expect

from tests.studio.support import TOWNS, picture

SHAPES = """(picture) => [...picture.querySelectorAll(".space, .city, .rail, .bonus-line")]
    .map((shape) => [...shape.attributes].map((each) => each.value).join())"""


def test_cards_and_themes_follow_the_map_and_a_ticket_takes_a_photo(studio, visit):
    tab = visit(studio)
    tab.tab("Tickets")
    tab.press("Ash – Dale")
    card = tab.locator(".ticket-preview img")
    plain = card.get_attribute("src")
    tab.drop("dale.png", picture("green"), on=card)
    expect(card).not_to_have_attribute("src", plain)

    tab.tab("Print")
    tab.tab("Cards")
    expect(tab.locator(".themes img")).to_have_count(4)
    back = tab.page.get_by_alt_text("The back")
    low_ink = back.get_attribute("src")
    tab.press("Metro")
    expect(back).not_to_have_attribute("src", low_ink)
    tab.unfold("Paper")
    tab.enter("Board size", "[600, 800]")
    tab.locator("[data-path=card_size] select").select_option(label="Other…")
    tab.enter("Card size", "50 x 70")
    tab.enter("Rotation", "sideways")
    expect(tab.locator(".toast")).to_contain_text("cannot be read")
    data = studio.call("state")["data"]
    assert data["tickets"][1]["image"] == "pictures/dale.png"
    assert data["print"] == {
        "coast": False,
        "theme": "metro",
        "board_size": [600, 800],
        "card_size": [50, 70],
    }


def test_a_tram_game_has_print_settings_and_the_top_bar_fits_a_narrow_window(start, visit):
    tab = visit(studio := start("trambahn"))
    tab.tab("Print")
    tab.unfold("Paper")
    tab.page.get_by_label(re.compile("^Paper")).select_option("letter")
    tab.settle()
    assert studio.call("state")["data"]["print"]["paper"] == "letter"
    for width in (1000, 880, 600, 380):
        tab.page.set_viewport_size({"width": width, "height": 700})
        spans = tab.locator(".top :is(h1, button)").evaluate_all(
            "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
        )
        assert all(0 <= box["left"] < box["right"] <= width for box in spans)
        for a, b in combinations(spans, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            assert across <= 0 or min(a["bottom"], b["bottom"]) <= max(a["top"], b["top"])


def test_the_board_that_was_mended_edit_by_edit_is_the_one_drawn_afresh(studio, visit):
    tab = visit(studio)
    # Without the whole drawing that follows each edit, which would hide a fault in the quick one.
    tab.settle()
    tab.page.route("**/api/board", lambda request: None)
    tab.drag(TOWNS["Cedar"], (460, 190))
    tab.click_at((300, 200))
    for key in ("d", "2", "Delete", "Control+z"):
        tab.keyboard.press(key)
        tab.settle()
    mended = tab.locator(".picture").evaluate(SHAPES)
    fresh = visit(studio)
    fresh.settle()
    assert len(mended) > 30 and mended == fresh.locator(".picture").evaluate(SHAPES)
