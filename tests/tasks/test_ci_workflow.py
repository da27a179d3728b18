import json
import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from tests.tasks.web_game.support import written

WORKFLOW = ".github/workflows/mapkit.yml"
ACTION = Path(__file__).parents[2] / "action.yml"
needs_bash = pytest.mark.skipif(os.name == "nt", reason="there, bash may be another system's")


def git(*arguments):
    who = ["-c", "user.name=mapkit", "-c", "user.email=mapkit@example.org"]
    return subprocess.check_output(["git", *who, *arguments], text=True).strip()


@pytest.fixture
def installed_from(monkeypatch):
    def pretend(record):
        installed = SimpleNamespace(read_text=lambda name: record and json.dumps(record))
        monkeypatch.setattr(metadata, "distribution", lambda name: installed)

    return pretend


def job_in(file):
    return yaml.safe_load(Path(file).read_bytes())["jobs"]["map"]


def fetched(file=WORKFLOW):
    return list(job_in(file)["steps"][1]["env"].values())


def built_in(url, ref):
    return [
        f"${{{{ vars.MAPKIT_REPOSITORY || '{url}' }}}}",
        f"${{{{ vars.MAPKIT_REF || '{ref}' }}}}",
    ]


@pytest.mark.parametrize(
    "url", ["https://me:secret@git.example/m.git", "ssh://git@git.example:22/m.git"]
)
def test_the_workflow_fetches_the_commit_that_mapkit_came_from(mapkit, installed_from, url):
    installed_from({"url": url, "vcs_info": {"commit_id": "ab12"}})
    assert "will fail" not in mapkit("new", ".", "--ci").stdout
    assert fetched() == built_in("https://git.example/m.git", "ab12")


@pytest.mark.parametrize("is_pushed", [True, False])
def test_an_install_from_a_clone_fetches_from_its_origin(
    mapkit, installed_from, tmp_path, is_pushed
):
    git("init", "-q", "clone")
    git("-C", "clone", "remote", "add", "origin", "git@git.example:us/mapkit.git")
    git("-C", "clone", "commit", "-q", "--allow-empty", "-m", "First")
    if is_pushed:
        git("-C", "clone", "update-ref", "refs/remotes/origin/main", "HEAD")
    installed_from({"url": (tmp_path / "clone").as_uri(), "dir_info": {}})
    mapkit("new", ".", "--ci")
    ref = git("-C", "clone", "rev-parse", "HEAD") if is_pushed else "HEAD"
    assert fetched() == built_in("https://git.example/us/mapkit.git", ref)


@pytest.mark.parametrize(
    "record",
    [
        None,
        {"url": "file:///nowhere/mapkit", "dir_info": {}},
        {"url": "https://git.example/mapkit.whl", "archive_info": {}},
        {"url": "https://git.example/it's", "vcs_info": {"commit_id": "ab12"}},
    ],
)
def test_where_no_runner_could_fetch_mapkit_new_says_so(mapkit, installed_from, record):
    installed_from(record)
    said = mapkit("new", "lost", "--ci").stdout
    assert "set MAPKIT_REPOSITORY" in said and "only if lost is the top" in said
    assert fetched(f"lost/{WORKFLOW}")[0] == "${{ vars.MAPKIT_REPOSITORY }}"
    said = mapkit("new", ".", "--ci", "--mapkit-url", "git+https://git.example/m").stdout
    assert "will fail" not in said and fetched() == built_in("https://git.example/m", "HEAD")


def test_maps_inside_a_repository_get_workflows_at_its_top(mapkit):
    git("init", "-q")
    for folder in ("maps/Skåne: 'north'", "maps/south"):
        assert "only if" not in mapkit("new", folder, "--ci").stdout
    first, second = job_in(WORKFLOW), job_in(".github/workflows/mapkit-maps-south.yml")
    assert first["env"]["MAP"] == "maps/Skåne: 'north'/map.json"
    assert second["steps"][2]["with"]["paths"] == "maps/south"
    assert not list(Path("maps").rglob(".github"))
    refused = mapkit("new", "${{ secrets.KEY }}", "--ci")
    assert "plainer name" in refused.stderr and not Path("${{ secrets.KEY }}").exists()


def run_step(name, given, before=""):
    steps = yaml.safe_load(ACTION.read_bytes())["runs"]["steps"]
    (script,) = (step["run"] for step in steps if step.get("name") == name)
    given |= {"MAPKIT": "mapkit", "PYTHON": sys.executable}
    subprocess.run(
        ["bash", "-eo", "pipefail", "-c", before + script], env=os.environ | given, check=True
    )


@needs_bash
def test_a_pull_request_gets_a_comparison_in_its_summary(mapkit, tmp_path):
    git("init", "-q", "-b", "main", "upstream")
    mapkit("new", "upstream/maps/old")
    git("-C", "upstream", "add", ".")
    git("-C", "upstream", "commit", "-qm", "Base")
    base = git("-C", "upstream", "rev-parse", "HEAD")
    git("-C", "upstream", "checkout", "-qb", "change")
    mapkit("rename", "upstream/maps/old", "Cork", "# Cork")
    mapkit("new", "upstream/maps/new")
    git("-C", "upstream", "add", ".")
    git("-C", "upstream", "commit", "-qm", "Change")
    git("clone", "-q", "--depth", "1", (tmp_path / "upstream").as_uri(), "runner")
    given = {"MAPS": "maps/old/map.json\nmaps/new/map.json", "BASE": base}
    few = 'cd runner; mapkit() { shift; "$PYTHON" -m mapkit compare --games 20 "$@"; }\n'
    run_step("Compare", given | {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}, few)
    _, old, new = Path("summary").read_text(encoding="utf-8").split("### mapkit compare\n")
    assert "Differences:" in old and "# Cork" in old and "nothing to compare" in new
    assert all(line.startswith("    ") for line in (old + new).splitlines() if line)


def test_no_input_of_the_action_is_pasted_into_a_script():
    steps = ACTION.read_text(encoding="utf-8").split("\n    - ")
    scripts = [step.partition("run: |")[2] for step in steps if "run:" in step]
    assert scripts
    assert all(script and "${{" not in script for script in scripts)


@needs_bash
def test_the_action_makes_a_site_whose_game_links_to_its_print_kit(tmp_path):
    # A whole kit is slow to print, and has tests of its own, so only its place is noted.
    stand_in = """mapkit() {
        if [ "$1" = build ]; then mkdir "$5"; else "$PYTHON" -m mapkit "$@"; fi
    }
    """
    run_step(
        "Make the site", {"RUNNER_TEMP": str(tmp_path), "MAP": str(written(tmp_path))}, stand_in
    )
    site = tmp_path / "mapkit-site"
    kit = site / json.loads((site / "lobby.json").read_bytes())["kit"]
    assert (site / "index.html").is_file() and kit.is_dir()
