import json
import re
from pathlib import Path

import pytest

from mapkit.documents import shipped

DOCS = Path(__file__).parents[2] / "docs"


def block(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.S)[1]


@pytest.mark.parametrize(
    ("page", "language", "file"),
    [("importing.md", "csv", "routes.csv"), ("scoring.md", "json", "end.json")],
)
def test_the_sample_prints_what_its_page_shows(mapkit, page, language, file):
    Path(file).write_text(block(page, language), encoding="utf-8")
    command, _, shown = block(page, "console").partition("\n")
    assert mapkit(*command.split()[2:]).stdout.replace("\\", "/") == shown


def test_the_page_of_rulesets_has_each_route_ruleset_and_variant():
    page = (DOCS / "rulesets.md").read_text(encoding="utf-8")
    for name, path in shipped.rulesets().items():
        data = json.loads(path.read_bytes())
        if data["game"] == "routes":
            assert f"| `{name}` | 2-" in page
            assert all(f"| `{name}` | `{v}` |" in page for v in data.get("variants", ()))


def test_the_sample_ruleset_is_valid(mapkit):
    Path("ours.json").write_text(block("rulesets.md", "json"), encoding="utf-8")
    assert mapkit("validate", "ours.json", "--strict").exit_code == 0
