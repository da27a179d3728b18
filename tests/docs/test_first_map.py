import re
import shutil
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "first-map.md").read_text(encoding="utf-8")
# The page's commands as they stand, but with few games.
QUICK = {"simulate": 20, "compare": 20, "improve": 5, "build": 0}


def test_the_tutorial_runs_from_towns_to_a_printed_kit(mapkit):
    Path("docs").mkdir()
    shutil.copy(DOCS / "sicily.csv", "docs")
    map_file = Path("sicily/map.json")
    for command in re.findall(r"^\$ (.*)", PAGE, re.M):
        program, *words = command.split()
        if program == "cp":
            shutil.copy(*words)
            route = re.search("```json\n(.*?)```", PAGE, re.S)[1]
            text = map_file.read_text(encoding="utf-8")
            map_file.write_text(text.replace('"routes": [', f'"routes": [{route}'), "utf-8")
        else:
            fewer_games = ["--games", QUICK[words[0]]] if words[0] in QUICK else []
            assert mapkit(*words, *fewer_games).exit_code == 0, command
    assert Path("kit/index.html").is_file()
