"""The play page, worked as a person works it."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

_OPTIONS = ".decision :is(.payment, .primary), .decision > button"


def plain(number):
    return str(number).replace("-", "−")


class PlayPage:
    def __init__(self, page, frame=None, touch=False):
        self.page, self.root, self.touch = page, frame or page, touch
        self.locator = self.root.locator

    def field(self, label):
        return self.root.get_by_label(label, exact=True)

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def press(self, name):
        self._hit(self.button(name))

    def settle(self):
        expect(self.locator("main")).to_have_attribute("aria-busy", "false")

    @contextmanager
    def moving(self):
        self.settle()
        moment = self.locator("main").get_attribute("data-moment")
        yield
        expect(self.locator("main")).not_to_have_attribute("data-moment", moment)

    def on_screen(self, point):
        """`point` is in the board's millimetres."""
        box = self.locator(".marks").bounding_box()
        scale = box["width"] / float(self.locator(".marks").get_attribute("viewBox").split()[2])
        return box["x"] + point[0] * scale, box["y"] + point[1] * scale

    def click_at(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.on_screen(point))

    def take_first_option(self):
        self._hit(self.locator(_OPTIONS).first)

    def make_any_move(self):
        with self.moving():
            claims = self.locator('optgroup[label="You can claim"] option')
            if not self.locator(".decision").count() and claims.count():
                self.locator(".finder").select_option(claims.first.get_attribute("value"))
            if self.locator(".decision").count():
                self.take_first_option()
            else:
                self.press("Draw from the deck")

    def saved_game(self):
        with self.page.expect_download() as download:
            self.press("Save the game for the designer")
        return json.loads(download.value.path().read_bytes())

    def _hit(self, target):
        target.tap() if self.touch else target.click()
