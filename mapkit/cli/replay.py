"""mapkit replay"""

from pathlib import Path

import click


@click.command("replay")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Check a recorded game against the map and rules that it holds, and show every move."""
    from mapkit.play.score_sheet import sheet_table
    from mapkit.tasks.record import open_record

    recorded = open_record(file)
    names = recorded.record.players
    click.echo(recorded.map.name)
    with recorded.replay() as replay:
        state = replay.state
        for action in replay.actions():
            click.echo(f"{names[state.current_player]}: {state.action_name(action)}")
    if state.is_over:
        click.echo("\n" + sheet_table(names, state.score_sheet(), state.winners()))
    else:
        click.echo("The game was left unfinished.")
