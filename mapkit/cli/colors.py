from typing import Any

import click

from mapkit.cli.common import map_argument
from mapkit.cli.edit_options import Draft, output_options, seed_option, show


@click.command("colors")
@map_argument
@seed_option
@output_options
def command(seed: int, **files: Any) -> None:
    """Spread the route colours evenly, by spaces and by region.

    Fixed routes keep their colour, and so do gray ones, unless most of the map is gray.
    """
    from mapkit.games.routes.face.colors import spread_colors

    draft = Draft(**files)
    proposal = spread_colors(draft.loaded, seed)
    show(proposal.lines())
    draft.save(proposal.data)
