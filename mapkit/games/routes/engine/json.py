"""Views and score sheets as JSON."""

from array import array
from typing import Any

from mapkit.games.routes.engine import codes
from mapkit.games.routes.engine.board import Board, Seat, first
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.engine.scoring import Score
from mapkit.games.routes.engine.tables import Tables


def view_json(board: Board, seat: Seat) -> dict[str, Any]:
    tables = board.tables
    ids, players = tables.ids, range(tables.players)
    network = Network(tables)
    network.load(board, seat.player)

    def tickets(numbers: list[int]) -> list[dict[str, Any]]:
        return [_ticket_json(tables, t, network.goal_reached(t)) for t in numbers]

    return {
        "player": seat.player,
        "current_player": board.current,
        "phase": codes.PHASES[board.phase],
        "turns": board.turns,
        "last_turns": _or_none(board.last_turns),
        "hand": _cards_json(tables, seat.cards),
        "tickets": tickets(first(seat.tickets, seat.ticket_count)),
        "offer": tickets(first(seat.offer, seat.offer_size)),
        "must_keep": seat.must_keep,
        "face_up": [
            None if card == codes.NO_CARD else ids.card_names[card]
            for card in first(board.row, tables.row_size)
        ],
        "deck": board.deck_size,
        "discards": board.discard_size,
        "tickets_left": board.tickets_left,
        "owners": [_or_none(owner) for owner in first(board.owner, tables.tracks.count)],
        "open": [t for t in range(tables.tracks.count) if board.is_open(t, seat.player)],
        "stations": {
            city.name: board.station_owner[number]
            for number, city in enumerate(ids.map.cities)
            if board.station_owner[number] != codes.NOBODY
        },
        "bonus_lines": {
            line.name: [
                board.finishers[number * tables.players + place]
                for place in range(board.finished_count(number))
            ]
            for number, line in enumerate(ids.map.bonus_lines)
        },
        "payment": _payment_json(board),
        "players": [
            {
                "trains": board.trains[player],
                "cards": board.hand_size[player],
                "tickets": board.tickets_held[player],
                "stations": tables.stations - board.stations_built[player],
                "route_points": board.route_points[player],
            }
            for player in players
        ],
    }


def score_sheet(board: Board, seats: list[Seat], scores: list[Score]) -> list[dict[str, Any]]:
    tables, map = board.tables, board.tables.ids.map
    sources, sheet = sources_in_play(tables), []
    for seat, score in zip(seats, scores, strict=True):
        held = first(seat.tickets, seat.ticket_count)
        stations = [
            {"city": city.name, "track": _or_none(score.borrowed_at[number])}
            for number, city in enumerate(map.cities)
            if board.station_owner[number] == seat.player
        ]
        inexact = {"longest_path": score.path_is_exact, "stations": score.stations_are_exact}
        sheet.append(
            {
                "total": score.total,
                "points": {source: score.points[codes.SOURCES.index(source)] for source in sources},
                "longest_path": score.longest_path,
                "tickets_completed": score.completed,
                "tickets": [
                    _ticket_json(tables, ticket, score.goal_reached[place])
                    for place, ticket in enumerate(held)
                ],
                "stations": stations,
                "districts": [
                    d.name
                    for number, d in enumerate(map.districts)
                    if score.district_joined[number]
                ],
                "grand_tours": score.tours,
                "inexact": [search for search, exact in inexact.items() if not exact],
            }
        )
    return sheet


def sources_in_play(tables: Tables) -> list[str]:
    """The sources of points that this map and these rules can give."""
    prizes, map = tables.prizes, tables.ids.map
    in_play = {
        "problem_tickets": any(not ticket.goals for ticket in map.tickets),
        "stations": tables.stations,
        "bonus_lines": map.bonus_lines,
        "marked_cities": prizes.marked_city,
        "districts": prizes.districts,
        "longest_path_bonus": prizes.longest_path,
        "most_tickets_bonus": prizes.most_tickets,
        "grand_tours": prizes.has_grand_tours,
    }
    return [source for source in codes.SOURCES if in_play.get(source, True)]


def _ticket_json(tables: Tables, number: int, goal: int) -> dict[str, Any]:
    ticket, journeys = tables.ids.map.tickets[number], tables.journeys
    if not ticket.goals:
        return {"ticket": number, "problem": ticket.problem}
    return {
        "ticket": number,
        "from": ticket.start,
        "destinations": [{"to": end, "points": points} for end, points in ticket.goals],
        "completed": goal != codes.NOTHING,
        "score": journeys.score(number, goal),
    }


def _payment_json(board: Board) -> dict[str, Any] | None:
    payment = board.payment
    if board.phase not in (codes.SUBSTITUTING, codes.EXTRA_COST):
        return None
    return {
        "track": payment.track,
        "owed": payment.owed,
        "laid": _cards_json(board.tables, payment.laid),
        "revealed": _cards_json(board.tables, payment.revealed),
    }


def _cards_json(tables: Tables, counts: "array[int]") -> dict[str, int]:
    return {name: counts[card] for card, name in enumerate(tables.ids.card_names) if counts[card]}


def _or_none(number: int) -> int | None:
    return None if number < 0 else number
