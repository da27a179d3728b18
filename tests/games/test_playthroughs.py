"""One bot game of each example is on file, so that a change of rules or bots shows as a diff.

`make playthroughs` remakes them. They hold for the compiled and the interpreted engine alike.
"""

import os
from pathlib import Path

import pytest

from mapkit.documents import shipped

FOLDER = Path(__file__).parent.parent / "playthroughs"


@pytest.mark.parametrize("name", shipped.examples())
def test_a_seed_plays_the_game_on_file(mapkit, name):
    mapkit("play", name, "--players", "planner,planner", "--seed", 1, "--record", "game.json")
    game = mapkit("replay", "game.json").stdout
    path = FOLDER / f"{name}.txt"
    if os.environ.get("MAPKIT_REMAKE"):
        FOLDER.mkdir(exist_ok=True)
        path.write_text(game, encoding="utf-8")
    assert "total" in game
    assert game == path.read_text(encoding="utf-8"), "if this is meant, run `make playthroughs`"
