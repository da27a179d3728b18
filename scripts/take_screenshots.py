"""Remakes the manual's pictures of the studio and the report: python scripts/take_screenshots.py"""

import json
import shutil
import threading
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from draw_pictures import save
from PIL import Image
from playwright.sync_api import Page, sync_playwright

import mapkit
from mapkit.studio.server import Server
from mapkit.studio.session import Session

NORTH = ("Helsingør", "Helsingborg", "Gilleleje", "Höganäs", "Ängelholm", "Åstorp")


def picture_of(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")


def shoot(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_selector('.studio[aria-busy="false"]:not([data-finishing])')
    save(picture_of(page.screenshot()), name)


def press(page: Page, role: str, name: str) -> None:
    page.wait_for_selector('.studio[aria-busy="false"]')
    page.get_by_role(role, name=name, exact=True).click()


def studio(page: Page, scratch: Path) -> None:
    server = Server(Session(scratch, scratch / "drafts", "oresund-runt"))
    threading.Thread(target=server.run).start()
    try:
        page.goto(server.url)
        page.get_by_label("Find a city or a route").select_option(label="Limhamn – Dragør, gray")
        press(page, "button", "Save")
        page.locator(".adder").get_by_role("button", name="Select").click()
        press(page, "button", "Dismiss")
        shoot(page, "studio")

        press(page, "tab", "Rules")
        press(page, "button", "New award")
        page.get_by_label("What is counted").select_option(label="ferries")
        page.get_by_label("Name of the award").fill("Admiral")
        press(page, "button", "Start from the cookbook")
        press(page, "button", "I want the north to cost one card more")
        press(page, "button", "Dismiss")
        page.get_by_role("button", name="Paint north").first.click()
        for city in NORTH:
            page.locator(f'[data-city="{city}"]').click()
        page.locator(".panel").evaluate("(panel) => (panel.scrollTop = 110)")
        shoot(page, "studio-rules")
    finally:
        server.stop()


def report(page: Page, scratch: Path) -> None:
    """Of a map with two faults planted in it, since ours have no findings to show."""
    data = mapkit.load("oresund-runt").to_json()
    data["tickets"][20]["points"] *= 3
    data["routes"] = [r for r in data["routes"] if {r["from"], r["to"]} != {"Ystad", "Skurup"}]
    (scratch / "map.json").write_text(json.dumps(data), encoding="utf-8")
    mapkit.simulate(scratch / "map.json", 3, games=2000, report=scratch / "report.html")
    page.set_viewport_size({"width": 900, "height": 800})
    page.goto((scratch / "report.html").as_uri())
    findings = [picture_of(each.screenshot()) for each in page.locator(".findings > li").all()[:2]]
    parts = [*findings, picture_of(page.locator("figure:has([data-route])").nth(1).screenshot())]
    gap, top = 12, 12
    size = max(part.width for part in parts) + 2 * gap, sum(p.height + gap for p in parts) + gap
    sheet = Image.new("RGB", size, "white")
    for part in parts:
        sheet.paste(part, (gap, top))
        top += part.height + gap
    save(sheet, "report")


def main() -> None:
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        studio(page, Path(scratch))
        report(page, Path(scratch))


if __name__ == "__main__":
    main()
