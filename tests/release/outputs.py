"""The keys of each JSON output, found by running the commands and playing."""

import json
import random
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

import mapkit
from tests.release.declared import EXAMPLES, ROOT
from tests.release.private import main

EVERY_KEY = ROOT / "tests" / "frozen" / "format-1-map.json"
SAMPLES = Path(__file__).with_name("samples")
# The objects whose keys are a map's own names and numbers, by the end of their path.
_KEYED_BY_DATA = re.compile(
    r"""( \w_by_(length|color|deck|number|kind)
        | info\.(decks|tile_kinds)
        | rules\.(tiles|points|route_points)
        | \.(specials|variants|by_players|colors|deal|hand\.start|rulebook\.\w+)
        | \.(label|description|problem)
        | view\.(hand|stations|bonus_lines|board|rows|payment\.laid|payment\.revealed)
        | describe\ \w+\.cards
        | score\.bonus_lines
        )$""",
    re.VERBOSE,
)
# These repeat a file's own text, whose keys the schemas hold.
_COPIED = re.compile(r"(record\.(map|rules)|rules\.(variants|by_players)\.\*)$")


def key_lines(owner, value):
    if isinstance(value, list):
        for item in value:
            yield from key_lines(f"{owner}[]", item)
    elif isinstance(value, dict) and not _COPIED.search(owner):
        for key, inner in value.items():
            if _KEYED_BY_DATA.search(owner):
                yield from key_lines(f"{owner}.*", inner)
            else:
                yield f"{owner}: has {key}"
                yield from key_lines(f"{owner}.{key}", inner)


def run(*arguments, exit_code=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result.stdout


def outputs():
    with TemporaryDirectory() as name:
        for source in (_reports, _comparison, _findings, _build, _games):
            for owner, value in source(Path(name)):
                yield from key_lines(owner, value)


def _reports(folder):
    few = ("--players", 2, "--games", 4, "--jobs", 1, "--json")
    for family, map in [*EXAMPLES.items(), ("routes", EVERY_KEY)]:
        yield f"{family} info", json.loads(run("info", map, "--json"))
        yield f"{family} rules", json.loads(run("rules", map, "--json"))
        yield f"{family} simulate", _without_findings(json.loads(run("simulate", map, *few)))
        comparison = json.loads(run("compare", map, map, *few))
        sides = {side: _without_findings(comparison[side]) for side in ("before", "after")}
        yield f"{family} compare", comparison | sides
        record = folder / f"{Path(map).stem}-game.json"
        run("play", map, "--players", "planner,planner", "--seed", 1, "--record", record)
        yield f"{family} record", json.loads(record.read_bytes())
    yield "score", json.loads(run("score", EVERY_KEY, SAMPLES / "format-1-position.json", "--json"))


def _without_findings(playtest):
    """Whether a few games give a finding is chance. `_comparison` has some that are certain."""
    return playtest | {"findings": []}


def _comparison(folder):
    """Each side has a ticket that decides the game, so that any bots give changes and findings."""
    sides = []
    for ticket, points in ((0, 60), (1, 99)):
        data = json.loads(EVERY_KEY.read_bytes())
        data["tickets"][ticket]["points"] = points
        sides.append(folder / f"lopsided-{ticket}.json")
        sides[-1].write_text(json.dumps(data), encoding="utf-8")
    (folder / data["ruleset"]).write_bytes(EVERY_KEY.with_name(data["ruleset"]).read_bytes())
    many = ("--players", 2, "--games", 400, "--jobs", 1, "--json")
    yield "routes compare", json.loads(run("compare", *sides, *many))
    yield "routes simulate", json.loads(run("simulate", sides[0], *many))


def _findings(folder):
    broken = ROOT / "tests" / "broken" / "bad-value.json"
    for form in ("json", "sarif"):
        yield f"validate {form}", json.loads(run("validate", broken, "--format", form, exit_code=1))


def _build(folder):
    """One family is enough: a build writes these two files in the same way for all."""
    data = mapkit.load("starter").to_json()
    data["tickets"][0]["points"] = 40  # So that findings.json lists something.
    (map := folder / "map.json").write_text(json.dumps(data), encoding="utf-8")
    run("build", map, "-o", folder / "kit", "--games", 4, "--jobs", 1)
    yield "build findings", json.loads((folder / "kit" / "findings.json").read_bytes())
    playtest = json.loads((folder / "kit" / "playtest-2.json").read_bytes())
    yield "build playtest", _without_findings(playtest)


def _games(folder):
    # Random moves reach every kind of action, whatever the bots learn. No tram starts by chance.
    for family, name, games in (
        ("routes", EVERY_KEY, 30),
        ("columns", EXAMPLES["columns"], 2),
        ("tiles", EXAMPLES["tiles"], 2),
    ):
        map = mapkit.load(name)
        for seed in range(games):
            state, chance, bot = map.new_game(2, seed), random.Random(seed), map.bot("planner")
            while not state.is_over:
                view = state.view(state.current_player)
                yield f"{family} view", view.to_json()
                if family == "tiles":
                    state.apply(bot.choose(view))
                    continue
                action = chance.choice(view.legal_actions())
                if family == "routes":
                    move = view.describe(action)
                    yield f"routes describe {move['kind']}", move
                state.apply(action)
            yield f"{family} score_sheet", state.score_sheet()
