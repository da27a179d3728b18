import json
import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

import pytest

from mapkit.tasks.ci_workflow import ci_files
from tests.tasks.web_game.support import written

WORKFLOW = ".github/workflows/mapkit.yml"
ACTION = Path(__file__).parents[2] / "action.yml"


def workflow_when_installed_from(record, monkeypatch):
    installed = SimpleNamespace(read_text=lambda name: record and json.dumps(record))
    monkeypatch.setattr(metadata, "distribution", lambda name: installed)
    return ci_files()[WORKFLOW]


def test_the_workflow_uses_the_repository_and_commit_that_mapkit_came_from(monkeypatch):
    record = {"url": "https://me:secret@git.example/mapkit.git", "vcs_info": {"commit_id": "ab12"}}
    workflow = workflow_when_installed_from(record, monkeypatch)
    assert "${{ vars.MAPKIT_REPOSITORY || 'https://git.example/mapkit.git' }}" in workflow
    assert "${{ vars.MAPKIT_REF || 'ab12' }}" in workflow
    assert "secret@" not in workflow


@pytest.mark.parametrize(
    "record",
    [
        None,
        {"url": "file:///home/me/mapkit", "dir_info": {}},
        {"url": "file:///home/me/mapkit", "vcs_info": {"commit_id": "ab12"}},
        {"url": "https://git.example/it's", "vcs_info": {"commit_id": "ab12"}},
    ],
)
def test_where_no_runner_could_fetch_mapkit_the_workflow_asks_for_its_url(record, monkeypatch):
    assert "${{ vars.MAPKIT_REPOSITORY }}" in workflow_when_installed_from(record, monkeypatch)


def test_no_input_of_the_action_is_pasted_into_a_script():
    steps = ACTION.read_text(encoding="utf-8").split("\n    - ")
    scripts = [step.partition("run: |")[2] for step in steps if "run:" in step]
    assert scripts
    assert all(script and "${{" not in script for script in scripts)


@pytest.mark.skipif(not shutil.which("bash"), reason="the action's scripts need bash")
def test_the_action_makes_a_site_whose_game_links_to_its_print_kit(tmp_path):
    steps = ACTION.read_text(encoding="utf-8").split("\n    - ")
    step = next(step for step in steps if step.startswith("name: Make the site"))
    # A whole kit is slow to print, and has tests of its own, so only its place is noted.
    stand_in = """mapkit() {
        if [ "$1" = build ]; then mkdir "$5"; else "$PYTHON" -m mapkit "$@"; fi
    }"""
    script = stand_in + dedent(step.partition("run: |")[2])
    given = {"MAPKIT": "mapkit", "PYTHON": sys.executable, "RUNNER_TEMP": str(tmp_path)}
    given["MAP"] = str(written(tmp_path))
    subprocess.run(["bash", "-ec", script], env=os.environ | given, check=True)
    site = tmp_path / "mapkit-site"
    kit = site / json.loads((site / "lobby.json").read_bytes())["kit"]
    assert (site / "index.html").is_file() and kit.is_dir()
