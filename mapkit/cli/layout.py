from typing import Any

import click

from mapkit.cli.common import map_argument
from mapkit.cli.edit_options import Draft, output_options, show


@click.command("layout")
@map_argument
@click.option("--reset", is_flag=True, help="Move the saved cities too, but not the fixed ones.")
@output_options
def command(reset: bool, **files: Any) -> None:
    """Place the cities and train spaces on the board.

    Cities that have an x and a y stay where they are, and the rest is fitted around them.
    """
    from mapkit.games.routes.face.layout import laid_out, layout_warnings

    draft = Draft(**files)
    proposal, layout = laid_out(draft.loaded, reset=reset)
    warnings = layout_warnings(draft.loaded, layout)
    show(proposal.lines())
    for line in warnings:
        click.echo(f"warning: {line}", err=True)
    draft.save(proposal.data)
