import json
from pathlib import Path

import pytest

from tests.games.routes.layout.measuring import assert_clean, laid_out, sketched, square


def write(data):
    Path("map.json").write_text(json.dumps(data), encoding="utf-8")
    return Path("map.json").read_bytes()


def test_layout_writes_only_when_asked_and_then_has_nothing_to_change(mapkit):
    before = write(square())
    assert "no overlaps" in mapkit("layout", "map.json").stdout
    assert Path("map.json").read_bytes() == before
    assert mapkit("layout", "map.json", "--write").exit_code == 0
    assert all("x" in city for city in json.loads(Path("map.json").read_bytes())["cities"])
    again = mapkit("layout", "map.json", "--write").stdout
    assert "4 kept" in again
    assert "Nothing to change" in again


def test_overfull_board_is_reported_with_a_size_that_helps_and_is_still_drawn(mapkit):
    data = square(("Ash", "Cedar", 6), ("Birch", "Elm", 6), print={"board_size": [150, 150]})
    write(data)
    result = mapkit("layout", "map.json")
    assert result.exit_code == 0
    assert "Ash-Cedar" in result.stderr
    assert mapkit("export", "board", "map.json", "-o", "board.svg").exit_code == 0
    assert Path("board.svg").read_text(encoding="utf-8").count('class="space"') == 24
    advice = result.stderr.rpartition('"print": ')[2].splitlines()[0]
    assert_clean(laid_out(data | {"print": json.loads(advice)}))


def test_clash_among_saved_cities_points_to_reset(mapkit):
    data = sketched({}, [("Ash", "Elm", 6)])
    write(
        data | {"cities": [{"name": "Ash", "x": 99, "y": 99}, {"name": "Elm", "x": 150, "y": 99}]}
    )
    assert "--reset" in mapkit("layout", "map.json").stderr
    assert "no overlaps" in mapkit("layout", "map.json", "--reset").stdout


@pytest.mark.parametrize(
    "name", ["usa-rob217", "europe-leonsi7", "europe-alphajuliet", "fan-beleriand", "fan-canada"]
)
def test_maps_that_other_people_typed_lay_out_cleanly(mapkit, outside_maps, name):
    assert mapkit("import", outside_maps / name, "-o", "map.json").exit_code == 0
    result = mapkit("layout", "map.json", "--write")
    assert "warning: the name" not in result.stderr
    turn = result.stdout.partition("turned by ")[2].partition(" ")[0]
    assert float(turn or 0) < 10
    assert_clean(laid_out(json.loads(Path("map.json").read_bytes())))
