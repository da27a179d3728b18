"""mapkit improve"""

from typing import Any, Literal

import click

from mapkit.cli.common import map_argument, say_if_interpreted
from mapkit.cli.edit_options import Draft, output_options, search_options, seed_option, show
from mapkit.cli.progress import progress_bar


@click.command("improve")
@map_argument
@click.option(
    "--only",
    type=click.Choice(["tickets", "routes"]),
    help="Change only the tickets, or only the routes.",
)
@search_options
@seed_option
@output_options
def command(
    only: Literal["tickets", "routes"] | None,
    changes: int | None,
    games: int | None,
    jobs: int | None,
    seed: int,
    **files: Any,
) -> None:
    """Find the few edits that help most in bot games, at every player count.

    It doubles, adds, shortens or drops a route, reprices or swaps a ticket, or gives a seat a
    card. Fixed entries are never changed, and a sound map is left alone.
    """
    from mapkit.games.routes.face.improve import improve

    draft = Draft(**files)
    say_if_interpreted(draft.loaded)
    with progress_bar("Trying edits") as progress:
        proposal = improve(
            draft.loaded,
            seed,
            changes=changes,
            only=only,
            games=games,
            jobs=jobs,
            progress=progress,
        )
    show(proposal.lines())
    draft.save(proposal.data)
