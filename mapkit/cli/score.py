"""mapkit score: the end of a game that was played at a table."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from mapkit.cli.common import json_option, map_argument, print_json, show_problems, variant_option
from mapkit.documents.wording import listed, printable


@click.command("score")
@map_argument
@click.argument("position", type=Path)
@variant_option
@json_option
def command(map_name: str, position: Path, variants: tuple[str, ...], as_json: bool) -> None:
    """Score the end of a game played at a table.

    POSITION is a JSON file with what each player holds, in seat order:

    \b
    {"players": [
      {"name": "Red", "routes": [["A", "B"]], "tickets": [["A", "C"]], "stations": ["B"]},
      {"name": "Blue", "routes": [["B", "C", "green"]], "problems": 1}]}

    Where the rules need them, a player also has "counters": {"coins": 12}.
    """
    from mapkit.documents.json.source import Source
    from mapkit.maps.load import load_map
    from mapkit.play.score_sheet import sheet_table

    # The family knows which of a draft's errors stand in the way of a score.
    loaded = load_map(map_name, variants, draft=True)
    result = loaded.family.score_position(loaded, Source.read(position))
    show_problems(loaded.findings)
    if as_json:
        print_json(result)
        return
    names = [player["name"] for player in result["players"]]
    winners = [names.index(name) for name in result["winners"]]
    table = sheet_table(names, result["players"], winners)
    details = [line for player in result["players"] for line in _details(player, result)]
    for line in [*details, "", *table.splitlines()]:
        click.echo(printable(line))


def _details(player: dict[str, Any], result: dict[str, Any]) -> Iterator[str]:
    yield player["name"]
    for ticket in (ticket for ticket in player["tickets"] if "from" in ticket):
        ends = listed((goal["to"] for goal in ticket["destinations"]), "or")
        outcome = "completed" if ticket["completed"] else "failed"
        via = f" via {listed(ticket['via'])}" if ticket["via"] else ""
        yield f"  {ticket['from']} to {ends}{via}: {outcome}, {ticket['score']:+}"
    for station in player["stations"]:
        borrowed = "-".join(station["borrows"] or ["nothing"])
        yield f"  station in {station['city']}: borrows {borrowed}"
    for line, order in result["bonus_lines"].items():
        if player["name"] in order:
            yield f"  {line}: completed as number {order.index(player['name']) + 1}"
    if player["districts"]:
        yield f"  districts: {listed(player['districts'])}"
    if player["grand_tours"]:
        yield f"  grand tours: {player['grand_tours']}"
    yield from _own_rules(player, result["firsts"])
    inexact = " (inexact: the best found)" if "longest_path" in player["inexact"] else ""
    yield f"  longest path: {player['longest_path']}{inexact}"


def _own_rules(player: dict[str, Any], firsts: dict[str, list[str]]) -> Iterator[str]:
    held = [f"{name} {count}" for name, count in player["counters"].items() if count is not None]
    if held:
        yield f"  counters: {', '.join(held)}"
    for name, count in player["counts"].items():
        order, points = firsts.get(name, []), player["points"].get(name)
        place = (
            f", number {order.index(player['name']) + 1} in order"
            if player["name"] in order
            else ""
        )
        worth = "breaks ties" if points is None else f"{points:+}"
        yield f"  {name}: count {count}{place}, {worth}"
