import os
import subprocess
import sys
from pathlib import Path

import pytest

from mapkit.documents.backups import write_outputs


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(form, **texts):
    files = {Path("out", f"{name}.txt"): text.encode() for name, text in texts.items()}
    return write_outputs(files, [], None if form == "loose" else Path("out"), is_kit=form == "kit")


def shown():
    files = (path for path in Path("out").rglob("*.txt"))
    return {path.relative_to("out").as_posix(): path.read_text() for path in files}


@pytest.mark.parametrize("form", ["loose", "folder", "kit"])
def test_only_a_file_that_is_not_as_mapkit_left_it_is_kept(form):
    assert write(form, a="1", b="1") == write(form, a="2", b="2") == []
    for edit in ("first edit", "second edit"):
        Path("out/a.txt").write_text(edit)
        (note,) = write(form, a="3", b="3")
    assert note.endswith("a.txt was not as mapkit left it, so it is kept as a.backup-2.txt")
    kept = {"a.backup.txt": "first edit", "a.backup-2.txt": "second edit"}
    assert shown() == {"a.txt": "3", "b.txt": "3", **kept}
    assert len(list(Path("out").glob(".*"))) == (form != "loose")


def test_a_kit_clears_only_its_own_untouched_files():
    write("kit", a="1", b="1", c="1")
    assert write("folder", a="2", d="2") == []
    Path("out/c.txt").write_text("edited")
    assert write("kit", a="3") == []
    assert shown() == {"a.txt": "3", "c.txt": "edited", "d.txt": "2"}


def test_of_a_kit_that_lists_only_names_all_that_differs_goes_into_one_folder():
    write("kit", same="1", changed="1", gone="1")
    Path("out/.mapkit-files").write_text("same.txt\nchanged.txt\ngone.txt\n")
    (note,) = write("kit", same="1", changed="2")
    assert note.startswith("kept 2 older files in ")
    assert write("kit", same="1", changed="3") == []
    kept = {"backup/changed.txt": "1", "backup/gone.txt": "1"}
    assert shown() == {"same.txt": "1", "changed.txt": "3", **kept}


def test_many_files_in_the_way_go_into_one_folder():
    names = "abcdefghijklm"
    write("folder", **dict.fromkeys(names, "1"))
    Path("out/.mapkit-exports").unlink()
    assert len(write("folder", **dict.fromkeys(names, "2"))) == 1
    assert shown()["backup/m.txt"] == "1" and len(shown()) == 26


_KILLED = """
import os, sys
from itertools import count
from pathlib import Path
from mapkit.documents.backups import write_outputs
calls, replace = count(), os.replace
os.replace = lambda *paths: os._exit(9) if next(calls) == int(sys.argv[1]) else replace(*paths)
files = {Path("out", name): b"killed" for name in ("a.txt", "more/c.txt", "b.txt", "last/d.txt")}
write_outputs(files, [], Path("out"), is_kit=True)
"""


@pytest.mark.parametrize("step", [0, 2, 5])
def test_the_next_kit_clears_what_a_killed_one_left(step):
    write("kit", a="1", b="1")
    assert subprocess.run([sys.executable, "-c", _KILLED, str(step)]).returncode == 9
    assert write("kit", a="2", b="2") == []
    assert sorted(path.name for path in Path("out").rglob("*")) == [
        ".mapkit-files",
        "a.txt",
        "b.txt",
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows locks the file instead")
def test_the_draft_of_a_running_process_is_left_alone():
    write("kit", a="1")
    draft = Path(f"out/.{os.getppid():08x}00000000.tmp")
    draft.touch()
    write("kit", a="2")
    assert draft.exists()
