from pathlib import Path

import click

from mapkit.cli.common import map_argument
from mapkit.cli.edit_options import open_route_map, output_options, save


@click.command("layout")
@map_argument
@click.option("--reset", is_flag=True, help="Move the saved cities too, but not the fixed ones.")
@output_options
def command(map_name: str, reset: bool, output: Path | None, write: bool, force: bool) -> None:
    """Place the cities and train spaces on the board.

    Cities that have an x and a y stay where they are, and the rest is fitted around them.
    """
    from mapkit.games.routes.art.style import route_style
    from mapkit.games.routes.layout.labels.places import place_labels
    from mapkit.games.routes.layout.lay_out import lay_out
    from mapkit.games.routes.layout.quality import summary, troubles
    from mapkit.games.routes.layout.saved import with_layout

    loaded = open_route_map(map_name, output, write, force)
    layout = lay_out(loaded.map, reset)
    labels = place_labels(loaded.map, layout, route_style(loaded).fonts.bold)
    for line in summary(loaded.map, layout):
        click.echo(line)
    for line in troubles(loaded.map, layout, labels):
        click.echo(f"warning: {line}", err=True)
    save(loaded, with_layout(loaded.source.data, layout), output, write, force)
