"""Real Chromium: the system's own, or else the one that Playwright installs."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_MISSING = (
    "the browser tests need Chromium: install it, or run `python -m playwright install chromium`"
)
# Generous, since the suite shares its cores; a test that passes never waits this long.
_PATIENCE_MS = 30_000


# No longer than a module: while Playwright runs, no other test can start an event loop.
@pytest.fixture(name="browser", scope="module")
def chromium_browser():
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
        found = next(filter(None, map(shutil.which, _NAMES)), own if Path(own).exists() else None)
        if found is None:
            (pytest.fail if os.environ.get("MAPKIT_REQUIRE_BROWSER") else pytest.skip)(_MISSING)
        expect.set_options(timeout=_PATIENCE_MS)
        flags = ["--disable-gpu", "--disable-background-networking"]
        chromium = playwright.chromium.launch(executable_path=found, args=flags)
        yield chromium
        chromium.close()
