import os
import random
import signal
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from mapkit.documents import shipped
from mapkit.documents.errors import MapkitError
from mapkit.maps.load import load_map
from mapkit.maps.simulate import default_games, interpreted_notice, simulate
from mapkit.play import pool
from mapkit.play.batches import seatings

MIXED = {"games": 60, "bots": ["planner", "random"], "seed": 7}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and /proc")


@pytest.mark.parametrize("method", [pytest.param("fork", marks=on_linux), "spawn"])
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_worker_processes_give_the_same_result_as_one_process(grid, load, method):
    loaded = load(grid)
    with pool.local_pool(2, method) as workers:
        shared = simulate(loaded, **MIXED, executor=workers, jobs=2)
    assert shared.to_json() == simulate(loaded, **MIXED, jobs=1).to_json()


@pytest.mark.parametrize("example", shipped.examples())
def test_a_game_built_from_json_by_any_executor_is_the_same_game(example):
    loaded = load_map(example)
    with ThreadPoolExecutor(2) as threads:
        shared = simulate(loaded, 2, games=2, executor=threads)
    assert shared.to_json() == simulate(loaded, 2, games=2, jobs=1).to_json()


def test_a_process_with_threads_is_never_forked():
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(pool.start_method).result() == "spawn"


def test_neighbouring_seeds_share_no_games(grid, load):
    loaded = load(grid)
    first, second = (simulate(loaded, games=30, bots="random", seed=s).tally for s in (1, 2))
    assert (first.table_scores - second.table_scores).total() > 10


def test_a_stopped_run_holds_its_first_games(grid, load):
    loaded, stop = load(grid), threading.Event()

    def progress(done, games):
        if done > 20:
            stop.set()

    stopped = simulate(loaded, games=10**9, bots="random", jobs=1, progress=progress, stop=stop)
    whole = simulate(loaded, games=stopped.tally.games, bots="random")
    assert stopped.interrupted and not whole.interrupted
    assert stopped.tally == whole.tally


@on_linux
def test_ctrl_c_reports_the_games_so_far(grid, save, tmp_path):
    (tmp_path / "teller.py").write_text(
        "import sys\n"
        "class Teller:\n"
        "    games = 0\n"
        "    def start(self, seed):\n"
        "        Teller.games += 1\n"
        "        if Teller.games == 30: print('playing', file=sys.stderr, flush=True)\n"
        "    def choose(self, view): return view.legal_actions()[-1]\n",
        encoding="utf-8",
    )
    options = ["--games", "100000000", "--bots", "teller:Teller,random"]
    with subprocess.Popen(
        [sys.executable, "-m", "mapkit", "simulate", save(grid), *options],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        assert "playing\n" in process.stderr
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
    assert process.returncode == 0
    assert "stopped early" in output and "Seat 1 wins" in output
    assert "Traceback" not in errors


@pytest.mark.parametrize("bots, players", [(1, 3), (2, 2), (2, 5), (4, 2), (4, 4), (8, 3)])
def test_every_bot_takes_every_seat_once_a_round(bots, players):
    cycle = seatings(bots, players)
    for first in range(0, len(cycle), bots):
        for seat in zip(*cycle[first : first + bots], strict=True):
            assert sorted(seat) == list(range(bots))


def test_every_bot_meets_every_other_equally_often():
    meetings = Counter(seatings(4, 2))
    assert len(meetings) == 12 and len(set(meetings.values())) == 1


def test_a_bots_win_rate_is_for_each_seat_that_it_takes(grid, load):
    figures = simulate(load(grid), 3, games=60, bots=["planner", "random", "random"]).to_json()
    planner, others = figures["bots"]
    assert planner["win_rate"] > 0.8
    assert planner["win_rate"] + 2 * others["win_rate"] == pytest.approx(1, abs=1e-5)
    assert sum(seat["win_rate"] for seat in figures["seats"]) == pytest.approx(1, abs=1e-5)


def test_a_bot_that_uses_the_random_module_repeats_and_leaves_it_as_it_was(grid, load):
    class Dicey:
        def choose(self, view):
            return random.choice(view.legal_actions())

    loaded, before = load(grid), random.getstate()
    first = simulate(loaded, games=10, bots=[Dicey]).to_json()
    assert random.getstate() == before
    random.random()
    assert simulate(loaded, games=10, bots=[Dicey]).to_json() == first
    assert first["bots"][0]["name"] == "Dicey"


BAD_BOTS = """\
class Cheat:
    def choose(self, view): return "the best move"
class Faulty:
    def choose(self, view): return 1 / 0
class Quitter:
    def choose(self, view): raise SystemExit
class Needy:
    def __init__(self, depth): pass
class Mute: pass
"""


@pytest.mark.parametrize(
    "bot, reason",
    [
        ("planer", 'did you mean "planner"'),
        ("nowhere:Bot", 'no module "nowhere"'),
        ("bad_bots.py:Cheat", "write module:Class"),
        ("bad_bots:Cheet", 'did you mean "Cheat"'),
        ("bad_bots:Cheat", "chose 'the best move', which is not one of"),
        ("bad_bots:Faulty", r"ZeroDivisionError.*bad_bots\.py, line 4"),
        ("bad_bots:Quitter", "SystemExit"),
        ("bad_bots:Needy", "without arguments"),
        ("bad_bots:Mute", "has no method choose"),
    ],
)
def test_a_bot_that_misbehaves_is_named_with_the_cause(
    grid, load, tmp_path, monkeypatch, bot, reason
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "bad_bots.py").write_text(BAD_BOTS, encoding="utf-8")
    with pytest.raises(MapkitError, match=reason):
        simulate(load(grid), games=2, bots=[bot])


def test_an_interpreted_engine_plays_fewer_games_and_says_so(grid, load, monkeypatch):
    loaded, found = load(grid), {}
    for interpreted in (False, True):
        monkeypatch.setattr("mapkit.maps.simulate.runs_interpreted", lambda _, i=interpreted: i)
        found[interpreted] = default_games(loaded), interpreted_notice(loaded)
    assert found[False] == (1000, None)
    assert found[True][0] == 100 and "interpreted" in found[True][1]
