from pathlib import Path

import click

from mapkit.cli.common import map_argument
from mapkit.cli.edit_options import open_route_map, output_options, save, show


@click.command("layout")
@map_argument
@click.option("--reset", is_flag=True, help="Move the saved cities too, but not the fixed ones.")
@output_options
def command(map_name: str, reset: bool, output: Path | None, write: bool, force: bool) -> None:
    """Place the cities and train spaces on the board.

    Cities that have an x and a y stay where they are, and the rest is fitted around them.
    """
    from mapkit.games.routes.face.layout import laid_out, layout_warnings

    loaded = open_route_map(map_name, output, write, force)
    proposal, layout = laid_out(loaded, reset=reset)
    warnings = layout_warnings(loaded, layout)
    show(proposal.lines())
    for line in warnings:
        click.echo(f"warning: {line}", err=True)
    save(loaded, proposal.data, output, write, force)
