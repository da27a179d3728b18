from pathlib import Path

import click

from mapkit.cli.common import map_argument
from mapkit.cli.edit_options import open_route_map, output_options, save, seed_option, show


@click.command("colors")
@map_argument
@seed_option
@output_options
def command(map_name: str, seed: int, output: Path | None, write: bool, force: bool) -> None:
    """Spread the route colours evenly, by spaces and by region.

    Fixed routes keep their colour, and so do gray ones, unless most of the map is gray.
    """
    from mapkit.games.routes.face.colors import spread_colors

    loaded = open_route_map(map_name, output, write, force)
    proposal = spread_colors(loaded, seed)
    show(proposal.lines())
    save(loaded, proposal.data, output, write, force)
