from typing import Any

import click

from mapkit.cli.common import map_argument, say_if_interpreted
from mapkit.cli.edit_options import Draft, output_options, search_options, seed_option, show
from mapkit.documents import limits


@click.command("tickets")
@map_argument
@click.option("--add", type=click.IntRange(1, limits.TICKETS), metavar="N", help="Add N tickets.")
@click.option("--replace", is_flag=True, help="Propose a new deck in place of the old journeys.")
@click.option(
    "--tune", is_flag=True, help="Mend the worst tickets, as improve --only tickets does."
)
@search_options
@seed_option
@output_options
def command(
    add: int | None,
    replace: bool,
    tune: bool,
    changes: int | None,
    games: int | None,
    jobs: int | None,
    seed: int,
    **files: Any,
) -> None:
    """Propose a deck, or more tickets, that covers the cities and mixes lengths.

    With --tune, a deck that can be dealt keeps its size. Fixed tickets are never changed.
    """
    from mapkit.cli.progress import progress_bar
    from mapkit.games.routes.face.tickets import propose_tickets, revised, tune_tickets

    if (changes or games or jobs) and not tune:
        raise click.UsageError("--changes, --games and --jobs go with --tune")
    draft = Draft(**files)
    loaded = draft.loaded
    playable = not any(finding.severity == "error" for finding in loaded.findings)
    if add or replace or not (tune and playable):
        proposal = propose_tickets(loaded, seed, add=add, replace=replace)
        show(proposal.lines())
        loaded = revised(loaded, proposal.data)
    if tune:
        say_if_interpreted(loaded)
        with progress_bar("Tuning") as progress:
            proposal = tune_tickets(
                loaded, seed, changes=changes, games=games, jobs=jobs, progress=progress
            )
        show(proposal.lines())
    draft.save(proposal.data)
