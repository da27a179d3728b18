import json

import pytest

from mapkit.documents.errors import MapkitError
from mapkit.maps.load import load_map
from mapkit.tasks.web_game.page_data import art_of
from mapkit.tasks.web_game.session import GameSession, Seat
from tests.tasks.web_game.support import ANN, BO, BOT, begun, every_rule, played_out, written


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return written(tmp_path_factory.mktemp("map"))


@pytest.fixture(scope="module")
def games(file):
    """Finished games, each with what every seat and an onlooker saw after each move."""
    found = []
    for seed in range(8):
        session = begun(file, (ANN, BO, BOT), seed)
        seen = [{v: session.seen_by(v) for v in (0, 1, None)} for _ in played_out(session, seed)]
        found.append((session, seen))
    return found


def play(session, kind, **facts):
    mover = session.match.state.current_player
    actions = session.seen_by(mover)["own"]["actions"]
    action = next(a for a in actions if a["kind"] == kind and facts.items() <= a.items())
    session.move(mover, session.moment, action["action"])


def test_secret_counters_are_in_no_other_players_view_or_log(games):
    told = 0
    for views in (views for _, seen in games for views in seen[:-1]):
        for viewer, view in views.items():
            for table in (view["table"], *(frame["table"] for frame in view["frames"])):
                assert not {"oak", "yew"} & {n for p in table["players"] for n in p["counters"]}
                assert not {"oak", "yew"} & set(table["stocks"])
            about_shares = [line for line in view["log"] if " shares" in line["text"]]
            assert {line["player"] for line in about_shares} <= {viewer}
            told += len(about_shares)
        assert views[0]["table"] == views[1]["table"] == views[None]["table"]
    assert told


def test_another_players_secrets_change_nothing_that_is_sent(file):
    session = begun(file, (ANN, BO))
    state, twin = session.match.state, begun(file, (ANN, BO))
    oak = state.tables.ids.counter_names.index("oak")
    twin.id = session.id
    twin.match.state.board.gain(0, oak, 2)
    twin.match.state.seats[0].cards[0] += 3
    for each in (session, twin):
        play(each, "keep")
    for viewer in (1, None):
        ours, theirs = session.seen_by(viewer), twin.seen_by(viewer)
        assert ours == theirs
    assert twin.seen_by(0)["own"]["counters"]["oak"] == 2


def test_the_seed_is_told_only_at_the_end(games):
    _, seen = games[3]
    assert {views[0]["seed"] for views in seen[:-1]} == {None}
    assert seen[-1][0]["seed"] == "3"


def test_every_line_of_an_account_has_points_and_they_add_up(games):
    for session, _ in games:
        result = session.seen_by(0)["result"]
        assert [sum(line["points"] for line in a) for a in result["accounts"]] == [
            sum(score["points"][source["key"]] for source in result["sources"])
            for score in result["sheet"]
        ]
        assert [sum(line["points"] for line in a) for a in result["accounts"]] == (
            session.match.state.scores()
        )


def test_no_line_or_standing_is_for_a_bonus_that_the_map_lacks(tmp_path):
    awards = {"longest_path": None, "marked_cities": 2, "districts": True}
    data = every_rule(awards=awards) | {"districts": []}
    del data["cities"][-1]["marked"]
    session = begun(written(tmp_path, data))
    list(played_out(session))
    result = session.seen_by(0)["result"]
    titles = {line["title"] for lines in (result["sources"], *result["accounts"]) for line in lines}
    assert "Savings" in titles
    assert not titles & {"Longest path", "Marked cities", "Districts", "Most tickets"}


def test_the_log_tells_of_every_kind_of_rule(games):
    lines = {line["text"] for _, seen in games for line in seen[-1][0]["log"]}
    expected = [
        "is first to complete South Line: +6",
        "completes Midlands: +3 at the end",
        "is now at 1 in Marked cities",
        "takes the lead in Longest path, with 2",
        "pays 2 × Coins",
        "gets 1 × Red passengers",
        "scores +2 for Snow",
        "draws 1 card",
        "opens it for everyone's tickets",
        "chooses among what is on offer",
        "starts the last round: everyone has one more turn",
    ]
    assert [text for text in expected if text not in lines] == []


