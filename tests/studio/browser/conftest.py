import pytest

from tests.chromium import chromium_browser  # noqa: F401 (a fixture)
from tests.studio.browser.page import StudioPage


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
