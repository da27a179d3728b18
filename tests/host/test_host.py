import json
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import httpx
import pytest

from mapkit.documents.errors import MapkitError
from mapkit.host import app, connections, live_game, server
from mapkit.host.live_game import LiveGame
from tests.host.support import Host
from tests.tasks.web_game.support import written

ANN, BO = 0, 2


@pytest.fixture
def host(tmp_path, monkeypatch):
    # Drawing is the slow part of a start, and has its own tests.
    monkeypatch.setattr(app, "art_of", lambda _: {})
    monkeypatch.setattr(app, "rules_of", lambda _: {})
    running = Host(tmp_path, seed=987_654_321)
    yield running
    running.close()


def connect(host):
    return socket.create_connection(("127.0.0.1", host.server.game.port), timeout=30)


def test_a_link_shows_only_its_own_seat_and_moves_only_for_it(host):
    assert list(host.links) == [ANN, BO]
    ann, bo = host.view(ANN), host.view(BO)
    state = host.server.game.session.match.state
    assert bo["own"]["hand"] == state.view(BO).to_json()["hand"] != ann["own"]["hand"]
    assert (bo["own"]["player"], bo["own"]["actions"]) == (BO, [])
    assert not any(secret in json.dumps(bo) for secret in ("987654321", host.server.game.keys[ANN]))
    assert host.post(BO, "move", **host.first_move(ANN)).status_code == 400
    assert host.post(ANN, "record").status_code == 400
    assert host.view(ANN) == ann


def test_nothing_but_the_game_is_served(host):
    link = host.links[ANN]
    assert host.http.get(link.rstrip("/"), follow_redirects=True).text.startswith("<!doctype")
    outside = ["", "index.html", "api/game", "x" * 22 + "/", "%C3%A5/"]
    inside = ["map.json", "game.json", "%2e%2e/game.json", "..%2fsession.py", "api/state"]
    inside += ["api/start_game", "api/end_game", "api/edit"]
    for address in [f"{host.origin}/{end}" for end in outside] + [link + end for end in inside]:
        assert (host.http.get(address).status_code, host.http.post(address).status_code) == (
            404,
            404,
        )


def test_a_repeated_move_is_made_once_also_across_a_restart(host):
    move = host.first_move(ANN)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: host.post(ANN, "move", **move).json(), range(4)))
    assert [answer["step"] for answer in answers] == [2] * 4
    host.stop()
    host.start_again()
    assert host.server.links() == host.links
    assert host.post(ANN, "move", **move).json() == answers[0]
    assert host.post(ANN, "move", **move | {"action": 0}).status_code == 409


def test_a_move_that_cannot_be_saved_is_not_made(host, monkeypatch):
    before, move = host.view(ANN), host.first_move(ANN)

    def refuse(*_, **__):
        raise MapkitError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(live_game, "save_game", refuse)
        assert host.post(ANN, "move", **move).json() == {"error": "the disk is full"}
    assert host.view(ANN) == before


def test_a_waiting_screen_is_answered_by_the_next_move(host, monkeypatch):
    monkeypatch.setattr(app, "SECONDS_TO_WAIT", 600)
    move = host.first_move(ANN)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(host.post, BO, "game", after=move["moment"])
        with pytest.raises(TimeoutError):
            waiting.result(0.3)
        host.post(ANN, "move", **move)
        assert waiting.result().json()["own"]["actions"]


def test_a_finished_game_is_kept_until_everybody_has_seen_its_end(host, tmp_path):
    game = host.server.game
    game.record_file = tmp_path / "record.json"
    while not (state := game.session.match.state).is_over:
        last = state.current_player
        game.move(last, game.session.moment, state.legal_actions()[-1])
    assert json.loads(game.record_file.read_bytes())["scores"] == state.scores()
    assert LiveGame.resume(host.file)
    other = ANN + BO - last
    assert host.view(other)["result"]
    assert LiveGame.resume(host.file) is None
    saved = json.loads(host.post(BO, "record", rating=4, comment="Fun").json()["text"])
    assert (saved["by"], saved["rating"], saved["bots"]) == ("Bo", 4, [None, "planner", None])


