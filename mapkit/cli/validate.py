import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mapkit.cli.common import print_json

if TYPE_CHECKING:
    from mapkit.documents.findings.reports import Report


@click.command("validate")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github", "sarif"]),
    default="text",
    show_default=True,
    help="How to print the findings.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--skip-unrelated", is_flag=True, help="Pass over files that are no map or ruleset.")
def command(paths: tuple[str, ...], style: str, strict: bool, skip_unrelated: bool) -> None:
    """Check maps and rulesets, under every player count and variant.

    PATH is a file, a folder to search, or the name of a shipped example or ruleset.
    """
    from mapkit.documents.findings.reports import Report
    from mapkit.maps.discover import files_named
    from mapkit.maps.validation.validate import findings_of_file

    files = list(dict.fromkeys(files_named(paths, only_ours=skip_unrelated)))
    report = Report.of(finding for file in files for finding in findings_of_file(file))
    _print(report, len(files), style)
    if report.fails(strict):
        raise click.exceptions.Exit(1)


def _print(report: "Report", files: int, style: str) -> None:
    from mapkit.documents.findings import reports

    if style == "json":
        print_json(reports.as_json(report))
    elif style == "text":
        click.echo("\n".join([*reports.as_text(report), report.summary(files)]))
    else:
        _print_for_code_hosts(report, files, style)


def _print_for_code_hosts(report: "Report", files: int, style: str) -> None:
    from importlib.metadata import version

    from mapkit.documents.findings import github, sarif
    from mapkit.maps.validation.check_index import all_checks

    checks = all_checks()
    if style == "sarif":
        print_json(sarif.as_sarif(report, checks, version("mapkit-games")))
        return
    click.echo("\n".join([*github.as_annotations(report, checks), report.summary(files)]))
    if job_summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(job_summary).open("a", encoding="utf-8") as file:
            file.write(github.as_markdown(report, checks, files))
