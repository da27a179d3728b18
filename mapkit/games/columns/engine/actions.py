"""Actions as integers, and their lasting names.

An action has a step, a piece (a card or a kind of tram) and a place (a row's colour, or one of
the player's columns counted from 1). Taking an action of a later step ends the earlier ones.
"""

import re

from mapkit.documents.names import normal, suggestion
from mapkit.games.columns.engine.pieces import NONE
from mapkit.games.columns.engine.tables import Tables
from mapkit.play.protocols import IllegalAction

PASSENGER, STATION, INCOME, BUY, END = range(5)
STEP_NAMES = ("passengers", "stations", "income", "trams")
NEW_COLUMN = 0
END_TURN = END


def action_of(step: int, piece: int, place: int = 0) -> int:
    return step | piece << 3 | place << 13


def parts_of(action: int) -> tuple[int, int, int]:
    """The step, the piece and the place."""
    return action & 7, action >> 3 & 1023, action >> 13


def exists(game: Tables, step: int, piece: int, place: int) -> bool:
    """Whether these parts make an action at all, legal or not."""
    if step == BUY:
        return piece < len(game.prices) and place > 0
    if piece > game.conductor or place < 0:
        return False
    if step == PASSENGER:
        color = game.color_of[piece]
        return place < len(game.color_names) if color == NONE else place == color
    if step == INCOME:
        return place == 0
    return step == STATION or (step == END and piece == place == 0)


def action_name(game: Tables, action: int) -> str:
    step, piece, place = parts_of(action)
    if not exists(game, step, piece, place):
        raise IllegalAction(f"{action} is no action in this game")
    if step == END:
        return "end turn"
    if step == BUY:
        return f"buy {game.tram_names[piece]} for column {place}"
    card = game.card_names[piece]
    if step == INCOME:
        return f"income {card}"
    if step == STATION:
        return f"station {card} in " + (
            "a new column" if place == NEW_COLUMN else f"column {place}"
        )
    row = f" in the {game.color_names[place]} row" if piece == game.conductor else ""
    return f"passenger {card}{row}"


def parse_action(game: Tables, name: str) -> int:
    def matching(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, normal(name), re.DOTALL | re.ASCII)

    if matching("end turn"):
        return END_TURN
    if found := matching("passenger conductor in the (.+) row"):
        return action_of(PASSENGER, game.conductor, _index(found[1], game.color_names, "colour"))
    if found := matching(r"passenger (.+ \d+)"):
        card = _index(found[1], game.card_names, "card")
        return action_of(PASSENGER, card, game.color_of[card])
    if found := matching(r"station (.+) in (?:a new column|column ([1-9]\d{0,3}))"):
        card = _index(found[1], game.card_names, "card")
        return action_of(STATION, card, int(found[2] or NEW_COLUMN))
    if found := matching("income (.+)"):
        return action_of(INCOME, _index(found[1], game.card_names, "card"))
    if found := matching(r"buy (.+) for column ([1-9]\d{0,3})"):
        return action_of(BUY, _index(found[1], game.tram_names, "tram"), int(found[2]))
    raise IllegalAction(f'"{name}" is no action in this game')


def _index(name: str, names: list[str], kind: str) -> int:
    if name not in names:
        raise IllegalAction(f'no {kind} is named "{name}"{suggestion(name, names)}')
    return names.index(name)
