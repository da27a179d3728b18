"""What holds in every game, on generated maps and rules."""

import gc
import json
import os
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from mapkit import IllegalAction
from mapkit.compiled import runs_interpreted
from mapkit.documents.json.formatting import format_json
from mapkit.games.routes.engine.board import Seat
from mapkit.games.routes.engine.codes import Action
from mapkit.games.routes.rules.counters import supply_of
from mapkit.play.chance import Bag, Chance
from mapkit.tasks.record import Match, open_record
from tests.games.routes.generated import map_with_own_rules, valid_map

# The odd seeds have rules of a designer's own.
SEEDS = range(40)


def any_map(seed):
    return map_with_own_rules(seed) if seed % 2 else valid_map(seed)


def quick_bots(loaded):
    return [make for name, make in loaded.family.bots().items() if name != "expert"]


def positions(seed):
    """Each position of one game, between bots and players who pick any legal action."""
    rng, loaded = random.Random(seed), any_map(seed)
    players = rng.choice(loaded.player_counts)
    match = Match(loaded, [f"P{seat}" for seat in range(players)], seed)
    makers = [None, None, *quick_bots(loaded)]
    bots = [make and make() for make in rng.choices(makers, k=players)]
    while not match.state.is_over:
        yield match
        state = match.state
        bot = bots[state.current_player]
        view = state.view(state.current_player)
        match.apply(bot.choose(view) if bot else rng.choice(view.legal_actions()))
    yield match


def everything(state):
    views = [state.view(player).to_json() for player in range(state.tables.players)]
    return json.dumps([views, state.cards.deck.contents(), state.chance.copy().below(10**9)])


@pytest.mark.parametrize("seed", SEEDS)
def test_cards_trains_and_tickets_are_conserved(seed):
    for match in positions(seed):
        state, map, rules = match.state, match.game.map, match.game.rules
        views = [state.view(player).to_json() for player in range(match.game.players)]
        effects = state.tables.ids.effects
        names, table = state.cards.deck.names, views[0]
        piles = state.cards.deck.contents(), state.cards.discards.contents()
        cards = Counter(names[card] for pile in piles for card in pile)
        cards.update(filter(None, table["face_up"]))
        cards.update(table["payment"]["laid"] if table["payment"] else {})
        tickets = [
            t
            for p in state.tickets.piles
            for t in p.shuffled.contents() + p.rejects() + p.discards.contents()
        ]
        for player, (view, shown) in enumerate(zip(views, table["players"], strict=True)):
            cards.update(view["hand"])
            tickets += [entry["ticket"] for entry in view["tickets"] + view["offer"]]
            own = {t for t, owner in enumerate(table["owners"]) if owner == player}
            laid = sum(map.routes[track].length for track in own - set(table["shared"]))
            extra = [e for t in own for e in effects[t] if e.kind == "extra_trains"]
            sure = sum(effect.quantity for effect in extra if effect.during is None)
            assert shown["trains"] >= 0
            assert sure <= rules.trains - laid - shown["trains"] <= sum(e.quantity for e in extra)
            assert shown["cards"] == sum(view["hand"].values())
            assert min(view["hand"].values(), default=1) > 0
        assert cards == Counter(rules.cards.colors | {"locomotive": rules.cards.locomotives})
        assert (table["deck"], table["discards"]) == (len(piles[0]), len(piles[1]))
        assert len(set(tickets)) == len(tickets) == len(map.tickets) - state.tickets.out_of_game


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_every_legal_action_applies_and_any_other_changes_nothing(seed):
    rng = random.Random(seed)
    for match in positions(seed):
        state = match.state
        legal, before = state.legal_actions(), everything(state)
        assert bool(legal) != state.is_over
        assert len({state.action_name(action) for action in legal}) == len(legal)
        for action in legal if len(legal) < 12 else rng.sample(legal, 12):
            state.copy().apply(action)
        view = state.view(state.current_player)
        near = [action ^ 1 << rng.randrange(31) for action in legal[:30]]
        made = [
            view.paying(*Action(*(rng.randrange(n) for n in (12, 9, 3, 4, 3)))) for _ in range(30)
        ]
        for action in [*near, *made, -1, 2**31, 2**70, "draw", None, 0.5]:
            if action not in legal:
                with pytest.raises(IllegalAction):
                    state.apply(action)
        assert everything(state) == before


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_a_view_leads_to_nothing_secret(seed):
    state = next(positions(seed)).state
    view = state.view(0)
    found, todo = {}, [view]
    while todo:
        thing = todo.pop()
        if id(thing) not in found and not isinstance(thing, type) and thing is not view.tables:
            found[id(thing)] = thing
            todo += gc.get_referents(thing)
    assert [thing.player for thing in found.values() if isinstance(thing, Seat)] == [0]
    assert not any(isinstance(thing, Bag | Chance | type(state)) for thing in found.values())


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_a_view_does_not_depend_on_other_hands_and_never_changes(seed):
    views = [(match.state.view(0), match.state.view(0).to_json()) for match in positions(seed)]
    assert all(view.to_json() == shown for view, shown in views)
    state = next(match.state for match in positions(seed))
    before = state.view(0).to_json()
    for seat in state.seats[1:]:
        seat.cards[0], seat.cards[1] = seat.cards[1] + 1, seat.cards[0]
        seat.offer[0] = 0
    assert state.view(0).to_json() == before


