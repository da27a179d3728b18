"""A hamlet small enough to work positions out by eye.

      2=2     2=2
     1  2  3  4  5
  1  .  .  .  .  .
1 2  .  .  .  .  . 1
1 3  .  .  .  .  . 1
  4  .  A  .  B  .
"""

import json
from pathlib import Path

from mapkit.documents.json.source import Source
from mapkit.documents.rulesets.inheritance import merge
from mapkit.games.tiles.engine.tracks import read_tracks
from mapkit.maps.load import load_source
from mapkit.play.chance import Chance


def line(name, *terminals):
    ends = [{"side": side, "at": at} for side, at in terminals]
    return {"name": name, "color": "#aa3322", "terminals": ends}


def buildings(**places):
    return [{"letter": letter, "row": at[0], "column": at[1]} for letter, at in places.items()]


HAMLET = {
    "format": 1,
    "game": "tiles",
    "name": "Hamlet",
    "rules": {"players": {"max": 2}},
    "board": {"rows": 4, "columns": 5},
    "buildings": buildings(A=(4, 2), B=(4, 4)),
    "lines": [line("1", ("left", 2), ("right", 2)), line("2", ("top", 1), ("top", 4))],
    "route_cards": [
        {"deck": deck, "stops": {"1": ["A", "B"], "2": ["A"]}}
        for deck in ("normal", "normal", "long", "long")
    ],
}
# Line 1, complete: straight along row 3, past both buildings.
MAIN_STREET = {f"3,{column}": "EW" for column in range(1, 6)}


def source(town=HAMLET, **changes):
    return Source.parse(json.dumps(merge(town, changes)), Path("map.json"))


def load(*variants, **changes):
    return load_source(source(**changes), variants)


class Rigged(Chance):
    """Gives the outcomes named in `coming`, and after those whatever is first in the bag."""

    def __init__(self, *coming):
        super().__init__()
        self.coming = list(coming)

    def pick(self, bag):
        names = [bag.names[item] for item in bag.contents()]
        return names.index(self.coming.pop(0)) if self.coming else 0


def position(tiles=None, hand=None, variants=(), **changes):
    """Player 0 has line 1 and the turn. `tiles` are laid in order, each named by its tracks."""
    game = load(*variants, **changes).game(2)
    state = game.start(Rigged("line 1", "route card 1", "line 2", "route card 2"))
    lay(state, tiles or {})
    if hand is not None:
        give(state, 0, hand)
    state.begin_turn()
    return state


def lay(state, tiles):
    for place, tracks in tiles.items():
        wanted = read_tracks(tracks.split("+"))
        piece = next(piece for piece in state.game.tiles.pieces if piece.tracks == wanted)
        square = state.game.grid.names.index(place)
        assert state.table.board.why_not_fit(square, piece) is None
        state.table.board.lay(square, piece)


def give(state, seat, hand):
    state.table.hands[seat] = [hand.split().count(name) for name in state.game.tiles.names]


def empty_the_pile(state):
    state.pile.clear()
    state.table.pile_size = 0


def play(state, *names):
    for name in names:
        state.apply(state.parse_action(name))


def throw(state, face):
    """Roll so that every die shows one face, and use it."""
    state.chance.coming = [str(face)] * state.table.dice_left
    play(state, "roll", f"use {face}")


def options(state):
    return [state.action_name(action) for action in state.legal_actions()]


def seen(state, seat=0):
    return state.view(seat).to_json()


def hand_of(state, seat=0):
    return seen(state, seat)["players"][seat]["hand"]


def tram_at(state, seat=0):
    return seen(state)["players"][seat]["tram"]["at"]
