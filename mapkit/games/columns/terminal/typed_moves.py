"""What a person meant: "p r5", "station blue 2 new", "b horse", or an action's full name."""

import re
from contextlib import suppress

from mapkit.documents.names import plain, suggestion
from mapkit.documents.wording import listed
from mapkit.games.columns.engine import actions
from mapkit.games.columns.engine.actions import BUY, END, INCOME, NEW_COLUMN, PASSENGER, STATION
from mapkit.games.columns.engine.legality import misfit, refusal
from mapkit.games.columns.engine.pieces import NONE
from mapkit.games.columns.engine.view import ColumnView
from mapkit.play.protocols import IllegalAction

_VERBS = ["passenger", "station", "income", "buy", "end"]
_STATION = re.compile(r"(\D+?) ?(\d{1,4})(?: (.+))?", re.ASCII)
_PLACE = re.compile(r"[1-9]\d{0,3}", re.ASCII)


def read_action(view: ColumnView, typed: str) -> int:
    action = None
    with suppress(IllegalAction):
        action = actions.parse_action(view.game, typed.strip())
    if action is None:
        action = _from_shorthand(view, typed)
    if reason := refusal(view, *actions.parts_of(action)):
        raise IllegalAction(reason)
    return action


def _from_shorthand(view: ColumnView, typed: str) -> int:
    verb, _, rest = " ".join(typed.split()).partition(" ")
    step = _one_of(verb, _VERBS, "command")
    if step == END:
        return actions.END_TURN
    if step == BUY:
        return _purchase(view, rest)
    card, place = _card(view, rest)
    if card not in view.hand:
        raise IllegalAction(f"you hold no {view.game.card_names[card]}")
    if step == STATION:
        return actions.action_of(STATION, card, _column_for(view, card, place))
    if step == PASSENGER and card == view.game.conductor:
        return actions.action_of(PASSENGER, card, _one_of(place, view.game.color_names, "colour"))
    if place:
        raise IllegalAction(f'give one card at a time: "{place}" is left over')
    return actions.action_of(step, card, 0 if step == INCOME else view.game.color_of[card])


def _card(view: ColumnView, text: str) -> tuple[int, str]:
    """The card that the text starts with, and the rest of the text."""
    game = view.game
    for card in view.hand:
        if found := re.fullmatch(re.escape(game.card_names[card]) + "(?: (.+))?", text, re.I):
            return card, found[1] or ""
    first, _, rest = text.partition(" ")
    found = _STATION.fullmatch(text)
    stations = found and any(plain(name).startswith(plain(found[1])) for name in game.color_names)
    if first and "conductor".startswith(plain(first)) and not stations:
        return game.conductor, rest
    if not found:
        raise IllegalAction(f'name a card, such as "{game.card_names[0]}" or "conductor"')
    color = game.color_names[_one_of(found[1], game.color_names, "colour")]
    name = f"{color} {int(found[2])}"
    if name not in game.card_names:
        raise IllegalAction(f"there is no {name} in this game")
    return game.card_names.index(name), found[3] or ""


def _column_for(view: ColumnView, card: int, place: str) -> int:
    """The column named; with none named, the only one that makes sense."""
    if _PLACE.fullmatch(place):
        return int(place)
    if place:
        if "new".startswith(plain(place)):
            return NEW_COLUMN
        raise IllegalAction(f'"{place}" is no column; give its number, or "new"')
    color = view.game.color_of[card]
    reasons = {
        at: misfit(view.game, column, card)
        for at, column in enumerate(view.columns[view.player], 1)
        if color == NONE or column.color in (color, NONE)
    }
    fitting = [at for at, reason in reasons.items() if not reason]
    if len(fitting) > 1:
        raise IllegalAction(f"it fits columns {listed(fitting)}; add the column's number")
    if reasons and not fitting:
        raise IllegalAction(f'{reasons[max(reasons)]}; add "new" to open another column')
    return fitting[0] if fitting else NEW_COLUMN


def _purchase(view: ColumnView, text: str) -> int:
    name, _, last = text.rpartition(" ")
    if _PLACE.fullmatch(last) and text not in view.game.tram_names:
        return actions.action_of(BUY, _tram(view, name), int(last))
    tram = _tram(view, text)
    bare = [at for at, column in enumerate(view.columns[view.player], 1) if column.tram == NONE]
    if not bare:
        raise IllegalAction("a tram needs a column that has none, and you have no such column")
    if len(bare) > 1:
        raise IllegalAction(f"columns {listed(bare)} have no tram; add the column's number")
    return actions.action_of(BUY, tram, bare[0])


def _tram(view: ColumnView, name: str) -> int:
    if not name and len(set(view.supply)) == 1:
        return view.supply[0]
    return _one_of(name, view.game.tram_names, "tram")


def _one_of(typed: str, names: list[str], kind: str) -> int:
    """The name that was typed in full, or the only one that starts so."""
    if not typed:
        raise IllegalAction(f"name a {kind}: {', '.join(names)}")
    whole = [at for at, name in enumerate(names) if plain(name) == plain(typed)]
    matches = whole or [at for at, name in enumerate(names) if plain(name).startswith(plain(typed))]
    if not matches:
        raise IllegalAction(f'no {kind} is named "{typed}"{suggestion(typed, names)}')
    if len(matches) > 1:
        raise IllegalAction(f'"{typed}" could be {" or ".join(names[at] for at in matches)}')
    return matches[0]
