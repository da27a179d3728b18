"""Real Chromium: the system's own, or else the one that Playwright installs."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.studio.browser.page import StudioPage

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_MISSING = (
    "the browser tests need Chromium: install it, or run `python -m playwright install chromium`"
)
# Generous, since the suite shares its cores; a test that passes never waits this long.
_PATIENCE_MS = 30_000


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
        found = next(filter(None, map(shutil.which, _NAMES)), own if Path(own).exists() else None)
        if found is None:
            (pytest.fail if os.environ.get("MAPKIT_REQUIRE_BROWSER") else pytest.skip)(_MISSING)
        expect.set_options(timeout=_PATIENCE_MS)
        chromium = playwright.chromium.launch(executable_path=found, args=["--disable-gpu"])
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, start):
    """Open a tab. A script error, a blocked load or a foreign request fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    faults = []

    def open_tab(studio):
        page = context.new_page()
        own = (f"{studio.origin}/", f"blob:{studio.origin}/", "data:")
        page.on("pageerror", faults.append)
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.goto(studio.url)
        return StudioPage(page)

    yield open_tab
    context.close()
    assert faults == []
