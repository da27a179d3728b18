"""What every family promises, tried on every example and ruleset under each of its variants."""

import json
import random

import pytest

from mapkit import IllegalAction
from mapkit.documents import shipped
from mapkit.documents.findings.finding import Fault
from mapkit.documents.json.formatting import format_json
from mapkit.documents.json.source import Source
from mapkit.maps.load import load_map
from mapkit.maps.validation.run import Validation
from mapkit.paper.components import Printer
from mapkit.play.analysis import Analyst
from mapkit.play.game_runner import GameRunner
from mapkit.play.protocols import Bot, Game
from mapkit.play.terminal import Terminal
from mapkit.tasks.record import Match, open_record
from tests.games.fitting_maps import map_for_ruleset

EXAMPLES = [
    pytest.param(load_map, name, variants, id="+".join((name, *variants)))
    for name in shipped.examples()
    for variants in [(), *((variant,) for variant in load_map(name).offered_variants)]
]
RULESETS = [
    pytest.param(map_for_ruleset, name, variants, id="+".join((f"ruleset-{name}", *variants)))
    for name, path in shipped.rulesets().items()
    for variants in [(), *((each,) for each in Validation(Source.read(path)).offered_variants)]
]


@pytest.mark.parametrize("name", shipped.examples())
def test_a_family_has_every_part(name):
    loaded = load_map(name)
    family, players = loaded.family, loaded.player_counts[0]
    game = loaded.game(players)
    assert list(family.check_rules(loaded.rules[players], players)) == []
    for check in (family.check_map, family.check_variant):
        assert all(isinstance(fault, Fault) for fault in check(loaded.map, loaded.rules))
    assert json.loads(json.dumps(family.info(loaded)))
    assert isinstance(family.runner(game), GameRunner)
    for part, protocol in [
        (game, Game),
        (family.terminal(game), Terminal),
        (family.analyst(loaded), Analyst),
        (family.printer(loaded), Printer),
        *((family.bots()[bot](), Bot) for bot in ("planner", "random")),
    ]:
        promised = {each for each in vars(protocol) if not each.startswith("_")}
        assert promised and promised <= set(dir(part))


def seen(state, players):
    return json.dumps([state.view(player).to_json() for player in range(players)])


@pytest.mark.parametrize(("load", "name", "variants"), EXAMPLES + RULESETS)
def test_a_game_keeps_the_protocol_to_its_end_and_replays(load, name, variants, tmp_path):
    loaded, rng = load(name, variants), random.Random(1)
    players = max(loaded.player_counts)
    match = Match(loaded, [f"P{seat}" for seat in range(players)], 5)
    state, terminal = match.state, loaded.family.terminal(match.game)
    bots = [loaded.family.bots()["planner" if seat else "random"]() for seat in range(players)]
    for seat, bot in enumerate(bots):
        bot.start(seat)
    for absent in (-1, -players, players, players + 100):
        with pytest.raises(IndexError, match=f"the players are 0 to {players - 1}, not {absent}"):
            state.view(absent)
    while not state.is_over:
        view = state.view(state.current_player)
        action = bots[view.player].choose(view)
        if rng.random() < 0.05:
            legal, before = state.legal_actions(), seen(state, players)
            assert action in legal == view.legal_actions()
            assert state.view((view.player + 1) % players).legal_actions() == []
            assert state.parse_action(view.action_name(action)) == action
            assert terminal.show(view, match.names) and terminal.announce(view, action)
            state.copy().apply(rng.choice(legal))
            for illegal in (-1, max(legal) + 10**6, 2**70):
                with pytest.raises(IllegalAction):
                    state.apply(illegal)
            assert seen(state, players) == before
        match.apply(action)
    assert state.legal_actions() == []
    assert [entry["total"] for entry in state.score_sheet()] == state.scores()
    assert all(state.scores()[winner] == max(state.scores()) for winner in state.winners())
    path = tmp_path / "game.json"
    path.write_text(format_json(match.record()), encoding="utf-8")
    with open_record(path).replay() as replay:
        for _ in replay.actions():
            pass
    assert seen(replay.state, players) == seen(state, players)


@pytest.mark.parametrize("name", shipped.examples())
def test_every_example_passes_strict_validation(mapkit, name):
    result = mapkit("validate", "--strict", name)
    assert result.exit_code == 0, result.output
