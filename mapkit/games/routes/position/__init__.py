"""Scores the end of a game that was played at a table, with the engine's own scoring."""

from typing import TYPE_CHECKING, Any

from mapkit.documents.errors import InvalidFile
from mapkit.documents.json.source import Source
from mapkit.documents.schema.structure import checked
from mapkit.documents.wording import listed
from mapkit.games.routes.checks.tickets import TOO_FEW_TICKETS
from mapkit.games.routes.engine.game import Holdings, RouteGame
from mapkit.games.routes.model.position import Position
from mapkit.games.routes.position.faults import PLAYER_COUNT, Faults
from mapkit.games.routes.position.pieces import TableBoard
from mapkit.games.routes.position.tickets import held_tickets

if TYPE_CHECKING:
    from mapkit.games.routes.model.loaded import LoadedRoutes


def score_position(loaded: "LoadedRoutes", source: Source) -> dict[str, Any]:
    """Raises InvalidFile, with all that could not have happened at a table."""
    errors = {finding.code for finding in loaded.findings if finding.severity == "error"}
    # Nothing is dealt here, so a deck that is still short does not matter.
    if errors - {TOO_FEW_TICKETS.code}:
        raise InvalidFile(loaded.findings)
    position = checked(Position, source)
    players = len(position.players)
    if players not in loaded.rules:
        message = f"{loaded.map.name} is for {listed(loaded.rules, 'or')} players, not {players}"
        raise InvalidFile([source.locate(PLAYER_COUNT.at(("players",), message))])
    game = RouteGame(loaded.map, loaded.rules[players], players)
    faults = Faults(position, loaded.map)
    board = TableBoard(game, position, faults)
    holdings = zip(
        board.tracks(), held_tickets(position, faults, game.rules), board.stations(), strict=True
    )
    finishers = board.finishers()
    if faults.found:
        findings = map(source.locate, faults.found)
        raise InvalidFile(sorted(findings, key=lambda finding: (finding.line, finding.column)))
    state = game.end_position([Holdings(*held) for held in holdings], finishers)
    names = [player.name for player in position.players]
    sheet = state.score_sheet()
    for station in (station for entry in sheet for station in entry["stations"]):
        route = None if station["track"] is None else loaded.map.routes[station["track"]]
        station["borrows"] = route and [route.start, route.end]
    return {
        "players": [{"name": name} | entry for name, entry in zip(names, sheet, strict=True)],
        "winners": [names[winner] for winner in state.winners()],
        "bonus_lines": {
            loaded.map.bonus_lines[line].name: [names[player] for player in order]
            for line, order in finishers.items()
        },
    }
