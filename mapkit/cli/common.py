"""What several commands share."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import click

from mapkit.documents.findings.finding import Finding
from mapkit.documents.wording import printable

if TYPE_CHECKING:
    from mapkit.maps.family import Loaded

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

map_argument = click.argument("map_name", metavar="MAP")
variant_option = click.option(
    "--variant", "variants", multiple=True, metavar="NAME", help="Use a variant of the rules."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def together(*options: Decorator) -> Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def open_map(name: str, variants: Sequence[str] = (), *, draft: bool = False) -> "Loaded[Any, Any]":
    """Load a map, with its errors and warnings on stderr."""
    from mapkit.maps.load import load_map

    loaded = load_map(name, variants, draft=draft)
    show_problems(loaded.findings)
    return loaded


def say_if_interpreted(loaded: "Loaded[Any, Any]") -> None:
    from mapkit.maps.simulate import interpreted_notice

    if notice := interpreted_notice(loaded):
        click.echo(notice, err=True)


def show_problems(findings: Iterable[Finding]) -> None:
    """Errors and warnings; notes are left to `validate`."""
    show_findings(finding for finding in findings if finding.severity != "note")


def show_findings(findings: Iterable[Finding]) -> None:
    from mapkit.documents.findings.reports import Report, as_text

    for lines in as_text(Report.of(findings)):
        click.echo(lines, err=True)


def print_json(data: Any) -> None:
    click.echo(json.dumps(data, ensure_ascii=False, indent=2))


def print_rows(rows: Sequence[tuple[str, str]]) -> None:
    """Names and values in two columns, wrapped to the terminal."""
    formatter = click.HelpFormatter(max_width=120)
    flat = [(printable(name), printable(" ".join(value.split()))) for name, value in rows]
    formatter.write_dl(flat, col_max=48)
    click.echo(formatter.getvalue(), nl=False)
