"""mapkit play"""

import secrets
from pathlib import Path

import click

from mapkit.cli.common import Decorator, map_argument, open_map, variant_option
from mapkit.cli.streams import prepare_streams
from mapkit.documents.json.formatting import format_json
from mapkit.documents.writing import write_file

HUMAN = "human"


def players_option(default: str) -> Decorator:
    about = f"Who sits in each seat, in turn order: {HUMAN}, a bot's name, or module:Class."
    return click.option("--players", default=default, show_default=True, metavar="A,B", help=about)


def seats_in(players: str) -> list[str]:
    seats = [seat.strip() for seat in players.split(",")]
    if not all(seats) or seats[0].isdigit():
        message = f"name each seat, as in {HUMAN},planner,random"
        raise click.BadParameter(message, param_hint="--players")
    return seats


@click.command("play")
@map_argument
@players_option(f"{HUMAN},planner")
@click.option("--seed", type=int, help="The same seed deals the same game. Default: a new one.")
@click.option(
    "--record",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Save the game, finished or not, for `mapkit replay`.",
)
@variant_option
def command(
    map_name: str, players: str, seed: int | None, record: Path | None, variants: tuple[str, ...]
) -> None:
    """Play one game, with people at this terminal, bots, or both."""
    from mapkit.cli.terminal_game import TerminalGame
    from mapkit.play.find_bot import make_bot
    from mapkit.tasks.record import Match, refuse_to_replace_other_files

    seats = seats_in(players)
    prepare_streams(outlive_pipe=HUMAN not in seats)
    loaded = open_map(map_name, variants)
    if record:
        refuse_to_replace_other_files(record)
    bots = [None if seat == HUMAN else make_bot(seat, loaded.family.bots()) for seat in seats]
    names = [f"Player {number} ({seat})" for number, seat in enumerate(seats, 1)]
    match = Match(loaded, names, secrets.randbelow(10**6) if seed is None else seed)
    if record:
        # Written first too, so that a bad path is not found out after an hour's play.
        write_file(record, format_json(match.record()))
    click.echo(f"{loaded.map.name}, seed {match.seed}")
    try:
        TerminalGame(match, bots).play()
    finally:
        if record:
            write_file(record, format_json(match.record()))
            click.echo(f"Wrote {record}", err=True)
