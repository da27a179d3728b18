"""What several commands share."""

import json
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import click

from mapkit.documents.findings import Finding

if TYPE_CHECKING:
    from mapkit.games.loaded import Loaded

map_argument = click.argument("map_name", metavar="MAP")
variant_option = click.option(
    "--variant", "variants", multiple=True, metavar="NAME", help="Use a variant of the rules."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def open_map(name: str, variants: Sequence[str] = (), *, draft: bool = False) -> "Loaded[Any, Any]":
    """Load a map, with its errors and warnings on stderr."""
    from mapkit.games.loading import load_map

    loaded = load_map(name, variants, draft=draft)
    show_findings(finding for finding in loaded.findings if finding.severity != "note")
    return loaded


def show_findings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        click.echo(str(finding), err=True)


def print_json(data: Any) -> None:
    click.echo(json.dumps(data, ensure_ascii=False, indent=2))
