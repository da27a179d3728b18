"""Which form of a module runs, tried on a small package with a stand-in for its compiled form."""

import json
import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from mapkit import compiled

MODULES = ("play/chance", "games/one/state", "games/one/view", "games/other/state")
SCRIPT = """
import sys
from importlib.util import find_spec
from mapkit.compiled import ignore_stale_builds
ignore_stale_builds()
for name in sys.argv[1:]:
    if find_spec("mapkit." + name.replace("/", ".")).origin.endswith(".py"):
        print(name)
"""


@pytest.fixture
def package(tmp_path):
    package = tmp_path / "mapkit"
    for name in MODULES:
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        for suffix in (".py", ".pxd", EXTENSION_SUFFIXES[0]):
            (package / f"{name}{suffix}").touch()
    (package / "__init__.py").touch()
    shutil.copy(compiled.__file__, package)
    (package / compiled.STAMP).write_text(json.dumps(compiled.fingerprints(package)))
    return package


def run_from_source(package, interpreted=""):
    command = [sys.executable, "-S", "-c", SCRIPT, *MODULES]
    env = os.environ | {"MAPKIT_INTERPRETED": interpreted, "PYTHONPATH": str(package.parent)}
    return tuple(subprocess.check_output(command, cwd=package.parent, env=env, text=True).split())


def test_a_fresh_build_is_used_unless_it_is_switched_off(package):
    assert run_from_source(package) == ()
    assert run_from_source(package, interpreted="1") == MODULES


@pytest.mark.parametrize(
    ("changed", "stale"),
    [
        ("games/one/state.py", ("games/one/state", "games/one/view")),
        ("games/other/state.pxd", ("games/other/state",)),
        ("play/chance.py", MODULES),
        (compiled.STAMP, MODULES),
    ],
)
def test_a_stale_build_is_ignored_with_all_that_rests_on_it(package, changed, stale):
    (package / changed).write_text("# changed\n")
    assert run_from_source(package) == stale


def test_a_build_with_no_stamp_is_ignored(package):
    (package / compiled.STAMP).unlink()
    assert run_from_source(package) == MODULES
