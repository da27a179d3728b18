"""Views and score sheets as JSON."""

from array import array
from typing import Any

from mapkit.games.routes.engine import codes
from mapkit.games.routes.engine.action_names import city_of_choice
from mapkit.games.routes.engine.board import Board, Seat, first
from mapkit.games.routes.engine.counting import Counting
from mapkit.games.routes.engine.ids import Ids
from mapkit.games.routes.engine.network import Network
from mapkit.games.routes.engine.scoring import Score
from mapkit.games.routes.engine.tables import Tables


def view_json(board: Board, seat: Seat) -> dict[str, Any]:
    tables = board.tables
    ids, players, tracks = tables.ids, range(tables.players), range(tables.tracks.count)
    network = Network(tables)
    network.load(board, seat.player)
    network.join_shared(board)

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
        "owners": [None if board.owner[t] == codes.NOBODY else board.claimer[t] for t in tracks],
        "shared": [track for track in tracks if board.owner[track] == codes.EVERYONE],
        "open": [t for t in tracks if board.is_open(t, seat.player)],
        "stations": {
            city.name: board.station_owner[number]
            for number, city in enumerate(ids.map.cities)
            if board.station_owner[number] != codes.NOBODY
        },
        "bonus_lines": {line.name: board.order_of(n) for n, line in enumerate(ids.map.bonus_lines)},
        "awards": _awards_json(board, seat),
        "stocks": _stocks_json(board),
        "tokens": _tokens_json(board),
        "choice": _choice_json(board),
        "payment": _payment_json(board),
        "players": [
            {
                "trains": board.trains[player],
                "cards": board.hand_size[player],
                "tickets": board.tickets_held[player],
                "stations": tables.stations - board.stations_built[player],
                "route_points": board.route_points[player],
                "rule_points": _rule_points_json(board, player),
                "counters": _counters_json(board, player, seat.player),
            }
            for player in players
        ],
    }


def score_sheet(board: Board, seats: list[Seat], scores: list[Score]) -> list[dict[str, Any]]:
    tables, ids, map, sheet = board.tables, board.tables.ids, board.tables.ids.map, []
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
                "points": dict(zip(ids.sources, first(score.points, tables.sources), strict=True)),
                "longest_path": _count_under(ids, score, "longest_path_bonus"),
                "tickets_completed": _count_under(ids, score, "most_tickets_bonus"),
                "tickets": [
                    _ticket_json(tables, ticket, score.goal_reached[place])
                    for place, ticket in enumerate(held)
                ],
                "stations": stations,
                "districts": [
                    ids.awards[n].name for n in ids.awards_under("districts") if score.counts[n]
                ],
                "grand_tours": _count_under(ids, score, "grand_tours"),
                "counts": {a.name: score.counts[n] for n, a in enumerate(ids.awards) if a.is_own},
                "counters": _counters_json(board, seat.player, seat.player),
                "inexact": [search for search, exact in inexact.items() if not exact],
            }
        )
    return sheet


def _count_under(ids: Ids, score: Score, source: str) -> int:
    return sum(score.counts[award] for award in ids.awards_under(source))


def _awards_json(board: Board, seat: Seat) -> list[dict[str, Any]]:
    """How each award that pays, or is the designer's own, stands. A secret count is None."""
    tables, counting = board.tables, Counting(board.tables)
    shown = [(n, award) for n, award in enumerate(tables.ids.awards) if award.pays or award.is_own]
    counts: dict[int, list[int | None]] = {number: [] for number, _ in shown}
    for player in range(tables.players):
        counting.begin(board, player, seat if player == seat.player else None)
        for number, award in shown:
            is_known = player == seat.player or not award.is_secret
            counts[number].append(counting.count(tables.awards[number]) if is_known else None)
    return [
        {
            "name": award.name,
            "source": award.source,
            "counts": counts[n],
            "firsts": board.order_of(n),
        }
        for n, award in shown
    ]


def _counters_json(board: Board, player: int, viewer: int) -> dict[str, int]:
    counters = enumerate(board.tables.ids.rules.counters.items())
    knows_all = player == viewer or board.phase == codes.OVER
    return {name: board.held(player, n) for n, (name, c) in counters if knows_all or not c.secret}


def _stocks_json(board: Board) -> dict[str, int]:
    """A secret counter's stock would tell who holds the rest, so it shows only where it must."""
    rules, is_over = board.tables.ids.rules, board.phase == codes.OVER
    return {
        name: board.stock[number]
        for number, (name, counter) in enumerate(rules.counters.items())
        if counter.stock is not None
        and (is_over or not counter.secret or name in rules.ending.stocks)
    }


def _rule_points_json(board: Board, player: int) -> dict[str, int]:
    tables = board.tables
    points = [board.rule_points[n * tables.players + player] for n in range(tables.sources)]
    return {source: won for source, won in zip(tables.ids.sources, points, strict=True) if won}


def _tokens_json(board: Board) -> dict[str, dict[str, int]]:
    ids, counters = board.tables.ids, list(enumerate(board.tables.ids.counter_names))
    return {
        city.name: {name: there for n, name in counters if (there := board.tokens_at(number, n))}
        for number, city in enumerate(ids.map.cities)
        if city.tokens
    }


def _choice_json(board: Board) -> dict[str, Any] | None:
    if board.phase != codes.CHOOSING:
        return None
    payment, names = board.payment, board.tables.ids.counter_names
    options = [name for number, name in enumerate(names) if payment.options >> number & 1]
    return {"track": payment.track, "city": city_of_choice(board), "options": options}


def _ticket_json(tables: Tables, number: int, goal: int) -> dict[str, Any]:
    ticket, journeys = tables.ids.map.tickets[number], tables.journeys
    if not ticket.goals:
        return {"ticket": number, "problem": ticket.problem}
    return {
        "ticket": number,
        "from": ticket.start,
        "destinations": [{"to": end, "points": points} for end, points in ticket.goals],
        "via": ticket.via,
        "penalty": ticket.loss,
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
