"""Scores the end of a game that was played at a table, with the engine's own scoring."""

from typing import TYPE_CHECKING, Any

from mapkit.documents.errors import InvalidFile
from mapkit.documents.json.source import Source
from mapkit.documents.schema.structure import checked
from mapkit.documents.wording import listed
from mapkit.games.routes.checks.tickets import TOO_FEW_TICKETS
from mapkit.games.routes.engine.game import Holdings, RouteGame
from mapkit.games.routes.model.position import Position
from mapkit.games.routes.position.counters import TableCounters
from mapkit.games.routes.position.faults import PLAYER_COUNT, Faults
from mapkit.games.routes.position.firsts import Firsts
from mapkit.games.routes.position.late_claims import check_late_claims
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
    claims = board.claims()
    check_late_claims(game, position, claims, faults)
    counters = TableCounters(game, position, claims, faults).held()
    tickets, stations = held_tickets(position, faults, game.rules), board.stations()
    holdings = [
        Holdings(
            tracks=[claim.track for claim in claims if claim.seat == seat],
            tickets=tickets[seat],
            stations=stations[seat],
            late=[claim.track for claim in claims if claim.seat == seat and claim.is_late],
            counters={number: held or 0 for number, held in enumerate(counters[seat].values())},
        )
        for seat in range(players)
    ]
    orders = Firsts(game, position, holdings, faults).orders()
    if faults.found:
        findings = map(source.locate, faults.found)
        raise InvalidFile(sorted(findings, key=lambda finding: (finding.line, finding.column)))
    state = game.end_position(holdings, orders)
    names = [player.name for player in position.players]
    sheet = state.score_sheet()
    for station in (station for entry in sheet for station in entry["stations"]):
        route = None if station["track"] is None else loaded.map.routes[station["track"]]
        station["borrows"] = route and [route.start, route.end]
    awards = [(game.tables.ids.awards[n], [names[s] for s in order]) for n, order in orders.items()]
    return {
        "players": [
            {"name": name} | entry | {"counters": held}
            for name, entry, held in zip(names, sheet, counters, strict=True)
        ],
        "winners": [names[winner] for winner in state.winners()],
        "bonus_lines": {award.name: order for award, order in awards if not award.is_own},
        "firsts": {award.name: order for award, order in awards if award.is_own},
    }
