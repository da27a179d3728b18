"""Writes the files that follow from the code: the schemas, and the manual's reference tables."""

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path

import click
from settings_reference import settings_table

from mapkit.documents.findings.finding import SEVERITIES, Check
from mapkit.documents.json.formatting import format_json, one_line
from mapkit.documents.schema.from_models import schema_of
from mapkit.documents.writing import write_file
from mapkit.games.routes.cookbook import recipes
from mapkit.maps.family import FAMILIES, family_named
from mapkit.maps.schemas import map_schema, ruleset_schema, schema_path
from mapkit.maps.validation.check_index import common_checks, own_checks
from mapkit.paper.theme.model import Theme
from mapkit.paper.theme.reading import theme_schema

ROOT = Path(__file__).parent.parent
MARKER = "<!-- The rest is written by: python scripts/generate.py -->\n"


def generated() -> Iterator[tuple[Path, str]]:
    for family in map(family_named, FAMILIES):
        for path, schema in (
            (schema_path(family.name, "map"), map_schema(family)),
            (schema_path(family.name, "ruleset"), ruleset_schema(family)),
        ):
            yield path, json.dumps(schema, ensure_ascii=False, indent=2) + "\n"
    theme = json.dumps(theme_schema(), ensure_ascii=False, indent=2)
    yield ROOT / "schemas" / "theme.schema.json", theme + "\n"
    yield page("themes.md", {"Every key": theme_table()})
    checks = {"Every file": common_checks()}
    checks |= {f"The `{game}` family": own_checks(game) for game in FAMILIES}
    yield page("checks.md", {title: check_table(own) for title, own in checks.items()})
    yield page("settings.md", {f"The `{game}` family": settings_table(game) for game in FAMILIES})
    yield page("cookbook.md", cookbook_sections())


def page(name: str, sections: dict[str, str]) -> tuple[Path, str]:
    """A page of the manual, with all after its marker written anew."""
    path = ROOT / "docs" / name
    opening = path.read_text(encoding="utf-8").partition(MARKER)[0]
    rest = "".join(f"\n## {title}\n\n{text}" for title, text in sections.items())
    return path, opening + MARKER + rest


def cookbook_sections() -> dict[str, str]:
    sections: dict[str, list[str]] = {}
    for recipe in recipes():
        code = one_line(recipe.adds) + "\n"
        code = code if len(code) <= 100 else format_json(recipe.adds)
        text = textwrap.fill(recipe.text, 100, break_on_hyphens=False)
        parts = [f"### {recipe.wish}", text, f"```json\n{code}```\n"]
        sections.setdefault(recipe.section, []).append("\n\n".join(filter(None, parts)))
    return {title: "\n".join(own) for title, own in sections.items()}


def check_table(checks: dict[str, Check]) -> str:
    ordered = sorted(checks.values(), key=lambda c: (SEVERITIES.index(c.severity), c.code))
    rows = [f"| `{check.code}` | {check.severity} | {check.summary} |\n" for check in ordered]
    return "| Code | Severity | What is wrong |\n|---|---|---|\n" + "".join(rows)


def theme_table() -> str:
    rows = ["| Key | Meaning |", "|---|---|"]
    for key, schema in schema_of(Theme)["properties"].items():
        keys = {f"{key}.{name}": inner for name, inner in schema.get("properties", {}).items()}
        rows += (f"| `{k}` | {each['description']} |" for k, each in ({key: schema} | keys).items())
    return "\n".join([*rows, ""])


@click.command(help=__doc__)
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file is out of date.")
def main(check: bool) -> None:
    stale = {
        path: text
        for path, text in generated()
        if not path.is_file() or path.read_text(encoding="utf-8") != text
    }
    if stale and check:
        names = ", ".join(path.name for path in stale)
        raise click.ClickException(f"out of date: {names}; run make generated")
    for path, text in stale.items():
        write_file(path, text)


if __name__ == "__main__":
    main()
