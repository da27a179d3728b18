import json
import zipfile
from io import BytesIO

import pytest

ANN, BO, BOT = {"name": "Ann"}, {"name": "Bo"}, {"name": "Bot", "bot": "planner"}


@pytest.fixture(autouse=True)
def one_seed(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 987_654_321)


def play(studio, game, *kinds):
    """Take the first legal action of the first of these kinds that has one."""
    actions = game["own"]["actions"]
    action = next((a for kind in kinds for a in actions if a["kind"] == kind), actions[0])
    return studio.call("move", moment=game["moment"], action=action["action"])


def test_the_page_learns_nothing_of_another_players_secrets(studio):
    game = play(studio, studio.call("start_game", seats=[ANN, BOT]))
    assert "987654321" not in json.dumps(game)
    state = studio.server.session.screen().session.match.state
    assert game["own"]["hand"] == state.view(0).to_json()["hand"]
    theirs = state.seats[1]
    for card in range(len(theirs.cards)):
        theirs.cards[card] = 9
    for place in range(theirs.ticket_count):
        theirs.tickets[place] = 0
    assert studio.call("game") == game


def test_nobodys_cards_are_sent_while_the_screen_changes_hands(studio):
    game = studio.call("start_game", seats=[ANN, BO])
    assert game["own"] is None
    assert studio.refusal("move", moment=game["moment"], action=0)
    game = studio.call("hand_over", moment=game["moment"])
    assert studio.refusal("hand_over", moment=game["moment"])
    game = play(studio, game)
    assert (game["own"]["player"], game["own"]["actions"]) == (0, [])
    game = studio.call("hand_over", moment=game["moment"])
    assert game["own"] is None
    assert studio.call("game") == game
    assert studio.call("hand_over", moment=game["moment"])["own"]["player"] == 1


def test_a_move_that_is_illegal_or_sent_twice_changes_nothing(studio):
    first = studio.call("start_game", seats=[ANN, BOT])
    assert studio.refusal("move", moment=first["moment"], action=2**70)
    second = play(studio, first)
    assert studio.post("move", moment=first["moment"], action=0).status_code == 409
    assert studio.call("game") == second


def test_a_game_outlasts_edits_to_the_map_and_its_record_replays(studio, mapkit, tmp_path):
    game = studio.call("start_game", seats=[ANN, BOT])
    studio.edit("delete_city", index=0)
    assert len(studio.call("game_art")["board"]["cities"]) == 5
    while not game["result"]:
        game = play(studio, game, "pay", "claim", "draw")
    assert any("turns over" in line["text"] for line in game["log"])
    record = studio.call("record")["text"]
    assert json.loads(record)["scores"] == [score["total"] for score in game["result"]["sheet"]]
    (tmp_path / "game.json").write_text(record, encoding="utf-8")
    assert game["result"]["verdict"] in mapkit("replay", "game.json").stdout


def test_a_game_needs_a_person_and_a_map_without_errors(studio):
    assert "person" in studio.refusal("start_game", seats=[BOT, BOT | {"name": "Other"}])
    assert "players" in studio.refusal("start_game", seats=[ANN])
    studio.edit("set", path=["routes", 0])
    assert "North Line" in studio.refusal("start_game", seats=[ANN, BOT])


def test_a_move_whose_answer_was_lost_can_be_sent_again_and_counts_once(studio):
    first = studio.call("start_game", seats=[ANN, BOT])
    second = play(studio, first)
    move = {"moment": first["moment"], "action": first["own"]["actions"][0]["action"]}
    assert studio.call("move", **move, again=True) == second
    assert studio.post("move", **move).status_code == 409
    assert studio.post("move", moment=first["moment"], action=0, again=True).status_code == 409


def test_an_old_tab_can_neither_end_nor_replace_a_newer_game(studio):
    old = studio.call("start_game", seats=[ANN, BOT], replacing="")
    studio.call("end_game", game=old["id"])
    new = studio.call("start_game", seats=[BO, BOT], replacing="")
    assert studio.post("end_game", game=old["id"]).status_code == 409
    assert studio.post("start_game", seats=[ANN, BOT], replacing="").status_code == 409
    assert studio.call("game") == new


def test_a_game_outlasts_a_restart_on_the_draft_that_it_began_with(studio, start, file):
    game = play(studio, play(studio, studio.call("start_game", seats=[ANN, BOT])))
    studio.edit("delete_city", index=0)
    again = start(file)
    assert again.call("game") == game
    assert len(again.call("game_art")["board"]["cities"]) == 5
    again.call("end_game")
    assert start(file).call("game") is None


def test_no_request_has_a_bot_imported(studio):
    seats = [ANN, {"name": "Code", "bot": "os:system"}]
    assert "built-in" in studio.refusal("start_game", seats=seats)


def test_the_web_game_is_among_the_downloads(studio):
    names = zipfile.ZipFile(BytesIO(studio.download("web").content)).namelist()
    assert {"index.html", "engine.zip", "art.json"} <= {name.partition("/")[2] for name in names}
