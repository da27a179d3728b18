import re

from playwright.sync_api import expect

from tests.studio.support import MAP, TOWNS


def test_two_studios_on_one_map_both_keep_their_edits(start, visit, file):
    first, second = start(file), start(file)
    first.edit("set", path=["name"], value="First")
    second.edit("set", path=["name"], value="Second")
    first.stop()
    second.stop()
    file.unlink()
    tab = visit(start(file))
    tab.press("Save it there again")
    expect(tab.locator(".banner")).to_contain_text("Other unsaved edits")
    saved = tab.locator("h1").inner_text()
    tab.press("Open those")
    expect(tab.locator("h1")).to_have_text(({"First", "Second"} - {saved}).pop())
    assert f'"{saved}"' in file.read_text(encoding="utf-8")


def test_text_that_the_server_did_not_take_is_kept(studio, visit):
    tab, mine = visit(studio), MAP.replace("Five Towns", "Typed")
    tab.tab("Text")
    studio.edit("set", path=["name"], value="Other tab")
    tab.field("The map's text").fill(mine)
    tab.button("Use my text").wait_for()
    tab.press("Show the latest")
    expect(tab.locator("h1")).to_have_text("Other tab")
    tab.press("Use my text")
    expect(tab.locator("h1")).to_have_text("Typed")
    expect(tab.locator(".banner")).to_have_count(0)

    studio.stop()
    tab.field("The map's text").fill(last := mine.replace("Typed", "Too late"))
    expect(tab.locator(".banner")).to_contain_text("only in this tab")
    assert tab.download("Download my version").decode() == last


def test_a_double_click_adds_one_and_undo_keeps_the_selection(studio, visit):
    def sizes():
        tab.settle()
        data = studio.call("state")["data"]
        return [len(data[key]) for key in ("cities", "routes", "tickets")]

    tab = visit(studio)
    tab.press("City")
    tab.click_at((550, 300), clicks=2)
    expect(tab.field("Name")).to_be_focused()
    tab.press("Select")
    tab.click_at((300, 200))
    tab.button("Double it").dblclick()
    tab.settle()
    tab.tab("Tickets")
    tab.choose("New ticket from", "Ash")
    tab.choose("New ticket to", "Elm")
    tab.button("Add ticket").dblclick()
    assert sizes() == [6, 8, 7]

    tab.click_at((350, 287))
    for _ in range(2):
        tab.keyboard.press("Control+z")
    assert sizes() == [6, 7, 6]
    expect(tab.locator(".inspector h2")).to_have_text("Dale – Elm")
    tab.enter("Length", "")
    expect(tab.field("Length")).to_have_value("3")
    tab.field("blue").check()
    tab.keyboard.press("2")
    expect(tab.field("Length")).to_have_value("2")

    studio.edit("append", key="tickets", value={"problem": "Fog at Birch."})
    tab.page.reload()
    tab.click_at(TOWNS["Birch"])
    tab.enter("Name", "Oak")
    expect(tab.locator(".toast")).to_contain_text('still named in the news item "Fog at Birch."')
    tab.press("Delete the city")
    expect(tab.locator(".toast")).to_contain_text('out of the bonus line "North Line"')


def test_a_list_of_towns_outlasts_cancelling_and_a_trial_draft_is_discarded(
    start, visit, small_gazetteer
):
    studio = start()
    studio.call("create", name="Trial")
    studio.call("open")
    tab, towns = visit(studio), "name,lat,lon\nMalmö\nEkeby\nA,55.4,13.8\nB,55.8,13.9\nC,56.1,13.7"
    tab.press("Discard the edits of trial/map.json")
    tab.press("Discard")
    expect(tab.locator(".own-map")).to_have_count(0)

    tab.press(re.compile("From a list of towns"))
    tab.field("Name of the map").fill("Skåne")
    tab.locator("textarea").fill(towns)
    tab.locator("[name=country]").fill("SE")
    tab.press("Draft a map")
    tab.press(re.compile("Ekeby, SE: 3,000 people"))
    tab.press("Cancel")
    tab.press(re.compile("From a list of towns"))
    expect(tab.locator("textarea")).to_have_value(towns)
    tab.press("Draft a map")
    tab.press("Open the map")
    tab.settle()
    assert studio.call("state")["data"]["cities"][1]["lat"] == 56.0
    tab.press("Discard unsaved edits")
    tab.press("Discard")
    expect(tab.locator(".ways")).to_be_visible()
    assert studio.call("state")["offer"]["maps"] == []


def test_sheets_are_read_together_and_a_mended_one_is_taken(studio, visit):
    rows = [f"{r['from']},{r['to']},3,kek" for r in studio.call("state")["data"]["routes"]]
    routes = "\n".join(["from,to,length,color", *rows])
    tickets = "from,to,points\nAsh,Cedar,6\nAsh,Dale,6\nElm,Cedar,6\nAsh,Birch,3\nDale,Elm,3\n"
    tab = visit(studio)
    tab.settle()
    tab.drop("routes.csv", routes)
    tab.locator("[name=colors]").fill("kek=blue")
    tab.press("Cancel")
    tab.drop("routes.csv", routes)
    expect(tab.locator(".changes")).to_contain_text("blue")
    tab.drop("tickets.csv", f"{tickets}Brich,Dale,3\n")
    expect(tab.locator(".summary")).to_contain_text(re.compile("routes.csv.*tickets.csv", re.S))
    tab.press("Apply")
    expect(tab.finding("unknown-city")).to_have_count(1)
    tab.drop("tickets.csv", f"{tickets}Birch,Dale,3\n")
    tab.press("Apply")
    expect(tab.finding("unknown-city")).to_have_count(0)
