"""Sets up exact positions of a route game."""

import json
from pathlib import Path

from mapkit.documents.json.source import Source
from mapkit.games.routes.engine.game import Holdings
from mapkit.maps.load import load_source
from mapkit.play.chance import Chance

LOCO = "locomotive"


def route(text, **more):
    """`route("A B 3 red")`; the colour may be left out."""
    start, end, length, *color = text.split()
    return {"from": start, "to": end, "length": int(length), "color": (*color, "gray")[0], **more}


def ticket(text, **more):
    start, end, points = text.split()
    return {"from": start, "to": end, "points": int(points), **more}


def draft(routes, tickets=(), ruleset="classic", rules=None, variants=(), cities=None, **more):
    routes = [route(entry) if isinstance(entry, str) else entry for entry in routes]
    names = dict.fromkeys(entry[end] for entry in routes for end in ("from", "to"))
    data = {
        "name": "Test",
        "ruleset": ruleset,
        "rules": rules or {},
        "cities": [{"name": name, **(cities or {}).get(name, {})} for name in names],
        "routes": routes,
        "tickets": [ticket(entry) if isinstance(entry, str) else entry for entry in tickets],
        **more,
    }
    return load_source(Source.parse(json.dumps(data), Path("map.json")), variants, draft=True)


def end_position(loaded, *holdings, finishers=None):
    held = [Holdings(**entry) for entry in holdings]
    return loaded.game(len(held)).end_position(held, finishers or {})


class Stacked(Chance):
    """Gives the named items in turn; otherwise the last kind of colour, or the first ticket."""

    def __init__(self):
        super().__init__()
        self.coming = []

    def pick(self, bag):
        items = bag.contents()
        names = [bag.names[item] for item in items]
        if self.coming and self.coming[0] in bag.names:
            return names.index(self.coming.pop(0))
        if LOCO not in bag.names:
            return items.index(min(items))
        colored = [item for item in items if bag.names[item] != LOCO]
        return items.index(max(colored or items))


class Table:
    """A game with chosen hands. Unless stacked, the cards that come up are black."""

    def __init__(self, routes=("A B 1",), *, hands=("", ""), row="", rules=None, **map):
        rules = rules or {}
        rules = rules | {"cards": {"hand": 0} | rules.get("cards", {})}
        self.loaded = draft(routes, rules=rules, **map)
        self.game = self.loaded.game(len(hands))
        self.chance = Stacked()
        self.stack(row)
        self.state = self.game.start(self.chance)
        for seat, hand in zip(self.state.seats, hands, strict=True):
            for _ in self.stack(hand):
                self.state.cards.give(seat, self.state.cards.draw(), 1)

    def stack(self, cards):
        self.chance.coming = cards.replace("*", LOCO).split()
        return list(self.chance.coming)

    def moves(self, start=""):
        names = map(self.state.action_name, self.state.legal_actions())
        return [name for name in names if name.startswith(start)]

    def payments(self, track=1):
        return {move.split(" with ")[1] for move in self.moves(f"claim track {track} ")}

    def play(self, *starts):
        """Take, in turn, the first legal action whose name starts so."""
        for start in starts:
            assert self.moves(start), f"{start!r} is not among {self.moves()}"
            self.state.apply(self.state.parse_action(self.moves(start)[0]))

    def claim(self, track, cards=""):
        moves = [move for move in self.moves(f"claim track {track} ") if move.endswith(cards)]
        self.play(moves[0])

    def draw_two(self, turns=1):
        self.play(*["draw from"] * 2 * turns)

    def seen(self, player=0):
        return self.state.view(player).to_json()
