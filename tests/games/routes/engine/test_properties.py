"""What holds in every game, on generated maps and rules."""

import gc
import json
import random
from collections import Counter

import pytest

from mapkit import IllegalAction
from mapkit.documents.json.formatting import format_json
from mapkit.games.routes.engine.board import Seat
from mapkit.games.routes.engine.codes import Action
from mapkit.play.chance import Bag, Chance
from mapkit.tasks.record import Match, open_record
from tests.games.routes.generated import valid_map

SEEDS = range(30)


def positions(seed):
    """Each position of one game, between bots and players who pick any legal action."""
    rng, loaded = random.Random(seed), valid_map(seed)
    players = rng.choice(loaded.player_counts)
    match = Match(loaded, [f"P{seat}" for seat in range(players)], seed)
    makers = [None, None, *loaded.family.bots().values()]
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
        names, table = state.cards.deck.names, views[0]
        piles = state.cards.deck.contents(), state.cards.discards.contents()
        cards = Counter(names[card] for pile in piles for card in pile)
        cards.update(filter(None, table["face_up"]))
        cards.update(table["payment"]["laid"] if table["payment"] else {})
        tickets = [t for p in state.tickets.piles for t in p.shuffled.contents() + p.rejects()]
        for player, (view, shown) in enumerate(zip(views, table["players"], strict=True)):
            cards.update(view["hand"])
            tickets += [entry["ticket"] for entry in view["tickets"] + view["offer"]]
            laid = sum(
                r.length for r, o in zip(map.routes, table["owners"], strict=True) if o == player
            )
            assert 0 <= shown["trains"] == rules.trains - laid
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
            view.paying(*Action(*(rng.randrange(n) for n in (11, 9, 3, 4, 3)))) for _ in range(30)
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
    loaded = valid_map(seed + 100)
    game = loaded.game(max(loaded.player_counts))
    makers = random.Random(seed).choices(list(loaded.family.bots().values()), k=game.players)
    runner, bots = loaded.family.runner(game), [make() for make in makers]
    for number in range(3):
        state = runner.play(bots, number)
        runner.observe(state)
    fresh = super(type(runner), runner).play([make() for make in makers], 2)
    assert (state.turns, state.score_sheet()) == (fresh.turns, fresh.score_sheet())
    assert sum(runner.counts()["stations_built"]) == 3 * game.players
