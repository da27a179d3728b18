import json
from pathlib import Path

from mapkit.documents.json.formatting import format_json
from mapkit.maps.validation.validate import findings_of_text

BROKEN = Path(__file__).parents[2] / "broken"
FROZEN = Path(__file__).parents[2] / "frozen"


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def route(start, end, length, **more):
    return {"from": start, "to": end, "length": length, **more}


def ticket(start, end, points, **more):
    return {"from": start, "to": end, "points": points, **more}


def ring(**changes):
    """Four towns in a ring, for two players with five trains each. It has no findings."""
    return {
        "name": "Värmland",
        "ruleset": str(BROKEN / "rules" / "tiny.json"),
        "cities": [{"name": name} for name in ("Arvika", "Kil", "Sunne", "Torsby")],
        "routes": [
            route("Arvika", "Kil", 3),
            route("Kil", "Sunne", 2),
            route("Sunne", "Torsby", 2),
            route("Torsby", "Arvika", 3),
        ],
        "tickets": [ticket("Arvika", "Sunne", 5), ticket("Kil", "Torsby", 4)],
    } | changes


def findings(data, path=Path("map.json")):
    return findings_of_text(format_json(data), path)


def codes(data, path=Path("map.json")):
    return [finding.code for finding in findings(data, path)]


def verdicts(data, code):
    return [(f.severity, f.message) for f in findings(data) if f.code == code]


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(format_json(data), encoding="utf-8")
    return path
