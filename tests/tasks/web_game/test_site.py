import json
import pickle
import subprocess
import sys
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from mapkit.maps.load import load_map
from mapkit.tasks.web_game import site
from mapkit.tasks.web_game.engine_zip import engine_zip
from tests.tasks.web_game.support import ANN, PYODIDE, Seat, begun, written

# As in a browser: the standard library, and the zip file.
_BARE_GAME = """
import json, sys, zipfile
sys.path.insert(0, sys.argv[1])
from mapkit.tasks.web_game.in_browser import Site
site, stored = Site(zipfile.ZipFile(sys.argv[1]).read("map.pickle")), ""
def call(name, **values):
    global stored
    reply = json.loads(site.answer(name, json.dumps(values), stored))
    stored = reply["stored"]
    return reply["answer"]
for bot in sys.argv[2:]:
    seats = [{"name": "Ann"}, {"name": "Bot", "bot": bot}]
    game = call("start_game", seats=seats, seed="4", replacing="")
    while not game["result"]:
        game = call("move", moment=game["moment"], action=game["own"]["actions"][-1]["action"])
    print(json.dumps(json.loads(call("record", rating=3, comment="")["text"])["moves"]))
    call("end_game", game=game["id"])
"""


@pytest.fixture
def folder(mapkit, tmp_path):
    mapkit("export", "web", written(tmp_path), "-o", "site")
    return tmp_path / "site"


def test_every_bot_on_offer_plays_the_same_game_with_the_standard_library_alone(folder, tmp_path):
    bots = json.loads((folder / "lobby.json").read_bytes())["bots"]
    assert "planner" in bots and "expert" not in bots
    bare = [sys.executable, "-I", "-S", "-c", _BARE_GAME, folder / "engine.zip", *bots]
    run = subprocess.run(bare, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    for bot, moves in zip(bots, run.stdout.splitlines(), strict=True):
        session = begun(tmp_path / "map.json", (ANN, Seat(name="Bot", bot=bot)), 4)
        while not session.match.state.is_over:
            session.move(0, session.moment, session.match.state.legal_actions()[-1])
        assert json.loads(moves) == session.match.record()["moves"]


def test_the_site_tells_nothing_of_the_designers_computer(tmp_path):
    packed = engine_zip(load_map(str(written(tmp_path))), "abc123", ["planner"])
    content = zipfile.ZipFile(BytesIO(packed)).read("map.pickle")
    assert tmp_path.name.encode() not in content
    assert pickle.loads(content)[0].rulesets[0].parent == Path()


def test_the_site_and_the_tests_have_the_same_pyodide(folder):
    pinned = json.loads((PYODIDE.parents[1] / "package.json").read_bytes())["devDependencies"]
    assert pinned["pyodide"] == site.PYODIDE
    assert f"/v{site.PYODIDE}/" in json.loads((folder / "lobby.json").read_bytes())["runtime"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["starter", "--runtime", "."], "lacks pyodide.mjs"),
        (["starter", "--kit", "javascript:alert(1)"], "not a web address"),
        (["trambahn"], "cannot be played in a browser"),
    ],
)
def test_a_site_that_could_not_work_is_refused(mapkit, tmp_path, arguments, message):
    result = mapkit("export", "web", *arguments, "-o", "site")
    assert (result.exit_code, message in result.stderr) == (1, True)
    assert not (tmp_path / "site").exists()
