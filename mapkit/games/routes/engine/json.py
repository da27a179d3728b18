"""From the engine's integers back to names: actions, views and score sheets.

Records hold the names of actions, so their wording is part of the record format.
"""

from typing import TYPE_CHECKING, Any

from mapkit.games.routes.engine import codes
from mapkit.games.routes.engine.codes import Action
from mapkit.games.routes.engine.ids import LOCOMOTIVE
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.model.map import Ticket
from mapkit.play.protocols import IllegalAction

if TYPE_CHECKING:
    from array import array

    from mapkit.games.routes.engine.state import RouteState
    from mapkit.games.routes.engine.tables import Tables
    from mapkit.games.routes.engine.view import RouteView


def journey_name(ticket: Ticket) -> str:
    if not ticket.goals:
        return "problem"
    return f"{ticket.start}-" + "/".join(end for end, _ in ticket.goals)


def cards_in_words(cards: dict[str, int]) -> str:
    return " + ".join(f"{count} {card}" for card, count in cards.items()) or "no cards"


def describe(view: "RouteView", packed: int) -> dict[str, Any]:
    action, ids = Action.unpack(packed), view.tables.ids
    facts: dict[str, Any] = {"kind": codes.KINDS[action.kind]}
    if action.kind == codes.FACE_UP:
        facts |= {"slot": action.target, "card": ids.card_names[view.board.row[action.target]]}
    elif action.kind == codes.KEEP:
        offer = _first(view.seat.offer, view.seat.offer_size)
        facts["tickets"] = [t for place, t in enumerate(offer) if action.target >> place & 1]
    elif action.kind == codes.SUBSTITUTE:
        facts["card"] = ids.card_names[action.target]
    elif action.kind == codes.STATION:
        facts["city"] = ids.map.cities[action.target].name
    elif action.kind == codes.CLAIM:
        route = ids.map.routes[action.target]
        owed = view.tables.tracks.substitutes_owed(action.target, action.cards, action.locomotives)
        facts |= {"track": action.target, "from": route.start, "to": route.end, "substitutes": owed}
    if action.kind in (codes.CLAIM, codes.STATION, codes.PAY):
        paid = {ids.card_names[action.color]: action.cards, LOCOMOTIVE: action.locomotives}
        facts["cards"] = {card: count for card, count in paid.items() if count}
    return facts


def action_name(view: "RouteView", action: int) -> str:
    facts = describe(view, action)
    match facts["kind"]:
        case "draw":
            return "draw from the deck"
        case "take":
            return f"take {facts['card']} from slot {facts['slot'] + 1}"
        case "tickets":
            return "draw tickets"
        case "keep":
            tickets = view.tables.ids.map.tickets
            kept = [f"ticket {t + 1} ({journey_name(tickets[t])})" for t in facts["tickets"]]
            return "keep " + (", ".join(kept) or "no ticket")
        case "claim":
            track = f"track {facts['track'] + 1} ({facts['from']}-{facts['to']})"
            return f"claim {track} with {cards_in_words(facts['cards'])}"
        case "station":
            return f"build a station in {facts['city']} with {cards_in_words(facts['cards'])}"
        case "substitute":
            return f"substitute {facts['card']}"
        case "pay":
            return f"pay {cards_in_words(facts['cards'])}"
    return str(facts["kind"])


def parse_action(view: "RouteView", name: str) -> int:
    for action in view.legal_actions():
        if action_name(view, action) == name:
            return action
    raise IllegalAction(f'"{name}" is not among the legal actions')


def view_json(view: "RouteView") -> dict[str, Any]:
    tables, board, seat = view.tables, view.board, view.seat
    ids, players = tables.ids, range(tables.players)
    network = Network(tables)
    network.load(board, view.player)

    def tickets(numbers: list[int]) -> list[dict[str, Any]]:
        return [_ticket_json(tables, t, network.goal_reached(t)) for t in numbers]

    return {
        "player": view.player,
        "current_player": board.current,
        "phase": codes.PHASES[board.phase],
        "turns": board.turns,
        "last_turns": _or_none(board.last_turns),
        "hand": _cards_json(tables, seat.cards),
        "tickets": tickets(_first(seat.tickets, seat.ticket_count)),
        "offer": tickets(_first(seat.offer, seat.offer_size)),
        "must_keep": seat.must_keep,
        "face_up": [
            None if card == codes.NO_CARD else ids.card_names[card]
            for card in _first(board.row, tables.row_size)
        ],
        "deck": board.deck_size,
        "discards": board.discard_size,
        "tickets_left": board.tickets_left,
        "owners": [_or_none(owner) for owner in _first(board.owner, tables.tracks.count)],
        "open": [t for t in range(tables.tracks.count) if board.is_open(t, view.player)],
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
        "payment": _payment_json(view),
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


def score_sheet(state: "RouteState") -> list[dict[str, Any]]:
    tables, map = state.tables, state.tables.ids.map
    sources, sheet = sources_in_play(tables), []
    for seat, score in zip(state.seats, state.scored().scores, strict=True):
        held = _first(seat.tickets, seat.ticket_count)
        stations = [
            {"city": city.name, "track": _or_none(score.borrowed_at[number])}
            for number, city in enumerate(map.cities)
            if state.board.station_owner[number] == seat.player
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


def sources_in_play(tables: "Tables") -> list[str]:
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


def _ticket_json(tables: "Tables", number: int, goal: int) -> dict[str, Any]:
    ticket, journeys = tables.ids.map.tickets[number], tables.journeys
    if not ticket.goals:
        return {"ticket": number, "problem": ticket.problem}
    completed = goal != codes.NOTHING
    return {
        "ticket": number,
        "from": ticket.start,
        "destinations": [{"to": end, "points": points} for end, points in ticket.goals],
        "completed": completed,
        "score": journeys.goal_points[goal] if completed else -journeys.penalty[number],
    }


def _payment_json(view: "RouteView") -> dict[str, Any] | None:
    payment = view.board.payment
    if view.board.phase not in (codes.SUBSTITUTING, codes.EXTRA_COST):
        return None
    return {
        "track": payment.track,
        "owed": payment.owed,
        "laid": _cards_json(view.tables, payment.laid),
        "revealed": _cards_json(view.tables, payment.revealed),
    }


def _cards_json(tables: "Tables", counts: "array[int]") -> dict[str, int]:
    return {name: counts[card] for card, name in enumerate(tables.ids.card_names) if counts[card]}


def _first(table: "array[int]", count: int) -> list[int]:
    return [table[place] for place in range(count)]


def _or_none(number: int) -> int | None:
    return None if number < 0 else number
