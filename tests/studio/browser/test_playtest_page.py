import json
import re

from playwright.sync_api import expect

from tests.studio.support import MAP


def test_a_playtest_belongs_to_its_map_and_is_found_again(start, visit, file):
    rules = {"format": 1, "game": "routes", "extends": "europe"}
    (file.parent / "mine.json").write_text(json.dumps(rules), encoding="utf-8")
    file.write_bytes(MAP.replace('"europe"', '"mine.json"').encode())
    studio = start()
    studio.call("open", place="towns/map.json")
    studio.call("playtest", games=1_000_000)
    tab = visit(studio)
    tab.tab("Playtest")
    tab.press("Stop")
    expect(tab.locator(".panel")).to_contain_text("stopped early")
    expect(tab.locator(".notice")).to_have_count(0)
    changed = json.dumps(rules | {"cards": {"hand": 5}})
    (file.parent / "mine.json").write_text(changed, encoding="utf-8")
    expect(tab.locator(".notice")).to_contain_text("have changed since these games")

    tab.page.get_by_label("Games").select_option("50000")
    tab.press("Play 50,000 games")
    expect(tab.button("Stop")).to_be_enabled()
    job = studio.call("state")["playtest"]
    tab.press("Choose another map")
    tab.press(re.compile("^Trambahn"))
    tab.tab("Playtest")
    while not (ended := studio.call("job", job=job)["result"]):
        pass
    assert "stopped early" in ended["conditions"]
    expect(tab.button("Play 50,000 games")).to_be_visible()
    expect(tab.locator(".figures")).to_have_count(0)


def test_a_tested_suggestion_is_applied_compared_and_undone(start, visit):
    studio = start("starter")
    tickets = studio.call("state")["data"]["tickets"]
    studio.edit("set", path=["tickets", 0, "points"], value=tickets[0]["points"] * 5)
    before = studio.change("save")["text"]
    tab = visit(studio)
    tab.tab("Playtest")
    tab.page.get_by_label("Players").select_option("2")
    tab.page.get_by_label("Games").select_option("200")
    tab.press("Play 200 games")
    expect(tab.locator(".profile")).to_contain_text("Kept tickets completed")
    tab.press("Apply it")
    expect(tab.button("Apply it").first).to_be_disabled()
    tab.press("Compare with saved")
    expect(tab.locator("dialog")).to_contain_text(re.compile(f"What differs.*{tickets[0]['from']}"))
    tab.press("Close")
    tab.keyboard.press("Control+z")
    expect(tab.button("Apply it").first).to_be_enabled()
    assert studio.call("state")["text"] == before
