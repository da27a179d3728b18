import gc
import json
from collections import Counter
from functools import cache
from random import Random

import pytest

from mapkit.games.tiles.engine.state import TileState
from mapkit.play.chance import Bag, Chance
from mapkit.play.protocols import IllegalAction
from mapkit.tasks.record import Match, open_record
from tests.games.tiles.generated import valid_town

SEEDS = range(40)
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
SIDES = {"N": "top", "E": "right", "S": "bottom", "W": "left"}
FACING = dict(zip("NESW", "SWNE", strict=True))


@cache
def played(seed):
    """A planner's game with a random action now and then: the match, and each of its states."""
    loaded, random = valid_town(seed), Random(seed)
    match = Match(loaded, ["bot"] * loaded.player_counts[0], seed)
    bots = [loaded.family.bots()["planner"]() for _ in match.names]
    state, states = match.state, []
    while not state.is_over:
        assert len(states) < 5_000
        states.append(state.copy())
        view = state.view(state.current_player)
        is_random = random.random() < (0.4 if view.player in view.table.trams else 0.1)
        match.apply(
            random.choice(view.legal_actions()) if is_random else bots[view.player].choose(view)
        )
    return match, [*states, state]


def sample(seed):
    return played(seed)[1][seed % 5 :: 5]


def everything(state):
    views = [state.view(seat).to_json() for seat in range(state.game.players)]
    return views, state.turns, sorted(state.pile.contents())


def test_the_generated_games_reach_every_kind_of_action_and_ending():
    matches = [played(seed)[0] for seed in SEEDS]
    verbs = {move["action"].split()[0] for match in matches for move in match.record()["moves"]}
    assert verbs == {
        "place",
        "exchange",
        "pass",
        "draw",
        "take",
        "start",
        "roll",
        "use",
        "drive",
        "stop",
    }
    assert {bool(match.state.winners()) for match in matches} == {True, False}


@pytest.mark.parametrize("seed", SEEDS)
def test_tiles_and_signs_are_conserved(seed):
    for state in played(seed)[1]:
        game, shown = state.game, state.view(0).to_json()
        tiles = Counter(tile["tile"] for tile in shown["board"].values())
        tiles.update(shown["leftovers"] + shown["set_aside"])
        tiles.update(game.tiles.names[kind] for kind in state.pile.contents())
        for hand in state.table.hands.values():
            tiles.update(dict(zip(game.tiles.names, hand, strict=True)))
        expected = Counter({name: tile.pile for name, tile in game.rules.tiles.items()})
        expected.update({name: n * game.players for name, n in game.rules.hand.start.items()})
        assert tiles == expected
        assert shown["pile"] == state.pile.size
        signs = [letter for tile in shown["board"].values() for letter in tile["signs"]]
        assert len(signs) == len(set(signs))


def breaks_a_to_e(town, board):
    """The placement rules, read straight from rows and columns."""
    ends = {
        tuple(map(int, place.split(","))): set("".join(tile["tracks"]))
        for place, tile in board.items()
    }
    houses = {(building.row, building.column) for building in town.buildings}
    mouths = {(t.side, t.at + k) for line in town.lines for t in line.terminals for k in (0, 1)}
    for (row, column), own in ends.items():
        for edge, (down, across) in STEPS.items():
            other = (row + down, column + across)
            if not (1 <= other[0] <= town.board.rows and 1 <= other[1] <= town.board.columns):
                wanted = (SIDES[edge], row if across else column) in mouths
            elif other in houses or other in ends:
                wanted = FACING[edge] in ends.get(other, ())
            else:
                continue
            if (edge in own) != wanted:
                return True
    return bool(houses & set(ends))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_board_always_keeps_rules_a_to_e_and_no_fitting_tile_is_refused(seed):
    states = played(seed)[1]
    town = states[0].game.town
    assert not any(breaks_a_to_e(town, state.view(0).to_json()["board"]) for state in states)
    state = states[len(states) // 4]
    shown, game = state.view(0).to_json(), state.game
    if shown["phase"] == "lay":
        fitting = {
            f"place {name} at {place}"
            for name in (game.tiles.name(p) for p in game.tiles.pieces if state.table.hand[p.kind])
            for place in set(game.grid.names[: game.grid.squares]) - set(shown["board"])
            if not breaks_a_to_e(
                town, shown["board"] | {place: {"tracks": name.split()[1].split("+")}}
            )
        }
        names = map(state.action_name, state.legal_actions())
        assert {name for name in names if name.startswith("place")} == fitting


@pytest.mark.parametrize("seed", SEEDS)
def test_every_legal_action_applies_and_any_other_changes_nothing(seed):
    random = Random(seed)
    for state in sample(seed):
        before, legal = everything(state), state.legal_actions()
        assert bool(legal) != state.is_over
        for action in random.sample(legal, min(len(legal), 8)):
            assert state.parse_action(state.action_name(action)) == action
            state.copy().apply(action)
        near = [action + 11 * random.randint(-3, 3) for action in legal[-20:]]
        for action in {-1, 10**12, *range(25), *near, *random.sample(range(10**6), 10)} - {*legal}:
            with pytest.raises(IllegalAction):
                state.apply(action)
        assert everything(state) == before


@pytest.mark.parametrize("seed", SEEDS)
def test_a_view_does_not_depend_on_anything_secret(seed):
    for state in sample(seed):
        if state.is_over:
            continue
        twin = state.copy()
        for seat in set(range(1, state.game.players)) - set(state.table.trams):
            twin.table.errands[seat] = state.table.errands[0]
            if not state.game.rules.hand.face_up:
                twin.table.hands[seat].reverse()
        ours, theirs = vars(state.view(0).table), vars(twin.view(0).table)
        assert {**ours, "board": None} == {**theirs, "board": None}
        assert state.view(0).to_json() == twin.view(0).to_json()
        assert bool(state.view(0).legal_actions()) == (state.current_player == 0)


def test_a_view_holds_no_reference_to_the_state_the_pile_or_the_generator():
    state = played(0)[1][3]
    waiting, reached = [state.view(0)], {}
    while waiting:
        thing = waiting.pop()
        if id(thing) not in reached and not isinstance(thing, type) and not callable(thing):
            reached[id(thing)] = thing
            waiting += gc.get_referents(thing)
    assert not {id(state.table), id(state.table.board), id(state.table.hands[0])} & set(reached)
    hidden = [thing for thing in reached.values() if isinstance(thing, TileState | Chance | Bag)]
    assert hidden == [state.game.die]


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_a_copy_plays_on_to_the_same_end(seed):
    match, states = played(seed)
    middle = len(states) // 2
    twin = states[middle].copy()
    for move in match.record()["moves"][middle:]:
        twin.apply(twin.parse_action(move["action"]))
    assert everything(twin) == everything(match.state)


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_a_record_replays_to_the_same_end(seed, tmp_path):
    match, _ = played(seed)
    (tmp_path / "game.json").write_text(json.dumps(match.record()), encoding="utf-8")
    with open_record(tmp_path / "game.json").replay() as replay:
        assert len(list(replay.actions())) == len(match.record()["moves"])
    assert everything(replay.state) == everything(match.state)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("pick", [0, -1])
def test_a_game_ends_even_when_every_driver_always_makes_the_same_choice(seed, pick):
    states = played(seed)[1]
    state = next((state for state in states if state.table.trams), states[0]).copy()
    for _ in range(5_000):
        if not state.is_over:
            state.apply(state.legal_actions()[pick])
    assert state.is_over
