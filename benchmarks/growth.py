"""How every command's CPU time and peak memory grow with the map, on Linux or macOS.

    python benchmarks/growth.py [--sizes 50,150,500] [COMMAND...]

The exponent is 1 where time grows as the number of cities does, and 2 where it grows as its square.
It is taken between the two largest sizes, where the start-up flatters it least.
"""

import argparse
import json
import math
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "white", "black", "gray"]
# Between neighbouring towns, in mm: a route of three spaces.
PITCH = 110
FEW = "--players 2 --games 100 --jobs 1"
# All but `layout` and `new` work on the map with its layout saved, as a designer's does.
COMMANDS = {
    "layout": "layout sketch.json -o map.json --force",
    "validate": "validate map.json",
    "info": "info map.json",
    "rules": "rules map.json",
    "fmt": "fmt sketch.json",
    "rename": "rename renamed.json Town-1 Newtown",
    "colors": "colors map.json",
    "tickets": "tickets map.json --replace",
    "tune": "tickets map.json --tune --games 20 --jobs 1",
    "improve": "improve map.json --changes 2 --games 20 --jobs 1",
    "simulate": f"simulate map.json {FEW}",
    "report": "simulate map.json --players 2 --games 20 --jobs 1 --report report.html",
    "compare": f"compare map.json map.json {FEW}",
    "play": "play map.json --players planner,planner --seed 1 --record game.json",
    "replay": "replay game.json",
    "score": "score map.json position.json",
    "results": "results map.json position.json --games 100 --jobs 1",
    "tables": "export tables map.json -o tables",
    "import": "import tables -o imported.json",
    "new": "new draft --towns towns.csv",
    "cards": "export cards map.json -o cards.pdf",
    "pictures": "export cards map.json -o cards",
    "board": "export board map.json -o board.png",
    "tiled": "export board map.json -o board.pdf --tiled",
    "rulebook": "export rulebook map.json -o rulebook.pdf",
    "tts": "export tts map.json -o tts",
    "words": "export words map.json --language nl -o words.json",
    "one-pdf": "export print-and-play map.json -o game.pdf",
    "build": "build map.json -o kit --games 0",
}
# The most that `new` drafts a map from.
MOST_TOWNS = 150
NEEDS = {"replay": "play", "import": "tables"}


def sketch(cities):
    """Towns on an uneven grid, on a board that grows with them, with a ticket for each."""
    chance, rows = Random(cities), round(math.sqrt(cities / 1.5))
    names = [f"Town-{index}" for index in range(cities)]
    spots = [[at + chance.uniform(-0.15, 0.15) for at in divmod(n, rows)] for n in range(cities)]
    pairs = [(a, a + 1) for a in range(cities - 1) if a % rows < rows - 1]
    pairs += [(a, a + rows) for a in range(cities - rows)]
    ahead = [n + 2 * rows + (1 if n % rows < rows - 1 else -2) for n in range(cities)]
    return {
        "name": "Grid",
        "print": {"board_size": [PITCH * (math.ceil(cities / rows) + 1), PITCH * (rows + 1)]},
        "cities": [{"name": name, "sketch": spot} for name, spot in zip(names, spots, strict=True)],
        "routes": [
            {"from": names[a], "to": names[b], "length": 3, "color": chance.choice(COLORS)}
            for a, b in pairs
        ],
        "tickets": [
            {"from": name, "to": names[end if end < cities else end - 5 * rows], "points": 9}
            for name, end in zip(names, ahead, strict=True)
        ],
    }


def prepare(folder, cities):
    folder.mkdir()
    data = sketch(cities)
    route = [data["routes"][0][key] for key in ("from", "to")]
    position = {"players": [{"name": "A", "routes": [route]}, {"name": "B"}]}
    for name, content in (("sketch", data), ("renamed", data), ("position", position)):
        (folder / f"{name}.json").write_text(json.dumps(content), encoding="utf-8")
    # In central Asia, where no coast is near.
    spots = ((city["name"], *city["sketch"]) for city in data["cities"])
    towns = "".join(f"{name},{52 - y / 4},{62 + x / 2.5}\n" for name, x, y in spots)
    (folder / "towns.csv").write_text("name,lat,lon\n" + towns, encoding="utf-8")


def measure(folder, name):
    """CPU seconds, and the peak memory of the largest process in MB."""
    command = [sys.executable, "-m", "mapkit", *COMMANDS[name].split()]
    with (folder / "log.txt").open("w") as log:
        environment = os.environ | {"XDG_CONFIG_HOME": str(folder)}
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{name} failed:\n{(folder / 'log.txt').read_text()[-2000:]}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, megabytes


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("commands", nargs="*", metavar="COMMAND", help=", ".join(COMMANDS))
    parser.add_argument("--sizes", default="50,150,500")
    given = parser.parse_args()
    sizes = [int(size) for size in given.sizes.split(",")]
    wanted = {"layout", *(given.commands or COMMANDS), *map(NEEDS.get, given.commands)}
    print(f"{'':10}{''.join(f'{size:>11} cities' for size in sizes)}  exponent")
    with TemporaryDirectory() as scratch:
        for size in sizes:
            prepare(Path(scratch, str(size)), size)
        for name in (name for name in COMMANDS if name in wanted):
            taken = [size for size in sizes if name != "new" or size <= MOST_TOWNS]
            figures = [measure(Path(scratch, str(size)), name) for size in taken]
            exponent = math.log(figures[-1][0] / figures[-2][0], taken[-1] / taken[-2])
            cells = "".join(f"{seconds:8.1f} s {memory:4.0f} MB" for seconds, memory in figures)
            print(f"{name:10}{cells:{18 * len(sizes)}}{exponent:10.2f}", flush=True)


if __name__ == "__main__":
    main()
