import os
from itertools import count

import pytest

from mapkit.documents.errors import MapkitError
from mapkit.documents.writing import write_file, write_files


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    pipe = tmp_path / "report.html"
    os.mkfifo(pipe)
    with pytest.raises(MapkitError, match=r"report\.html: cannot be written: it is not an ord"):
        write_file(pipe, "text")
    assert pipe.is_fifo()
    assert list(tmp_path.iterdir()) == [pipe]


def test_a_folder_is_refused_by_name(tmp_path):
    with pytest.raises(MapkitError, match="cannot be written: it is a folder"):
        write_file(tmp_path, "text")


def test_a_name_that_is_too_long_gets_a_message_and_leaves_no_folder(tmp_path):
    with pytest.raises(MapkitError, match="cannot be written"):
        write_file(tmp_path / "new" / ("x" * 300), "text")
    assert list(tmp_path.iterdir()) == []


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("failure", [PermissionError(13, "in use"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", range(6))
def test_a_set_that_fails_at_any_step_changes_nothing(tmp_path, monkeypatch, step, failure):
    for name in ("a", "b", "mine"):
        (tmp_path / name).write_text(name)
    before, calls, replace = contents(tmp_path), count(), os.replace

    def failing(source, target):
        if next(calls) == step:
            raise failure
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    files = {tmp_path / name: "new" for name in ("a", "new/c", "mine", "b")}
    with pytest.raises((MapkitError, KeyboardInterrupt)):
        write_files(files, {tmp_path / "mine": tmp_path / "backup" / "mine"})
    assert contents(tmp_path) == before


def test_when_one_file_has_no_place_none_is_written(tmp_path):
    (tmp_path / "old.pdf").write_bytes(b"old")
    (tmp_path / "taken").write_bytes(b"a file")
    before = contents(tmp_path)
    with pytest.raises(MapkitError, match=r"b\.png: cannot be written"):
        write_files({tmp_path / name: "new" for name in ("old.pdf", "new/a.png", "taken/b.png")})
    assert contents(tmp_path) == before
