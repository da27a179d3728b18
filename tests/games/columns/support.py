"""Games and positions for the tests."""

import json
import random
from collections import Counter

from mapkit.documents import shipped
from mapkit.documents.json.source import Source
from mapkit.games.columns.engine.pieces import EMPTY_COLUMN
from mapkit.maps.load import load_source
from mapkit.play.chance import Chance

EXAMPLE = shipped.examples()["trambahn"]


def example(**changes):
    """The example's JSON, with some top-level keys replaced."""
    return json.loads(EXAMPLE.read_text(encoding="utf-8")) | changes


def source_of(data):
    return Source.parse(json.dumps(data, indent=1), EXAMPLE)


def load(variants=(), **changes):
    return load_source(source_of(example(**changes)), variants)


def position(hand, *, columns=(), theirs=(), money=None, rows=None, rules=None, step_one=False):
    """The first player's turn, with the passenger played unless `step_one` is set.

    A column is written as "steam: red 1, red 2". The cards are not taken from the draw pile.
    """
    state = load(rules=rules or {}).game(2).start(Chance(1))
    game = state.game
    state.hands[0] = sorted(cards(game, hand))
    state.columns = [tuple(column(game, text) for text in own) for own in (columns, theirs)]
    state.passengers_played = 0 if step_one else 1
    for color, passengers in (rows or {}).items():
        state.rows[game.color_names.index(color)] = (game.conductor,) * passengers
    if money is not None:
        set_money(state, 0, money)
    return state


def cards(game, names):
    return [game.card_names.index(name) for name in names.split(", ") if name]


def column(game, text):
    tram, names = text.split(": ")
    built = EMPTY_COLUMN._replace(tram=game.tram_names.index(tram))
    for card in cards(game, names):
        built = game.extended(built, card)
    return built


def set_money(state, player, money):
    state.piles.purses[player].clear()
    state.piles.money[player] = 0
    for _ in range(money):
        state.piles.bank(player, state.game.conductor)


def leave_in_pile(state, size):
    while state.piles.draw_pile.size > size:
        state.piles.draw_pile.draw(Chance())


def play(state, *names):
    for name in names:
        state.apply(state.parse_action(name))
    return state


def legal(state):
    return [state.action_name(action) for action in state.legal_actions()]


def every_card(state):
    piles = state.piles
    places = [bag.contents() for bag in (piles.draw_pile, piles.discards, *piles.purses)]
    places += [
        *state.hands,
        *state.rows,
        *(column.cards for own in state.columns for column in own),
    ]
    return Counter(card for place in places for card in place)


def snapshot(state):
    """Everything in a state, the secrets and the next random number too."""
    piles = state.piles
    bags = [bag.contents() for bag in (piles.draw_pile, piles.discards, *piles.purses)]
    plain = {key: value for key, value in vars(state).items() if key not in ("game", "piles")}
    return repr((plain, bags, piles.money, piles.reshuffles, piles.chance.copy().below(10**9)))


def random_data(seed):
    """A map with its own rules. Many are short of cards, and some do not validate."""
    dice = random.Random(seed)
    numbers = dice.sample(range(1, 31), dice.randint(1, 8))
    players = dice.choice([1, 2, 2, 2, 3, 4, 8])
    return {
        "game": "columns",
        "name": f"Game {seed}",
        "colors": [{"name": f"line {name}"} for name in "ABCDE"[: dice.randint(1, 5)]],
        "stations": [{"number": number, "copies": dice.randint(1, 4)} for number in numbers],
        "conductors": dice.choice([0, 1, 6]),
        "trams": [
            {
                "name": f"type {kind}",
                "copies": dice.randint(1, 9),
                "multiplier": dice.randint(1, 5),
                "price": dice.randint(0, 8),
            }
            for kind in range(dice.randint(1, 3))
        ],
        "rules": {
            "players": {"min": players, "max": players},
            "hand": dice.randint(2, 7),
            "starting_money": [dice.randint(0, 5) for _ in range(dice.randint(1, 3))],
            "points": {str(number): dice.randint(0, 4) for number in numbers},
            "passengers": {
                "most": dice.randint(1, 3),
                "row": dice.randint(1, 6),
                "empty_hand": dice.choice(["skip", "skip", "end_game"]),
            },
            "conductors": {"open_column": dice.random() < 0.5, "join_closed": dice.random() < 0.5},
            "extra_tour": dice.choice([None, 2, 3, 5]),
            "supply": dice.randint(1, 4),
            "reshuffle": {
                "when": dice.choice(["last_card_taken", "card_needed"]),
                "nothing_left": dice.choice(["draw_fewer", "draw_fewer", "end_game"]),
            },
            "ending": {
                "scorings": dice.randint(1, 10),
                "out_of_cards": dice.choice(["end", "final_scoring"]),
            },
            "tie_breaks": dice.sample(["most_money", "most_trams"], dice.randint(0, 2)),
        },
    }
