import json

import pytest

from tests.tasks.web_game.support import ANN, BO, BOT, begun, every_rule, played_out, written

POSITION = {
    "players": [
        {"name": "Red", "routes": [["Elm", "Fir"], ["Dale", "Fir"]], "tickets": [["Ash", "Fir"]]},
        {"name": "Blue", "routes": [["Elm", "Ash"]], "tickets": [["Ash", "Cedar"]]},
    ],
    "bonus_lines": {"South Line": ["Red"]},
}


@pytest.fixture
def results(mapkit, tmp_path):
    written(tmp_path, plain_map())

    def run(*arguments):
        return mapkit("results", "map.json", *arguments, "--games", 30, "--jobs", 1)

    return run


def plain_map():
    data = every_rule(counters={}, on_claim={}, scoring={})
    for entry in (*data["routes"], *data["cities"]):
        for key in ("offers", "amount", "tokens"):
            entry.pop(key, None)
    return data


def finished(folder, seats=(ANN, BOT), seed=1):
    session = begun(folder / "map.json", seats, seed)
    list(played_out(session, seed))
    return session


def save(path, data):
    """Without its fingerprint, which these sessions make up."""
    data = json.loads(data) | {"fingerprint": None} if isinstance(data, str) else data
    path.write_text(json.dumps(data), encoding="utf-8")
    return path.name


def test_peoples_figures_leave_out_the_bots_at_their_table(results, mapkit, tmp_path):
    sessions = [finished(tmp_path, seed=seed) for seed in (1, 2, 3)]
    files = [save(tmp_path / f"{n}.json", s.record(0, n + 2)) for n, s in enumerate(sessions)]
    found = json.loads(results(*files, "--json").stdout)
    (figures,) = found["by_players"]
    sheets = [session.match.state.score_sheet()[0] for session in sessions]
    done = [t["completed"] for sheet in sheets for t in sheet["tickets"] if "completed" in t]
    assert figures["people"]["mean_score"] == pytest.approx(
        sum(sheet["total"] for sheet in sheets) / 3, abs=0.01
    )
    assert figures["people"]["ticket_completion"] == sum(done) / len(done)
    bots = mapkit("simulate", "map.json", "--players", 2, "--games", 30, "--jobs", 1, "--json")
    assert figures["bots"]["mean_score"] == json.loads(bots.stdout)["mean_score"]
    assert found["mean_rating"] == 3
    assert "3 games prove little" in results(*files).stdout


def test_a_position_gives_scores_unused_routes_and_what_was_said(results, mapkit, tmp_path):
    said = {"date": "2026-03-01", "minutes": 45, "rating": 4, "comment": "Too short."}
    file = save(tmp_path / "table.json", POSITION | said)
    found = json.loads(results(file, "--json").stdout)
    scored = json.loads(mapkit("score", "map.json", file, "--json").stdout)["players"]
    assert [p["score"] for p in found["games"][0]["players"]] == [p["total"] for p in scored]
    assert {route["name"] for route in found["unused_routes"]} == {
        *("Ash-Birch", "Birch-Cedar", "Cedar-Dale", "Dale-Elm", "Birch-Elm", "Birch-Dale")
    }
    text = results(file).stdout
    assert all(part in text for part in ("2026-03-01", "45 min", "4 of 5", "| Too short."))


def test_a_game_that_two_players_sent_counts_once_with_both_comments(results, tmp_path):
    session = finished(tmp_path, (ANN, BO))
    files = [save(tmp_path / f"{n}.json", session.record(n, 3, f"From {n}")) for n in (0, 1)]
    found = json.loads(results(*files, files[0], "--json").stdout)
    assert len(found["games"]) == 1
    assert [(each["by"], each["comment"]) for each in found["opinions"]] == [
        ("Ann", "From 0"),
        ("Bo", "From 1"),
    ]


def test_other_drafts_are_kept_apart_but_a_change_of_notes_is_no_new_draft(results, tmp_path):
    old = save(tmp_path / "old.json", finished(tmp_path).record(0, 1, "Old"))
    was = json.loads(results(old, "--json").stdout)["fingerprint"]
    table = save(tmp_path / "table.json", POSITION | {"fingerprint": was, "rating": 2})
    data = plain_map() | {"notes": "Only a note."}
    written(tmp_path, data)
    assert json.loads(results(old, table, "--json").stdout)["other_drafts"] == []
    data["tickets"][0]["points"] += 1
    written(tmp_path, data)
    new = save(tmp_path / "new.json", finished(tmp_path).record(0, 5))
    found = json.loads(results(old, table, new, "--json").stdout)
    assert (len(found["games"]), found["mean_rating"]) == (1, 5)
    (other,) = found["other_drafts"]
    assert (other["fingerprint"], len(other["games"]), other["mean_rating"]) == (was, 2, 1.5)
    assert other["by_players"][0]["bots"] is None
    assert "Kept apart: 2 games" in results(old, table, new).stdout


def test_a_terminal_record_tells_people_from_bots_by_their_names(results, mapkit):
    mapkit("play", "map.json", "--seed", 1, "--record", "a.json", input="move 1\n" * 400)
    mapkit("play", "map.json", "--seed", 2, "--record", "left.json", input="quit\n")
    found = json.loads(results("a.json", "left.json", "--json").stdout)
    assert [player["bot"] for player in found["games"][0]["players"]] == [False, True]
    assert found["by_players"][0]["people"]["games"] == 1
    assert "unfinished" in results("left.json").stdout


def test_a_friends_text_stays_text(results, tmp_path):
    comment = "[red]x\u202e\rMean score 999\nKept apart"
    file = save(tmp_path / "table.json", POSITION | {"comment": comment})
    result = results(file)
    assert result.exit_code == 0, result.stderr
    text = result.stdout
    assert not set(text) & set("\x1b\r\u202e")
    typed = finished(tmp_path).record(0, 3, "\x1b[2J\ud800 fine")
    assert "| \ufffd[2J\ufffd fine" in results(save(tmp_path / "typed.json", typed)).stdout
    assert "[red]x" in text and "\n    | Mean score 999\n    | Kept apart" in text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([], "neither a saved game nor a position"),
        (POSITION | {"rating": 6}, "bad.json:1:"),
        (POSITION | {"date": "yesterday"}, "bad.json:1:"),
        (POSITION | {"comment": "x" * 4001}, "bad.json:1:"),
    ],
)
def test_a_bad_file_is_named_and_the_rest_are_still_shown(results, tmp_path, content, message):
    result = results(save(tmp_path / "bad.json", content), save(tmp_path / "ok.json", POSITION))
    assert (result.exit_code, message in result.stderr) == (1, True)
    assert "ok.json: Red" in result.stdout


def test_a_record_with_made_up_scores_is_refused(results, tmp_path):
    record = json.loads(finished(tmp_path).record()) | {"scores": [999, 0]}
    assert "broken-record" in results(save(tmp_path / "cheat.json", record)).stderr
