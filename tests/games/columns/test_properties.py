"""What holds in every game, on generated components and rules."""

import random
from collections import Counter
from functools import cache

import pytest

from mapkit.documents.errors import InvalidFile
from mapkit.games.columns.checks.trams import most_money
from mapkit.games.columns.engine.actions import INCOME, action_of, parts_of
from mapkit.games.columns.engine.pieces import NONE
from mapkit.games.columns.family import FAMILY
from mapkit.maps.load import load_source
from mapkit.play.chance import Chance
from mapkit.play.protocols import IllegalAction
from tests.games.columns.support import every_card, load, random_data, snapshot, source_of


@cache
def games():
    found = [load().game(2)]
    for seed in range(120):
        try:
            loaded = load_source(source_of(random_data(seed)))
        except InvalidFile:
            continue
        found.append(loaded.game(loaded.player_counts[0]))
    assert len(found) > 60
    return found


def positions(game, seed):
    """Each position of a game between planners and random bots, up to its end."""
    roster = FAMILY.bots()
    bots = [roster[("planner", "random")[(seat + seed) % 2]]() for seat in range(game.players)]
    for bot in bots:
        bot.start(seed)
    state = game.start(Chance(seed))
    while not state.is_over:
        yield state
        state.apply(bots[state.current_player].choose(state.view(state.current_player)))
    yield state


def sampled_positions(one_in):
    dice = random.Random(one_in)
    for seed, game in enumerate(games()):
        yield from (state for state in positions(game, seed) if dice.randrange(one_in) == 0)


def test_every_game_ends_within_the_turns_that_its_passengers_allow():
    endings = Counter()
    for seed, game in enumerate(games()):
        rules = game.rules
        passengers = (rules.ending.scorings + len(game.color_names)) * rules.passengers.row
        for state in positions(game, seed):
            assert state.turns <= (passengers + 1) * game.players
        assert state.out_of_cards or len(state.scorings) == rules.ending.scorings
        assert state.winners()
        assert not state.legal_actions()
        endings[state.out_of_cards] += 1
    assert min(endings[True], endings[False]) > 5


def test_cards_trams_and_points_are_conserved():
    for state in sampled_positions(3):
        game = state.game
        assert every_card(state) == Counter(game.deck)
        assert state.money == [purse.size for purse in state.piles.purses]
        bought = [column.tram for own in state.columns for column in own if column.tram != NONE]
        assert sorted([*bought, *state.supply, *state.tram_stack]) == sorted(game.tram_stack)
        assert state.scores() == [sum(column.earned for column in own) for own in state.columns]


def test_every_legal_action_applies_to_a_copy_alone_and_has_a_name_that_reads_back():
    for state in sampled_positions(15):
        before = snapshot(state)
        assert state.view(state.current_player).legal_actions() == state.legal_actions()
        for action in state.legal_actions():
            assert state.parse_action(state.action_name(action)) == action
            twin = state.copy()
            twin.apply(action)
            assert snapshot(twin) != before
        assert snapshot(state) == before


def test_any_other_action_is_refused_and_changes_nothing():
    dice = random.Random(1)
    for state in sampled_positions(25):
        before, pieces = snapshot(state), [*state.hand, 0, 1, state.game.conductor + 1]
        near = {
            action_of(step, piece, at) for step in range(8) for piece in pieces for at in range(4)
        }
        far = {dice.randint(-(2**40), 2**40) for _ in range(10)} | {-1}
        for action in (near | far) - set(state.legal_actions()):
            with pytest.raises(IllegalAction):
                state.apply(action)
        assert snapshot(state) == before


def test_a_copy_plays_on_as_its_original_does():
    state = games()[0].start(Chance(3))
    twin, dice = state.copy(), random.Random(3)
    while not state.is_over:
        action = dice.choice(state.legal_actions())
        state.apply(action)
        twin.apply(action)
    assert snapshot(twin) == snapshot(state)


def test_a_view_is_the_same_however_the_hidden_cards_lie_its_owners_money_included():
    dice = random.Random(2)
    for state in sampled_positions(10):
        player, twin = dice.randrange(state.game.players), state.copy()
        bags = [twin.piles.draw_pile, twin.piles.discards, *twin.piles.purses]
        hands = [hand for seat, hand in enumerate(twin.hands) if seat != player]
        hidden = [card for place in (*(bag.contents() for bag in bags), *hands) for card in place]
        dice.shuffle(hidden)
        for bag in bags:
            for place in range(bag.size):
                bag.items[place] = hidden.pop()
        for hand in hands:
            hand[:] = [hidden.pop() for _ in hand]
        assert twin.view(player) == state.view(player)
        assert twin.view(player).to_json() == state.view(player).to_json()
        assert twin.view(player).legal_actions() == state.view(player).legal_actions()


def test_a_view_is_a_snapshot_that_holds_nothing_of_the_state():
    def is_frozen(value):
        return all(map(is_frozen, value)) if isinstance(value, tuple) else isinstance(value, int)

    for state in sampled_positions(50):
        game, *rest = state.view(0)
        assert game is state.game
        assert is_frozen(tuple(rest))


def test_no_miser_can_pay_more_than_the_validator_allows():
    for seed, game in enumerate(games()):
        state, most = game.start(Chance(seed)), most_money(game.map, game.rules, game.players)
        miser = seed % game.players
        while not state.is_over:
            steps = {parts_of(action)[0]: action for action in state.legal_actions()}
            if state.current_player == miser and INCOME in steps:
                # One card of the hand has to open the column.
                assert state.money[miser] + len(state.hand) - 1 <= most
                state.apply(steps[INCOME])
            else:
                state.apply(steps[max(steps)])
