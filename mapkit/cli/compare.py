"""mapkit compare"""

from typing import Any

import click

from mapkit.cli.common import print_json, say_if_interpreted
from mapkit.cli.playtest_options import playtest_options
from mapkit.cli.progress import STOP_EARLY, progress_bar, stop_on_interrupt


@click.command("compare")
@click.argument("before")
@click.argument("after")
@playtest_options
def command(before: str, after: str, variants: tuple[str, ...], as_json: bool, **run: Any) -> None:
    """List what differs between two maps, play both, and show what really changed.

    BEFORE and AFTER are each a map, or one in git as REV:PATH, such as HEAD:map.json.
    Ctrl-C compares the games so far.
    """
    from mapkit.maps.git import load_version
    from mapkit.tasks.compare import compare

    old, new = load_version(before, variants), load_version(after, variants)
    say_if_interpreted(new)
    with stop_on_interrupt() as stop, progress_bar("Playing both", STOP_EARLY) as progress:
        comparison = compare(old, new, **run, progress=progress, stop=stop)
    if as_json:
        print_json(comparison.to_json())
    else:
        click.echo(comparison.summary())
