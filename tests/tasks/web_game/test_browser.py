"""Whole games in Chromium: on the static site, and on a host."""

import json
import os
import threading
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from mapkit.tasks.record import open_record
from tests.chromium import chromium_browser  # noqa: F401 (a fixture)
from tests.host.support import Host
from tests.play_page import PlayPage, plain
from tests.tasks.web_game.support import PYODIDE, TOWNS, every_rule, written

DESK = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SHORT = every_rule(cards={"hand": 8}, trains=4)


@contextmanager
def device(browser, origin, kind):
    """All other addresses are blocked, and a request for one or a script error fails the test."""
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    with browser.new_context(**kind, reduced_motion="reduce") as context:
        context.set_default_timeout(120_000)
        context.route(lambda url: not url.startswith((origin, f"blob:{origin}")), refuse)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("dialog", lambda alert: faults.append(alert.message))
        context.on("console", lambda line: "Security" in line.text and faults.append(line.text))

        def open_tab(url):
            page = context.new_page()
            page.goto(url)
            return PlayPage(page, touch=kind is PHONE)

        yield open_tab
    assert faults == []


class _PlainHost(SimpleHTTPRequestHandler):
    """Like many web hosts, it does not know Pyodide's kinds of file."""

    def guess_type(self, path):
        is_odd = path.endswith((".mjs", ".wasm"))
        return "application/octet-stream" if is_odd else super().guess_type(path)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(mapkit, tmp_path):
    if not PYODIDE.is_dir():
        missing = pytest.fail if os.environ.get("MAPKIT_REQUIRE_BROWSER") else pytest.skip
        missing("the static site's test needs Pyodide: run `npm ci`")
    mapkit("export", "web", written(tmp_path, SHORT), "-o", "www/game", "--runtime", PYODIDE)
    handler = partial(_PlainHost, directory=tmp_path / "www")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def cards_held(tab):
    return sum(map(int, tab.locator(".hand .count").all_text_contents()))


def test_a_whole_game_on_the_static_site_outlasts_its_tab(browser, site, mapkit, tmp_path):
    with device(browser, site, DESK) as open_tab:
        tab = open_tab(f"{site}game/?seed=7")
        expect(tab.locator(".world img")).to_be_visible()
        expect(tab.locator("progress")).to_be_visible()
        tab.press("Read the rules")
        expect(tab.locator(".rules")).to_contain_text("Claim a route")
        tab.page.keyboard.press("Escape")
        tab.press("Start the game")
        tab.locator(".keeping").wait_for()
        tab.make_any_move()
        expect(tab.locator(".prompt [tabindex]")).to_be_focused()

        with tab.moving():
            tab.button("Draw from the deck").dblclick(delay=200)
        tab.settle()
        assert cards_held(tab) == 9
        expect(tab.button("Draw from the deck")).to_be_focused()
        moment = tab.locator("main").get_attribute("data-moment")
        tab.page.close()

        tab = open_tab(f"{site}game/")
        tab.locator(f'main[data-moment="{moment}"]').wait_for()
        while tab.settle() or not tab.locator(".result").count():
            tab.make_any_move()
        tab.field("4 of 5: Very good").check()
        tab.field("Comment").fill("<b>Fun</b>")
        saved = tab.saved_game()
        expect(tab.locator(".sheet tfoot td")).to_have_text(list(map(plain, saved["scores"])))
        expect(tab.locator("h1")).to_have_text(SHORT["name"])

    assert (saved["rating"], saved["comment"]) == (4, "<b>Fun</b>")
    typed = as_typed(tmp_path, saved)
    mapkit("play", "map.json", "--seed", 7, "--record", "typed.json", input=typed)
    assert open_record(tmp_path / "typed.json").source.data["moves"] == saved["moves"]
    shown = mapkit("results", "map.json", "sent.json", "--games", 10, "--jobs", 1).stdout
    assert "| <b>Fun</b>" in shown and "Kept apart" not in shown


def as_typed(folder, saved):
    """The person's moves, as commands for the terminal."""
    (folder / "sent.json").write_text(json.dumps(saved), encoding="utf-8")
    with open_record(folder / "sent.json").replay() as replay:
        state = replay.state
        numbers = [
            state.legal_actions().index(action) + 1
            for action in replay.actions()
            if state.current_player == 0
        ]
    return "".join(f"move {number}\n" for number in numbers)


def pinch(tab, middle, spread):
    touch, (x, y) = tab.page.context.new_cdp_session(tab.page), middle
    for kind, reach in (("touchStart", 30), ("touchMove", 40), ("touchMove", 30 * spread)):
        points = [{"x": x - reach, "y": y}, {"x": x + reach, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_whole_hosted_game_between_a_computer_a_bot_and_a_phone_with_a_restart(browser, tmp_path):
    host = Host(tmp_path, SHORT)
    with (
        closing(host),
        device(browser, host.origin, DESK) as at_desk,
        device(browser, host.origin, PHONE) as on_phone,
    ):
        tabs = {0: at_desk(host.links[0]), 2: on_phone(host.links[2])}
        desk, phone = tabs.values()
        expect(phone.locator(".prompt")).to_contain_text("Waiting for Ann")

        width = phone.locator(".marks").bounding_box()["width"]
        assert width >= 390
        phone.click_at((TOWNS["Elm"][0] + 8, 177))  # Beside the route, and not on it.
        expect(phone.locator(".decision h2")).to_have_text("Elm – Fir")
        phone.press("Close")
        pinch(phone, phone.on_screen(TOWNS["Birch"]), 2)
        assert phone.locator(".marks").bounding_box()["width"] == pytest.approx(2 * width, 0.05)

        def lose_the_answer(route):
            route.fetch()
            route.abort()

        desk.page.route("**/api/move", lose_the_answer, times=1)
        desk.make_any_move()
        expect(desk.locator(".notice")).to_have_count(0)
        expect(desk.locator(".log li", has_text="Ann")).to_have_count(1)

        moves = 0
        while not (state := host.server.game.session.match.state).is_over:
            mover, moves = tabs[state.current_player], moves + 1
            expect(mover.locator(".prompt.mine")).to_have_count(1)
            if moves == 3:
                expect(phone.locator(".marks .changed").first).to_be_attached()
            if moves == 4:
                host.stop()
                expect(mover.locator(".notice")).to_contain_text("No connection")
                host.start_again()
            mover.make_any_move()
        assert moves > 4
        for tab in tabs.values():
            expect(tab.locator(".sheet tfoot td")).to_have_text(list(map(plain, state.scores())))
        assert phone.saved_game()["by"] == "Bo"
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
