import pytest

from mapkit.cli.progress import progress_bar


@pytest.mark.parametrize(
    ("games", "said"),
    [(200, ""), (1240, "note: 1,200 bot games and about 2 minutes to go; play fewer\n")],
)
def test_only_a_long_wait_is_announced_and_only_once(games, said, monkeypatch, capsys):
    seconds = iter(range(100))
    monkeypatch.setattr("mapkit.cli.progress.monotonic", lambda: next(seconds))
    with progress_bar("Playing", "play fewer") as progress:
        for done in range(10, 100, 10):
            progress(done, games)
    assert capsys.readouterr() == ("", said)
