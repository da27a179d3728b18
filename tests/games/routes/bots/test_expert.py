from collections import Counter

import pytest

from mapkit import simulate
from mapkit.games.routes.bots.expert import Expert
from mapkit.games.routes.bots.imagined_game import ImaginedGame
from mapkit.games.routes.bots.planner import Planner
from mapkit.games.routes.bots.style import Style
from mapkit.maps.load import load_map
from mapkit.play.chance import Chance
from tests.games.routes.bots.test_planner import needs_speed
from tests.games.routes.generated import map_with_own_rules
from tests.games.routes.support import Table


def started(bot, seed=1):
    bot.start(seed)
    return bot


def after_turns(loaded, players, turns, seed=3):
    state = loaded.game(players).start(Chance(seed))
    bots = [started(Planner(Style()), seat) for seat in range(players)]
    while state.turns < turns and not state.is_over:
        state.apply(bots[state.current_player].choose(state.view(state.current_player)))
    return state


@needs_speed
@pytest.mark.parametrize("seed", range(8))
def test_it_plays_any_rules_to_the_end_and_the_same_from_snapshots_as_from_the_live_game(seed):
    loaded = map_with_own_rules(seed)
    runner = loaded.family.runner(loaded.game(min(3, max(loaded.player_counts))))

    def bots():
        return [Expert(Style(), 300), *(Planner(Style()) for _ in range(runner.game.players - 1))]

    live = runner.play(bots(), seed)
    from_snapshots = super(type(runner), runner).play(bots(), seed)
    assert live.is_over
    assert (live.turns, live.score_sheet()) == (from_snapshots.turns, from_snapshots.score_sheet())


@pytest.mark.parametrize("seed", range(6))
def test_an_imagined_game_fits_the_view_and_has_every_card_once(seed):
    loaded = map_with_own_rules(seed)
    state = after_turns(loaded, min(3, max(loaded.player_counts)), 7)
    view, rules = state.view(state.current_player), state.tables.ids.rules
    imagined = ImaginedGame(state.tables)
    imagined.study(view)
    dealt = imagined.deal(view, seed)
    real, seen = view.to_json(), dealt.view(view.player).to_json()
    assert seen | {"tickets_left": 0} == real | {"tickets_left": 0}
    cards = Counter(filter(None, seen["face_up"]))
    piles = dealt.cards.deck.contents() + dealt.cards.discards.contents()
    cards.update(dealt.cards.deck.names[card] for card in piles)
    views = [dealt.view(player).to_json() for player in range(len(dealt.seats))]
    for own in views:
        cards.update(own["hand"])
    assert cards == Counter(rules.cards.colors | {"locomotive": rules.cards.locomotives})
    tickets = [ticket["ticket"] for own in views for ticket in own["tickets"]]
    assert len(set(tickets)) == sum(player["tickets"] for player in real["players"])


def test_a_rival_is_imagined_to_hold_their_real_tickets_more_often_than_by_chance():
    loaded, hits, by_chance = load_map("slovenia"), 0, 0
    for seed in range(4):
        state = after_turns(loaded, 2, 30, seed)
        real = {ticket["ticket"] for ticket in state.view(1).to_json()["tickets"]}
        imagined = ImaginedGame(state.tables)
        imagined.study(state.view(0))
        for deal in range(20):
            guessed = imagined.deal(state.view(0), deal).view(1).to_json()["tickets"]
            hits += len(real & {ticket["ticket"] for ticket in guessed})
            by_chance += len(real) ** 2 / len(loaded.map.tickets)
    assert hits > 1.2 * by_chance


def test_it_takes_a_prize_that_a_blind_planner_overlooks():
    prize = {"count": "routes", "where": {"length": [1, 1]}, "first": [60]}
    rules = {"trains": 9, "scoring": {"sprint": prize}, "tickets": {"setup": {"keep": 0}}}
    hands = ("red blue blue blue blue", "red red")
    table = Table(["A B 1 red", "B C 4 blue", "C D 5", "D E 6", "E F 6"], hands=hands, rules=rules)
    view, blind = table.state.view(0), Style(is_blind=True)
    assert not view.action_name(started(Planner(blind)).choose(view)).startswith("claim track 1")
    assert view.action_name(started(Expert(blind, 3_000)).choose(view)).startswith("claim track 1")


@needs_speed
def test_the_casual_bot_loses_to_the_planner_and_beats_random_play():
    def wins(rival):
        return simulate("slovenia", 2, games=200, bots=["casual", rival], jobs=1)["bots"][0]

    assert 0.05 < wins("planner")["win_rate"] < 0.42
    assert wins("random")["win_rate"] > 0.9
