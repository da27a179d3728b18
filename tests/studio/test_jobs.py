import pytest

from mapkit.documents.errors import MapkitError
from mapkit.studio import jobs
from mapkit.studio.jobs import Jobs


def until_stopped(job):
    job.stop.wait()
    return {"stopped": True}


@pytest.fixture
def running():
    yield (started := Jobs())
    started.stop_all(wait=True)


def test_a_playtest_ends_the_one_before_it_and_blocks_no_download(running):
    playtests = [running.start(until_stopped, "playtest") for _ in range(6)]
    assert (
        running.status(playtests[-2], 30)["result"] and running.named("playtest") == playtests[-1]
    )
    for _ in range(20):
        assert running.status(running.start(lambda _: {"made": True}), 30)["result"]
    assert running.status(playtests[-1], 0)["result"] is None


def test_only_work_that_no_page_waits_for_gives_way(running, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(jobs, "monotonic", lambda: now[0])
    forgotten, *watched = (running.start(until_stopped) for _ in range(4))
    for number in (forgotten, *watched):
        running.status(number, 0)
    with pytest.raises(MapkitError, match="busy"):
        running.start(until_stopped)
    now[0] += 60
    assert [running.status(number, 0)["result"] for number in watched] == [None] * 3
    running.start(until_stopped)
    assert running.status(forgotten, 30)["result"]
