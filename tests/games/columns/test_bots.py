import random

from mapkit.games.columns.analysis.runner import ColumnRunner
from mapkit.games.columns.bots.planner import Planner
from mapkit.maps.simulate import simulate
from mapkit.play.chance import Chance
from mapkit.play.game_runner import GameRunner
from tests.games.columns.support import load, play, position, snapshot

LAST_SCORING = {"ending": {"scorings": 1}}


def planned_turn(state):
    bot, names, player = Planner(), [], state.current_player
    while not state.is_over and state.current_player == player:
        action = bot.choose(state.view(player))
        names.append(state.action_name(action))
        state.apply(action)
    return names


def test_the_planner_wins_nine_games_in_ten_against_random():
    result = simulate(load(), 2, games=60, bots=("planner", "random"), jobs=1).to_json()
    assert {bot["name"]: bot["win_rate"] for bot in result["bots"]}["planner"] >= 0.9


def test_the_planner_opens_with_its_low_run_and_buys_a_tram_for_it():
    state = position("red 1, red 2, red 3, blue 9, green 10, yellow 8", step_one=True)
    planned_turn(state)
    assert state.view(0).to_json()["players"][0]["columns"][0] == {
        "cards": ["red 1", "red 2", "red 3"],
        "tram": "horse",
    }


def test_the_planner_puts_a_high_card_where_it_skips_the_fewest_numbers():
    state = position("red 9", columns=["steam: red 1", "steam: red 7"], money=0)
    assert planned_turn(state) == ["station red 9 in column 2", "end turn"]


def test_the_planner_banks_a_card_that_would_cost_a_young_column_its_future():
    state = position("red 9", columns=["horse: red 1, red 2, conductor, conductor"], money=0)
    assert planned_turn(state) == ["income red 9", "end turn"]


def test_the_planner_spends_a_conductor_on_an_extra_tour():
    seven = "steam: red 1, red 2, red 3, red 4, red 5, red 6, red 10"
    state = position("conductor", columns=["steam: blue 1", seven])
    assert planned_turn(state)[0] == "station conductor in column 2"


def test_the_planner_scores_its_own_colour_and_not_its_rivals():
    columns = {"columns": ["steam: red 8, red 10"], "theirs": ["steam: blue 8, blue 10"]}
    state = position("blue 5, red 5", rows={"red": 3, "blue": 3}, step_one=True, **columns)
    planned_turn(state)
    assert state.scores() == [15, 0]


def test_the_planner_ends_the_game_with_two_passengers_when_that_wins():
    hand = "blue 1, red 1, red 2"
    state = position(
        hand, columns=["horse: red 10"], rows={"red": 2}, rules=LAST_SCORING, step_one=True
    )
    planned_turn(state)
    assert (state.is_over, state.winners()) == (True, [0])


def test_the_planner_does_not_end_a_game_that_it_would_lose():
    hand = "blue 1, red 1"
    state = position(
        hand, columns=["horse: red 10"], rows={"red": 3}, rules=LAST_SCORING, step_one=True
    )
    state.totals[1] = 7
    planned_turn(state)
    assert not state.is_over


def test_the_planner_buys_for_a_column_that_someone_else_opened():
    state = play(position("red 1, red 2"), "station red 1 in a new column", "income red 2")
    assert planned_turn(state) == ["buy horse for column 1", "end turn"]


def test_the_planner_stays_legal_when_its_advice_is_not_taken():
    dice, bot, game = random.Random(0), Planner(), load().game(2)
    for seed in range(8):
        state = game.start(Chance(seed))
        while not state.is_over:
            advice, actions = bot.choose(state.view(state.current_player)), state.legal_actions()
            assert advice in actions
            state.apply(advice if dice.random() < 0.6 else dice.choice(actions))


def test_whole_plans_give_the_same_games_as_one_choice_at_a_time():
    game, bots = load().game(2), [Planner(), Planner()]
    for seed in range(10):
        assert snapshot(ColumnRunner(game).play(bots, seed)) == snapshot(
            GameRunner(game).play(bots, seed)
        )
