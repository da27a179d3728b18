import re
from pathlib import Path

import pytest

import mapkit as api

PAGE = Path(__file__).parent.parent / "docs" / "python.md"


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
    exec("\n".join(examples), {"__name__": "docs"})
    assert "'Greedy'" in capsys.readouterr().out


def test_every_public_name_exists_and_is_in_the_docs():
    page = PAGE.read_text(encoding="utf-8")
    assert [name for name in api.__all__ if not getattr(api, name) or f"`{name}" not in page] == []


def test_a_broken_map_raises_on_load_and_only_reports_on_validate(tmp_path):
    path = tmp_path / "map.json"
    path.write_text('{"name": "Broken",')
    with pytest.raises(api.InvalidFile) as raised:
        api.load(path)
    assert raised.value.findings == api.validate(path) != []


def test_a_player_count_that_the_map_is_not_for_is_refused():
    with pytest.raises(api.MapkitError, match="2 to 4 players, not 5"):
        api.load("rydsgard").new_game(5)