@pytest.mark.parametrize(
    "body", [b"[", b"[]", b"\xff", b'{"moment": 1}', b'{"moment": "", "action": true}', b"[" * 9999]
)
def test_a_malformed_request_gets_a_message(host, body):
    response = host.http.post(f"{host.links[ANN]}api/move", content=body)
    assert (response.status_code, bool(response.json()["error"])) == (400, True)


def test_sizes_and_rates_are_capped_and_strangers_use_up_no_players_share(host, monkeypatch):
    large = host.http.post(f"{host.links[ANN]}api/move", content=b" " * (app.REQUEST_BYTES + 1))
    assert large.status_code == 413
    monkeypatch.setattr(app, "REQUESTS_IN_A_BURST", 3)
    monkeypatch.setattr(app, "REQUESTS_A_SECOND", 0)
    assert [host.http.get(host.origin).status_code for _ in range(4)] == [404, 404, 404, 429]
    assert [host.post(BO, "game").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert host.post(ANN, "game").status_code == 200


def test_idle_connections_make_room_for_a_player(host, monkeypatch):
    monkeypatch.setattr(connections, "CONNECTIONS", 3)
    with ExitStack() as stack:
        idle = [stack.enter_context(connect(host)) for _ in range(3)]
        assert host.post(ANN, "game").status_code == 200
        assert idle[0].recv(1) == b""


def test_a_request_that_never_ends_is_cut_off(host, monkeypatch):
    monkeypatch.setattr(connections, "SECONDS_FOR_AN_ANSWER", 0.3)
    with connect(host) as slow:
        slow.sendall(b"GET / HTTP/1.1\r\n")
        assert slow.recv(1) == b""


@contextmanager
def command(folder):
    words = [sys.executable, "-m", "mapkit", "host", "map.json", "--players", "human,planner,human"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*words, "--names", "Ann,Bo"], cwd=folder, **pipes) as process:
        try:
            yield process, [process.stdout.readline() for _ in range(2)]
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_the_command_prints_links_with_codes_and_carries_on_after_a_crash(tmp_path):
    written(tmp_path)
    with httpx.Client(trust_env=False, verify=False, timeout=60) as http:
        with command(tmp_path) as (_, lines):
            link = re.fullmatch(r"Ann: (http://127\.0\.0\.1:\d+/[\w-]{22}/)\n", lines[0])[1]
            view = http.post(f"{link}api/game").json()
            move = {"moment": view["moment"], "action": view["own"]["actions"][0]["action"]}
            moved = http.post(f"{link}api/move", json=move).json()
        with command(tmp_path) as (process, again):
            assert again == lines
            assert http.post(f"{link}api/game").json() == moved
            process.send_signal(signal.SIGINT)
            rest, said = process.communicate()
    assert (process.returncode, rest) == (0, "")
    assert "Carrying on" in said and said.count("█") > 200


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["starter", "--players", "planner,planner"], "at least one person"),
        (["starter", "--players", "human"], "not 1"),
        (["starter", "--players", "human,planer"], "planner"),
        (["starter", "--names", "Ann"], "one name for each"),
        (["starter", "--names", "Ann,Ann"], "of their own"),
        (["starter", "--url", "example.org"], "https://"),
        (["starter", "--listen", ""], "give an address"),
        (["starter", "--new", "--game", "map.json"], "is not a saved game"),
        (["trambahn"], "cannot be played in a browser"),
    ],
)
def test_a_game_that_cannot_be_hosted_says_why(mapkit, tmp_path, arguments, message):
    written(tmp_path)
    result = mapkit("host", *arguments)
    assert (result.exit_code > 0, message in result.stderr) == (True, True)


def test_links_for_a_whole_network_name_this_machine_as_its_neighbours_know_it(monkeypatch):
    found = ["127.0.0.1", ("::1", 0, 0), "169.254.3.4", "172.17.0.1", "192.168.1.20"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in found]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert server._address_on_the_network() == "192.168.1.20"
