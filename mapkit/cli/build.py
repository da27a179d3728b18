"""mapkit build"""

from pathlib import Path
from typing import Any

import click

from mapkit.cli import print_options
from mapkit.cli.common import map_argument, say_if_interpreted, together, variant_option
from mapkit.cli.playtest_options import seed_and_jobs
from mapkit.cli.progress import progress_bar


@click.command("build")
@map_argument
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder for the kit.  [default: out/ and the map's name]",
)
@click.option(
    "--games",
    type=click.IntRange(min=0),
    metavar="N",
    help="Bot games at each player count; 0 skips the playtest.  [default: 1000]",
)
@seed_and_jobs
@variant_option
@together(*print_options.GROUPS.values())
def command(
    map_name: str,
    output: Path | None,
    games: int | None,
    seed: int,
    jobs: int | None,
    variants: tuple[str, ...],
    **settings: Any,
) -> None:
    """Validate, playtest and write everything to print, with an index.html that shows it.

    Flags override the map's "print" object.
    """
    from mapkit.tasks.printing.build import build, usual_folder

    loaded = print_options.open_to_print(map_name, variants, settings)
    if games != 0:
        say_if_interpreted(loaded)
    folder = output or usual_folder(loaded)
    with progress_bar("Playing", "--games N plays fewer, and --games 0 none") as progress:
        built = build(loaded, folder, games=games, seed=seed, jobs=jobs, progress=progress)
    print_options.show_notes([*built.notes, *built.backups])
    for line in built.summary:
        click.echo(line)
    click.echo(f"Wrote {len(built.files)} files; open {built.index}")
