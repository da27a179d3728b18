from playwright.sync_api import expect

from tests.studio.support import TOWNS, codes


def test_rules_are_built_as_sentences_and_painted_on_the_board(studio, visit):
    tab = visit(studio)
    tab.tab("Rules")
    tab.press("New award")
    tab.choose("What is counted", "ferries")
    tab.enter("Points", "12")
    expect(tab.locator("blockquote")).to_contain_text("The highest count scores 12 points")

    tab.press("Start from the cookbook")
    tab.press("I want the north to cost one card more")
    tab.press("Paint north")
    tab.drag(TOWNS["Ash"], TOWNS["Birch"])
    expect(tab.locator(".painted-city")).to_have_count(2)
    tab.click_at(TOWNS["Birch"])
    tab.choose("What to paint", "Region")
    tab.field("Name to paint").fill("South")
    tab.click_at(TOWNS["Dale"])
    tab.press("New counter")
    tab.settle()
    tab.choose("Another effect", "costs Counter 1:")
    tab.field("Per").last.select_option(label="a space")
    tab.press("Remove this effect")
    tab.settle()

    state = studio.call("state")
    rules, cities = state["data"]["rules"], state["data"]["cities"]
    assert rules["scoring"] == {
        "award-1": {
            "label": "Award 1",
            "count": "routes",
            "by_rank": [12],
            "where": {"ferry": True},
        }
    }
    assert rules["on_claim"] == {
        "snow": {
            "label": "Snow",
            "where": {"city_tag": "north"},
            "points": 2,
            "pay": {"counter-1": "length"},
        }
    }
    assert [city.get("tags") for city in cities] == [["north"], None, None, None, None]
    assert (cities[3]["region"], codes(state)) == ("South", [])

    tab.choose("Who scores", "Ties go to the most")
    assert studio.call("state")["data"]["rules"]["tie_breaks"][-1] == "award-1"
    tab.press("Delete the award")
    tab.settle()
    assert studio.call("state")["data"]["rules"].keys() == rules.keys() - {"scoring"}


def test_the_settings_lose_nothing_and_show_only_what_is_so(studio, visit):
    studio.edit("set_rule", path=["trains"], value=7, players=3)
    studio.edit("set_rule", path=["specials", "bog"], value={"reveal": 2})
    tab = visit(studio)
    tab.tab("Rules")
    expect(tab.field("Trains").first).to_have_attribute("placeholder", "varies")
    tab.enter("Trains", "8")
    tab.unfold("Specials", "bog")
    tab.locator('[data-path="specials/bog/reveal"] .link').click()
    tab.unfold("Cards", "Colours")
    tab.enter("Add to Colours", "red")
    expect(tab.locator(".toast")).to_contain_text("is there already")
    tab.enter("red", "")
    rules = studio.call("state")["data"]["rules"]
    assert rules.keys() == {"players", "trains", "tickets", "specials"}
    assert rules["specials"] == {"bog": {}}

    tab.enter("Hand", "-1")
    tab.locator(".row select").last.select_option("3")
    expect(tab.field("Trains").first).to_have_value("8")
