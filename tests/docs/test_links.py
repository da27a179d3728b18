"""The manual's links lead somewhere, and the source files that it names exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = [
    path.as_posix()
    for folder in ("mapkit", "scripts", "benchmarks", "tests")
    for path in (ROOT / folder).rglob("*.py")
]
# Files that a page has its reader write.
IMAGINED = {"mine.py", "contents_files.py"}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_python_files_that_a_page_names_exist(page):
    for name in re.findall(r"[` ]([a-z_/]+\.py)\b", prose(page)):
        exists = (ROOT / name).exists() or any(path.endswith(f"/{name}") for path in SOURCES)
        assert exists or Path(name).name in IMAGINED, name
