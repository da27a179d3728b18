import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from mapkit.cli import main
from tests.gazetteer import small_gazetteer  # noqa: F401 (a fixture)

# A fault in mapkit itself must fail a test, and never pass as "exit 1 and a message".
os.environ["MAPKIT_DEBUG"] = "1"


@pytest.fixture(autouse=True, scope="session")
def _own_application_folder(tmp_path_factory):
    for name in ("XDG_CONFIG_HOME", "APPDATA"):
        os.environ[name] = str(tmp_path_factory.getbasetemp() / "application")


@pytest.fixture
def mapkit(tmp_path, monkeypatch):
    """Run a command in an empty folder; the result has exit_code, stdout and stderr."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, input=None):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(main, words, input=input, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def outside_maps():
    """A folder of maps that other people typed. They are not ours to ship."""
    folder = os.environ.get("MAPKIT_OUTSIDE_MAPS")
    if not folder:
        pytest.skip("MAPKIT_OUTSIDE_MAPS is not set")
    return Path(folder).resolve()