def test_a_toll_paid_to_a_rival_and_a_race_won_are_logged(tmp_path):
    session = begun(written(tmp_path, every_rule(cards={"hand": 30})), (ANN, BO))
    play(session, "keep")
    play(session, "keep")
    for track in (0, 1, 2):
        play(session, "claim", track=track)
        while session.seen_by(None)["table"]["phase"] == "choose":
            play(session, "choose")
    view = session.seen_by(None)
    lines = [(line["player"], line["text"]) for line in view["log"]]
    paid = lines.index((1, "pays 2 × Coins"))
    assert (0, "gets 2 × Coins") in lines[paid:]
    assert (0, "is first to complete Across: +7") in lines
    assert view["table"]["players"][0]["points"] == 2 + 2 + 7


def test_a_station_counts_towards_a_ticket(tmp_path):
    cards = {"hand": 30}
    data = every_rule(cards=cards, trains=12)
    data["tickets"] = [{"from": "Fir", "to": "Birch", "points": n} for n in range(4, 10)]
    session = begun(written(tmp_path, data), (ANN, BO))

    def ticket():
        found = session.seen_by(0)["own"]["tickets"][0]
        return found["completed"], found["trains"], found["by_station"]

    play(session, "keep")
    play(session, "keep")
    play(session, "station", city="Fir")
    assert ticket() == (False, 4, False)
    play(session, "claim", track=8)
    assert ticket() == (False, 2, False)
    play(session, "claim", track=6)
    assert ticket() == (True, 0, True)


def test_a_resumed_game_goes_on_as_it_would_have(file):
    seats = (Seat(name="Dice", bot="random"), ANN, BOT)
    whole, broken = begun(file, seats, 5), begun(file, seats, 5)
    for _ in played_out(whole):
        broken = GameSession.resume(broken.match.loaded, json.loads(json.dumps(broken.saved())))
        state = broken.match.state
        name = whole.saved()["moves"][len(broken.saved()["moves"])]
        broken.move(1, broken.moment, state.parse_action(name))
    assert broken.match.record() == whole.match.record()


def test_the_same_seed_gives_the_same_game_as_at_the_terminal(file, mapkit, tmp_path):
    session = begun(file, (ANN, BOT), 12)
    while not session.match.state.is_over:
        session.move(0, session.moment, session.match.state.legal_actions()[0])
    mapkit("play", file, "--seed", 12, "--record", "game.json", input="move 1\n" * 400)
    typed = json.loads((tmp_path / "game.json").read_bytes())
    assert typed["moves"] == json.loads(session.record())["moves"]


@pytest.mark.parametrize("opinion", [{"rating": 0}, {"rating": 6}, {"comment": "x" * 4001}])
def test_an_opinion_has_limits(games, opinion):
    with pytest.raises(MapkitError):
        games[0][0].record(0, **opinion)


def test_every_rule_has_its_explanation(file):
    explained = art_of(load_map(str(file)))["explanations"][2]
    awards = {award["title"]: award for award in explained["awards"]}
    for each in (*explained["counters"].values(), *explained["claim_rules"].values()):
        assert each["text"]
    assert "−3 for 1" in awards["Problem tickets"]["text"]
    assert "−3 for 1 and +5 for 2 or more" in explained["topics"]["problem_scores"]
    assert "Birch and Elm: 3 points" in awards["Midlands"]["text"]
    assert awards["Across"]["cities"] == ["Ash", "Cedar"]
    assert awards["South Line"]["tracks"] == [8, 9]
    assert [effect["text"] for effect in explained["tracks"][5]["effects"]] == [
        "takes 1 more card",
        "+2 points",
        "draw 1 card",
    ]
