import json
from pathlib import Path

import pytest

FROZEN = sorted((Path(__file__).parent.parent / "records").glob("*.json"))


@pytest.fixture
def record(mapkit):
    mapkit("new", "mine")
    played = mapkit(
        "play", "mine", "--players", "planner,random", "--seed", 4, "--record", "g.json"
    )
    assert played.exit_code == 0, played.output
    return json.loads(Path("g.json").read_text(encoding="utf-8"))


def test_the_same_seed_plays_the_same_game(mapkit):
    games = [
        mapkit("play", "starter", "--players", "planner,random", "--seed", s) for s in (1, 1, 2)
    ]
    assert games[0].stdout == games[1].stdout != games[2].stdout


def test_a_person_can_play_to_the_end(mapkit):
    result = mapkit("play", "starter", "--seed", 1, input="nonsense\n" + "move 1\n" * 500)
    assert result.exit_code == 0
    assert "No: " in result.stdout
    assert result.stdout.endswith("Player 2 (planner) wins.\n")


@pytest.mark.parametrize(("typed", "exit_code"), [("keep all\nquit\n", 0), ("keep all\n", 1)])
def test_a_game_that_is_left_is_still_recorded(mapkit, typed, exit_code):
    assert mapkit("play", "starter", "--record", "g.json", input=typed).exit_code == exit_code
    replayed = mapkit("replay", "g.json")
    assert "Player 1 (human): keep" in replayed.stdout
    assert replayed.stdout.endswith("left unfinished.\n")


@pytest.mark.parametrize("choice", ["1 3", "1,3", "all"])
def test_tickets_are_kept_by_their_numbers_alone(mapkit, choice):
    def kept(typed):
        mapkit("play", "starter", "--seed", "1", "--record", "g.json", input=f"{typed}\nquit\n")
        return mapkit("replay", "g.json").stdout

    assert "Player 1 (human): keep" in kept(choice)
    assert kept(choice) == kept(f"keep {choice}")


@pytest.mark.parametrize(
    ("players", "message"), [("planner", "not 1"), ("planer,human", 'did you mean "planner"')]
)
def test_wrong_seats_are_refused(mapkit, players, message):
    result = mapkit("play", "starter", "--players", players)
    assert (result.exit_code, message in result.stderr) == (1, True)


def test_a_record_never_replaces_the_map(mapkit):
    mapkit("new", "mine")
    assert mapkit("play", "mine", "--record", "mine/map.json").exit_code == 1
    assert mapkit("validate", "mine").exit_code == 0


def test_a_record_replays_without_its_map_or_its_seed(mapkit, record):
    Path("mine/map.json").unlink()
    Path("g.json").write_text(json.dumps(record | {"seed": 99}))
    result = mapkit("replay", "g.json")
    assert result.exit_code == 0
    assert result.stdout.splitlines()[-2].split() == ["total", *map(str, record["scores"])]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda r: r["scores"].reverse(), "the moves give the scores"),
        (lambda r: r["moves"].pop(), "the game is not over"),
        (lambda r: r["moves"].append(r["moves"][-1]), "over before this move"),
        (lambda r: r["moves"][2].update(action="pass"), "not among the legal actions"),
        (lambda r: r["moves"][0].update(player=1), "player 0's"),
        (lambda r: r["setup"].pop(), "outcome is missing"),
        (lambda r: r["setup"].append("red"), "nothing is left to chance"),
        (lambda r: r["setup"].insert(0, "mauve"), "cannot come up"),
        (lambda r: r["map"]["cities"].pop(), "no city is named"),
        (lambda r: r["rules"].pop("trains"), "trains"),
        (lambda r: r["players"].extend("abcd"), "players"),
        (lambda r: r.update(record="chess"), "no game is named"),
        (lambda r: r.update(format=2), "newer mapkit"),
        (lambda r: r.pop("record"), "not a game record"),
    ],
)
def test_a_spoilt_record_is_refused_with_the_cause(mapkit, record, spoil, message):
    spoil(record)
    Path("g.json").write_text(json.dumps(record))
    result = mapkit("replay", "g.json")
    assert result.exit_code == 1
    assert message in result.stderr


def test_each_family_has_a_frozen_record():
    families = {json.loads(path.read_bytes())["record"] for path in FROZEN}
    assert families == {"routes", "tiles", "columns"}


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.name)
def test_a_record_from_a_release_still_replays(mapkit, path):
    result = mapkit("replay", path)
    assert result.exit_code == 0, result.stderr
    assert "total" in result.stdout
