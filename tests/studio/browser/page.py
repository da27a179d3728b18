"""The studio's page, worked as a person works it."""

import re

from playwright.sync_api import expect

from tests.studio.support import upload

_TO_SCREEN = """([x, y]) => {
    const toScreen = document.querySelector(".marks").getScreenCTM();
    const point = new DOMPoint(x, y).matrixTransform(toScreen);
    return [point.x, point.y];
}"""
_DROP = """(target, { name, content }) => {
    const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
    const type = name.endsWith(".png") ? "image/png" : "";
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([bytes], name, { type }));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


class StudioPage:
    def __init__(self, page):
        self.page, self.keyboard, self.locator = page, page.keyboard, page.locator

    def settle(self):
        expect(self.locator(".studio")).to_have_attribute("aria-busy", "false")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        self.button(name).first.click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name, exact=True).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def finding(self, code):
        return self.locator(f'.findings [data-code="{code}"] .cause')

    def enter(self, label, text):
        field = self.field(label).locator("visible=true").first
        field.fill(text)
        field.press("Enter")
        self.settle()

    def choose(self, label, option):
        self.field(label).select_option(label=option)
        self.settle()

    def unfold(self, *titles):
        for title in titles:
            self.locator("summary:visible", has_text=re.compile(f"^{title}")).first.click()

    def drop(self, name, content, on=None):
        (on or self.locator("body")).evaluate(_DROP, upload(name, content))

    def click_at(self, point, clicks=1):
        """`point` is in the board's millimetres."""
        self.settle()
        self.page.mouse.click(*self.page.evaluate(_TO_SCREEN, point), click_count=clicks)

    def drag(self, start, end):
        self.settle()
        self.page.mouse.move(*self.page.evaluate(_TO_SCREEN, start))
        self.page.mouse.down()
        self.page.mouse.move(*self.page.evaluate(_TO_SCREEN, end), steps=2)
        self.page.mouse.up()
        self.settle()

    def save(self):
        self.keyboard.press("Control+s")
        expect(self.locator(".status")).to_have_text("Saved")

    def download(self, name):
        with self.page.expect_download(timeout=120_000) as download:
            self.press(name)
        return download.value.path().read_bytes()
