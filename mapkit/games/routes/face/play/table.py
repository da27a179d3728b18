"""What everybody at the table may know: the board, the piles, the players and the awards."""

from collections.abc import Iterator

from mapkit.documents.json.values import Json
from mapkit.games.routes.engine.board import Board, first
from mapkit.games.routes.engine.ids import Ids
from mapkit.games.routes.engine.view import RouteView
from mapkit.games.routes.rules.awards import AwardInForce

_PUBLIC = (
    *("current_player", "phase", "turns", "last_turns", "face_up", "deck", "discards"),
    *("tickets_left", "owners", "shared", "stations", "bonus_lines", "tokens"),
)


def is_on_offer(award: AwardInForce) -> bool:
    """The rules may name a bonus, such as for marked cities, that the map has nothing for."""
    is_empty = award.count.picks is not None and not award.picked
    return award.is_own or (award.pays and not is_empty)


def standings_of(ids: Ids, facts: Json) -> Iterator[tuple[int, AwardInForce, Json]]:
    """Each award on offer: its number, itself, and how it stands in a view's JSON."""
    listed = [(n, award) for n, award in enumerate(ids.awards) if award.pays or award.is_own]
    for (number, award), standing in zip(listed, facts["awards"], strict=True):
        if is_on_offer(award):
            yield number, award, standing


def public_table(view: RouteView) -> Json:
    """From any player's view, with that player's own secrets taken out."""
    ids, board, facts = view.tables.ids, view.board, view.to_json()
    counters, is_over = ids.rules.counters, facts["phase"] == "over"
    shown = [name for name in counters if is_over or not counters[name].secret]
    awaited = {entry.during for entry in ids.rules.on_claim.values()}
    run_out = [name for number, name in enumerate(counters) if not board.lasting >> number & 1]
    return {
        **{key: facts[key] for key in _PUBLIC},
        "cards_due": first(board.cards_due, len(ids.map.routes)),
        "trains_due": first(board.trains_due, len(ids.map.routes)),
        "lapsed": [name for name in run_out if name in awaited],
        "stocks": facts["stocks"],
        "players": [
            player
            | {"counters": {name: player["counters"][name] for name in shown}}
            | {"points": _points_so_far(view, number, player)}
            for number, player in enumerate(facts["players"])
        ],
        "awards": [
            {
                "award": number,
                "counts": None if award.is_secret else standing["counts"],
                "firsts": standing["firsts"] if award.award.first else [],
                "progress": _progress(board, award),
            }
            for number, award, standing in standings_of(ids, facts)
        ],
    }


def _points_so_far(view: RouteView, player: int, facts: Json) -> int:
    """Routes, claims and races won: the points that can no longer change."""
    points: int = facts["route_points"] + sum(facts["rule_points"].values())
    for number, award in enumerate(view.tables.ids.awards):
        order = view.board.order_of(number)
        if award.award.first and not award.award.unless and player in order:
            points += view.tables.awards[number].prize(order.index(player))
    return points


def is_goal(award: AwardInForce) -> bool:
    """Whether it is either built whole or not at all, as a bonus line or a district is."""
    arm = award.count.arm
    return arm == "joined" or (arm == "owned" and len(award.lowered.groups) == 1)


def _progress(board: Board, award: AwardInForce) -> Json | None:
    """How many of a goal's stretches or places each player has."""
    if not is_goal(award):
        return None
    groups, players = award.lowered.groups, range(board.tables.players)
    if award.count.arm == "owned":
        held = [sum(board.holds_pair(pair, player) for pair in groups[0]) for player in players]
        return {"of": len(groups[0]), "parts": "stretches", "held": held}
    held = [
        max((sum(not cities.isdisjoint(g) for g in groups) for cities in networks), default=0)
        for networks in (_networks(board, player) for player in players)
    ]
    return {"of": len(groups), "parts": "places in one network", "held": held}


def _networks(board: Board, player: int) -> list[set[int]]:
    """The cities of each of a player's networks."""
    ids = board.tables.ids
    networks: list[set[int]] = []
    for track, ends in enumerate(ids.track_nodes):
        if board.owner[track] == player:
            joined = set(ends).union(*(nodes for nodes in networks if not nodes.isdisjoint(ends)))
            networks = [*(nodes for nodes in networks if nodes.isdisjoint(ends)), joined]
    return [{ids.node_cities[node] for node in nodes} for nodes in networks]
