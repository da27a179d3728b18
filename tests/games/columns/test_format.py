"""Files of format 1 keep their meaning. The samples in format-1 are never edited."""

import json
from pathlib import Path

from mapkit.maps.load import load_map
from mapkit.play.chance import Chance

SAMPLES = Path(__file__).with_name("format-1")


def test_a_format_1_map_and_ruleset_set_up_the_same_game():
    loaded = load_map(SAMPLES)
    view = loaded.game(3).start(Chance(1)).view(0).to_json()
    assert not loaded.findings
    assert [(seat["money"], seat["hand"]) for seat in view["players"]] == [(3, 4), (4, 4), (4, 4)]
    assert (view["draw_pile"], view["supply"]) == (38 - 11 - 12, ["mule", "mule", "motor"])
    assert load_map(SAMPLES, ["plain"]).rules[2].extra_tour is None


def test_a_format_1_record_replays_to_its_scores(mapkit):
    record = json.loads((SAMPLES / "record.json").read_bytes())
    result = mapkit("replay", SAMPLES / "record.json")
    assert result.exit_code == 0
    assert "total {} {}".format(*record["scores"]) in " ".join(result.stdout.split())
    assert load_map(SAMPLES).rules_json[2] == record["rules"]
