import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from mapkit.documents import shipped
from mapkit.maps import simulate
from mapkit.maps.load import load_map
from mapkit.tasks.printing.exports import render
from tests.paper.measuring import text_of
from tests.tasks.printing.maps import AWKWARD, save, small_map

QUICK = ["--card-size", "22x34", "--jobs", "1"]


def contents(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_kit_is_whole_escaped_and_the_same_bytes_from_another_process(mapkit, tmp_path):
    flags = ["--games", "4", *QUICK]
    assert mapkit("build", save(small_map()), "-o", "one", *flags).exit_code == 0
    again = [sys.executable, "-m", "mapkit", "build", tmp_path / "map.json", "-o", "a/two", *flags]
    subprocess.run(again, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    kit = contents("one")
    assert kit == contents("a/two")
    index = kit["index.html"].decode()
    linked = set(re.findall(r'(?:href|src)="([^"#:]+)"', index))
    assert (
        {name for name in kit if "/" not in name} - {"index.html", ".mapkit-files"}
        <= linked
        <= set(kit)
    )
    assert {"board-tiled.pdf", "cards-trains.pdf", "rulebook.pdf", "playtest-2.html"} <= linked
    assert json.loads(kit["playtest-2.json"])["games"] == 4
    findings = json.loads(kit["findings.json"])["findings"]
    assert findings and all(finding["code"] in index for finding in findings)
    for page in ("index.html", "rulebook.html"):
        assert AWKWARD not in kit[page].decode() and "&lt;b&gt;&amp;" in kit[page].decode()


def test_a_new_build_clears_away_the_last_ones_files_and_no_others(mapkit, monkeypatch):
    monkeypatch.setattr(simulate, "runs_interpreted", lambda family: True)
    data = small_map()
    first = mapkit("build", save(data), "-o", "kit", *QUICK)
    assert "interpreted" in first.stderr and "100 bot games" in first.stdout
    Path("kit/cards/mine.png").write_bytes(b"mine")
    with Path("kit/.mapkit-files").open("a", encoding="utf-8") as manifest:
        manifest.write("../outside.txt\n")
    Path("outside.txt").write_bytes(b"mine")
    del data["tickets"][-1]
    second = mapkit("build", save(data), "-o", "kit", "--games", 0, *QUICK)
    kit = contents("kit")
    assert "interpreted" not in second.stderr and b"playtest was skipped" in kit["index.html"]
    assert not [name for name in kit if "playtest" in name or "cedra-eke" in name]
    assert "cards/mine.png" in kit and Path("outside.txt").exists()


@pytest.mark.parametrize("fault", [{"tickets": []}, {"notes": "東"}])
def test_a_map_that_cannot_be_built_leaves_no_kit(mapkit, fault):
    result = mapkit("build", save(small_map(**fault)), "-o", "kit", "--games", 0, *QUICK)
    assert result.exit_code == 1
    assert not Path("kit").exists()


@pytest.mark.parametrize("family", ["tiles", "columns"])
def test_the_other_families_print_under_the_same_call(family):
    game = load_map(shipped.default(f"{family} ruleset"))
    for what in ("cards", "board", "rulebook"):
        pdf = render(game, what, "out.pdf").files[Path("out.pdf")]
        assert game.map.name in text_of(pdf)