@pytest.mark.parametrize("seed", SEEDS)
def test_a_record_replays_to_the_same_scores(seed, tmp_path):
    *_, match = positions(seed)
    path = tmp_path / "game.json"
    path.write_text(format_json(match.record() | {"seed": None}), encoding="utf-8")
    with open_record(path).replay() as replay:
        assert len(list(replay.actions())) == len(match.record()["moves"])
    assert replay.state.score_sheet() == match.state.score_sheet()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_host_that_reuses_its_state_plays_the_same_games(seed):
    loaded = any_map(seed + 100)
    game = loaded.game(max(loaded.player_counts))
    makers = random.Random(seed).choices(quick_bots(loaded), k=game.players)
    runner, bots = loaded.family.runner(game), [make() for make in makers]
    for number in range(3):
        state = runner.play(bots, number)
        runner.observe(state)
    fresh = super(type(runner), runner).play([make() for make in makers], 2)
    assert (state.turns, state.score_sheet()) == (fresh.turns, fresh.score_sheet())
    assert sum(runner.counts()["stations_built"]) == 3 * game.players


@pytest.mark.parametrize("seed", SEEDS[1::2])
def test_no_counter_is_lost_or_made_and_no_secret_one_is_shown(seed):
    for match in positions(seed):
        state, counters = match.state, match.game.rules.counters
        views = [state.view(player) for player in range(match.game.players)]
        shown = [view.to_json() for view in views]
        for number, (name, counter) in enumerate(counters.items()):
            held = [own["players"][own["player"]]["counters"][name] for own in shown]
            on_cities = sum(there.get(name, 0) for there in shown[0]["tokens"].values())
            assert min(*held, state.board.stock[number]) >= 0
            assert sum(held) + on_cities + state.board.stock[number] == supply_of(counter)
            is_hidden = counter.secret and not state.is_over
            if is_hidden and name not in match.game.rules.ending.stocks:
                assert name not in shown[0]["stocks"]
            for rival in range(1, len(views)):
                assert (name in shown[0]["players"][rival]["counters"]) != is_hidden
                assert views[0].board.held(rival, number) == (0 if is_hidden else held[rival])
    for entry in state.score_sheet():
        assert entry["total"] == sum(entry["points"].values())


@pytest.mark.parametrize("seed", SEEDS[1:24:2])
def test_a_copy_plays_on_as_its_original_does(seed):
    for number, match in enumerate(positions(seed)):
        if number % 7 == 0 and not match.state.is_over:
            twins = match.state.copy(), match.state.copy().copy()
            before, action = everything(match.state), match.state.legal_actions()[-1]
            assert everything(twins[0]) == before
            for twin in twins:
                twin.apply(action)
            assert everything(twins[0]) == everything(twins[1])
            assert everything(match.state) == before


def outcomes(seeds):
    return [[*positions(seed)][-1].record() for seed in seeds]


@pytest.mark.skipif(runs_interpreted("routes"), reason="there is no compiled engine to compare")
def test_compiled_and_interpreted_play_agree():
    seeds = list(SEEDS[1::2])
    script = f"import json, {__name__} as t; print(json.dumps(t.outcomes({seeds})))"
    environment = os.environ | {"MAPKIT_INTERPRETED": "1"}
    root = Path(__file__).parents[4]
    played = subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=root)
    assert json.loads(played) == json.loads(json.dumps(outcomes(seeds)))
