"""What a page shows of a game: the table, one seat's secrets, the log and the result."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import cast

from mapkit.documents.json.values import Json
from mapkit.documents.model import in_language
from mapkit.games.routes.bots.router import tracks_to_go
from mapkit.games.routes.engine import codes
from mapkit.games.routes.engine.action_names import cards_in_words
from mapkit.games.routes.engine.view import RouteView
from mapkit.games.routes.model.loaded import LoadedRoutes
from mapkit.games.routes.model.map import RouteMap
from mapkit.play.protocols import State
from mapkit.play.score_sheet import verdict

_PUBLIC = (
    *("current_player", "phase", "turns", "last_turns", "face_up", "deck", "discards"),
    *("tickets_left", "owners", "stations", "bonus_lines", "players"),
)
_PRIVATE = ("player", "hand", "must_keep", "payment")


def seen_by(viewer: int | None, state: State, loaded: LoadedRoutes, names: Sequence[str]) -> Json:
    """All that a seat may know. With no viewer, only what everybody may."""
    view = cast(RouteView, state.view(viewer or 0))
    facts = view.to_json()
    return {
        "has_stations": loaded.rules[len(names)].station_count > 0,
        "table": {key: facts[key] for key in _PUBLIC},
        "own": None if viewer is None else _own(loaded.map, view, facts),
        "result": _result(state, loaded, names) if state.is_over else None,
    }


@contextmanager
def logging_move(log: list[Json], state: State, action: int, said: str) -> Iterator[None]:
    """Goes around a move, since the log tells both what was done and what it turned up."""
    player = state.current_player
    kind = cast(RouteView, state.view(player)).describe(action)["kind"]
    yield
    line = {"player": player, "text": said}
    if log[-1:] == [line] and kind in ("draw", "take"):
        log[-1] = line | {"text": f"{said}, twice"}
    else:
        log.append(line)
    if kind in ("claim", "substitute"):
        _log_revealed(log, cast(RouteView, state.view(player)))


def _log_revealed(log: list[Json], view: RouteView) -> None:
    """Everybody sees the cards that are turned over, also when they cost nothing."""
    payment, names = view.board.payment, view.tables.ids.card_names
    if view.board.phase == codes.SUBSTITUTING or not view.tables.tracks.reveal[payment.track]:
        return
    turned = {name: n for card, name in enumerate(names) if (n := payment.revealed[card])}
    is_due = view.board.phase == codes.EXTRA_COST
    outcome = f"{payment.owed} more to pay" if is_due else "nothing more to pay"
    text = f"turns over {cards_in_words(turned)}: {outcome}"
    log.append({"player": view.player, "text": text})


def _own(map: RouteMap, view: RouteView, facts: Json) -> Json:
    tracks = range(len(facts["owners"]))
    return {
        **{key: facts[key] for key in _PRIVATE},
        "tickets": [_ticket(map, ticket, view) for ticket in facts["tickets"]],
        "offer": [_ticket(map, ticket, view) for ticket in facts["offer"]],
        "actions": [{"action": a, **view.describe(a)} for a in view.legal_actions()],
        "closed": [view.refusal_to_start(view.action(codes.CLAIM, t)) for t in tracks],
    }


def _ticket(map: RouteMap, ticket: Json, view: RouteView | None = None) -> Json:
    if "problem" in ticket:
        return ticket | {"problem": in_language(ticket["problem"], map.print.language)}
    way = tracks_to_go(view, ticket["ticket"]) if view else None
    trains = None if way is None else sum(map.routes[track].length for track in way)
    return ticket | {"way": way, "trains": trains}


def _result(state: State, loaded: LoadedRoutes, names: Sequence[str]) -> Json:
    sheet: list[Json] = [
        score | {"tickets": [_ticket(loaded.map, ticket) for ticket in score["tickets"]]}
        for score in state.score_sheet()
    ]
    winners = state.winners()
    is_tied = sum(s["total"] == max(state.scores()) for s in sheet) > len(winners)
    return {
        "sheet": sheet,
        "winners": winners,
        "verdict": verdict([names[winner] for winner in winners]),
        "tie_breaks": loaded.rules[len(names)].tie_breaks if is_tied else [],
    }
