"""mapkit results: games that people played, beside the bots' figures."""

from pathlib import Path
from typing import Any

import click

from mapkit.cli.common import (
    json_option,
    map_argument,
    open_map,
    print_json,
    show_findings,
    variant_option,
)
from mapkit.cli.playtest_options import seed_and_jobs
from mapkit.documents.errors import InvalidFile
from mapkit.documents.wording import counted, printable


@click.command("results")
@map_argument
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many bot games to compare with, for each player count.  [default: 1000]",
)
@seed_and_jobs
@variant_option
@json_option
def command(
    map_name: str, files: tuple[Path, ...], variants: tuple[str, ...], as_json: bool, **run: Any
) -> None:
    """Set games that people played beside the bots' figures.

    A FILE is a game saved from the play page, a record, a position for `mapkit score`, or a
    folder of such files.
    """
    from mapkit.maps.simulate import simulate
    from mapkit.tasks.results.figures import results_of
    from mapkit.tasks.results.played_games import read_games
    from mapkit.tasks.results.text import results_text

    loaded = open_map(map_name, variants)
    games, faults = read_games(loaded, files)
    if games:
        results = results_of(loaded, games, lambda n: simulate(loaded, n, **run).to_json())
        print_json(results) if as_json else click.echo(results_text(results))
    for fault in faults:
        if isinstance(fault, InvalidFile):
            show_findings(fault.findings)
        else:
            click.echo(printable(str(fault)), err=True)
    if faults:
        raise click.ClickException(f"{counted(len(faults), 'file')} could not be used")
    if not games:
        raise click.ClickException("no .json file is in that folder")
