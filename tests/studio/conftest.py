import pytest

from tests.studio.support import MAP, Studio


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def file(home):
    path = home / "towns" / "map.json"
    path.parent.mkdir()
    path.write_bytes(MAP.encode())
    return path


@pytest.fixture
def start(home, tmp_path):
    """Start a studio, on a map or on none. All that a test starts share one folder of drafts."""
    running = []

    def run(map_name=None):
        running.append(Studio(home, tmp_path / "drafts", map_name and str(map_name)))
        return running[-1]

    yield run
    for studio in running:
        studio.stop()


@pytest.fixture
def studio(start, file):
    return start(file)
