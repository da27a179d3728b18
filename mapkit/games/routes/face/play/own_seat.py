"""What only one player knows: their hand, tickets and secret counters, and what they may do."""

from mapkit.documents.json.values import Json
from mapkit.documents.model import in_language
from mapkit.games.routes.bots.router import tracks_to_go
from mapkit.games.routes.engine import codes
from mapkit.games.routes.engine.state import RouteState
from mapkit.games.routes.engine.view import RouteView
from mapkit.games.routes.face.play.table import standings_of
from mapkit.games.routes.model.map import RouteMap


def own_seat(state: RouteState, player: int) -> Json:
    view = state.view(player)
    ids, facts = view.tables.ids, view.to_json()
    # Only the score tries the routes that stations can borrow.
    score = state.score_sheet()[player]
    lent = {ids.places[station["city"]]: station["track"] for station in score["stations"]}
    unaided = {ticket["ticket"]: ticket.get("score") for ticket in facts["tickets"]}
    built, is_to_move = view.board.stations_built[player], view.board.current == player
    return {
        **{key: facts[key] for key in ("player", "hand", "must_keep", "open")},
        "payment": facts["payment"]
        and facts["payment"] | {"color": ids.card_names[view.board.payment.color]},
        "choice": facts["choice"] if is_to_move else None,
        "counters": facts["players"][player]["counters"],
        "counts": {n: standing["counts"][player] for n, _, standing in standings_of(ids, facts)},
        "tickets": [
            _with_way(state, player, ticket, lent)
            | {"by_station": ticket.get("score") != unaided[ticket["ticket"]]}
            for ticket in score["tickets"]
        ],
        "offer": [_with_way(state, player, ticket, lent) for ticket in facts["offer"]],
        "actions": [{"action": a, **view.describe(a)} for a in view.legal_actions()],
        "closed": _refusals(view, codes.CLAIM, len(ids.map.routes)),
        "closed_cities": _refusals(view, codes.STATION, len(ids.map.cities)),
        "station_cost": view.tables.station_costs[built] if built < view.tables.stations else None,
    }


def worded_ticket(map: RouteMap, ticket: Json) -> Json:
    if "problem" not in ticket:
        return ticket
    return ticket | {"problem": in_language(ticket["problem"], map.print.language)}


def _refusals(view: RouteView, kind: int, targets: int) -> list[str | None]:
    return [view.refusal_to_start(view.action(kind, target)) for target in range(targets)]


def _with_way(state: RouteState, player: int, ticket: Json, lent: dict[int, int | None]) -> Json:
    """Adds the tracks and trains that a ticket still takes, with the help of any stations."""
    if "problem" in ticket:
        return worded_ticket(state.tables.ids.map, ticket)
    if ticket["completed"]:
        return ticket | {"way": [], "trains": 0}
    view, number = state.view(player), ticket["ticket"]  # A snapshot, so it may be changed.
    owners = view.board.owner

    def trains_with(borrowed: int | None) -> int:
        if borrowed is not None:
            owner, owners[borrowed] = owners[borrowed], codes.EVERYONE
        way = tracks_to_go(view, number)
        if borrowed is not None:
            owners[borrowed] = owner
        return codes.CLOSED if way is None else sum(view.board.trains_due[track] for track in way)

    for city, track in lent.items():
        if track is None:  # No completed ticket needs this station, so it may serve this one.
            at_city = view.tables.ids.city_tracks[city]
            rivals = [each for each in at_city if owners[each] >= 0 and owners[each] != player]
            track = min([None, *rivals], key=trains_with)
        if track is not None:
            owners[track] = codes.EVERYONE
    way = tracks_to_go(view, number)
    return ticket | {"way": way, "trains": None if way is None else trains_with(None)}
