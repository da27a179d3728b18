"""How fast `mapkit validate` is: beside check-jsonschema, as maps grow, and at each limit.

Run as `python benchmarks/validate.py [PATH_OF_CHECK_JSONSCHEMA]`, on Linux or macOS.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path
from statistics import median

from mapkit.documents import limits, shipped
from mapkit.maps.schemas import schema_path
from mapkit.maps.validation.validate import findings_of_file

MAPKIT = Path(sys.executable).with_name("mapkit")
COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "white", "black"]
SIZES = (50, 100, 250, 500, 1000)
RUNS = 5


def measure(*command, runs=RUNS, exit_code=0):
    """The median wall time and CPU time in seconds, and the peak memory in MB."""
    walls, cpus = [], []
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        walls.append(time.perf_counter() - start)
        cpus.append(usage.ru_utime + usage.ru_stime)
        process.returncode = os.waitstatus_to_exitcode(status)
        assert process.returncode == exit_code, command
    return (
        median(walls),
        median(cpus),
        usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    )


def row(name, figures, remark=""):
    wall, cpu, memory = figures
    print(f"{name:44} {wall:6.2f} {cpu:6.2f} {memory:6.0f}  {remark}")


def grid(cities):
    """A valid map: a grid of towns, ten to a column, with one ticket for each."""
    names = [f"Town {index}" for index in range(cities)]
    pairs = [(a, a + 1) for a in range(cities - 1) if a % 10 < 9]
    pairs += [(a, a + 10) for a in range(cities - 10)]
    return {
        "name": "Grid",
        "cities": [{"name": name, "sketch": divmod(n, 10)} for n, name in enumerate(names)],
        "routes": [
            {"from": names[a], "to": names[b], "length": 3, "color": COLORS[n % 8]}
            for n, (a, b) in enumerate(pairs)
        ],
        "tickets": [
            {"from": name, "to": names[n + 24 if n + 24 < cities else n - 23], "points": 18}
            for n, name in enumerate(names)
        ],
    }


def side_by_side(folder, other):
    source = shipped.examples()["rydsgard"]
    copies = [shutil.copy(source, folder / f"map-{number}.json") for number in range(100)]
    for label, files in (("1 map", copies[:1]), ("100 maps", copies)):
        theirs = measure(other, "--schemafile", schema_path("routes", "map"), *files)
        ours = measure(MAPKIT, "validate", *files)
        row(f"check-jsonschema, {label}", theirs)
        row(f"mapkit validate, {label}", ours, f"{ours[0] / theirs[0]:.2f} times the wall time")


def growth(folder):
    for cities in SIZES:
        path = folder / f"grid-{cities}.json"
        path.write_text(json.dumps(grid(cities)), encoding="utf-8")
        row(f"a grid of {cities} cities", measure(MAPKIT, "validate", path))


def growth_past_the_start_up(folder):
    for cities in SIZES:
        check = partial(findings_of_file, folder / f"grid-{cities}.json")
        seconds = min(timeit.repeat(check, timer=time.process_time, number=1))
        print(f"the checks alone, {cities} cities: {seconds * 1000:.0f} ms of CPU")


def past_the_limits(folder):
    small = grid(50)
    for depth in range(20):
        ruleset = {"extends": f"deep-{depth + 1}.json" if depth < 19 else "classic"}
        (folder / f"deep-{depth}.json").write_text(json.dumps(ruleset), encoding="utf-8")
    yield "a route 21 long", json.dumps(small).replace('"length": 3', '"length": 21', 1)
    yield "101 trains", json.dumps(small | {"rules": {"trains": 101}})
    yield "extends 20 deep", json.dumps(small | {"ruleset": "deep-0.json"})
    # The large ones come last, as a child starts with the peak memory of this process.
    yield "a file of 17 MB", " " * (limits.FILE_BYTES + 2**20)
    yield "nesting 8 million deep", "[" * 8_000_000 + "]" * 8_000_000
    yield "1,001 cities", json.dumps(grid(1001))
    for key in ("cities", "routes", "tickets"):
        times = 15 * 2**20 // len(json.dumps(small[key]))
        yield f"15 MB of {key}", json.dumps(small | {key: small[key] * times})
    yield "15 MB of empty routes", json.dumps(small | {"routes": [{}] * 3_900_000})


def main():
    other = sys.argv[1] if len(sys.argv) > 1 else shutil.which("check-jsonschema")
    print(f"{'':44} {'wall s':>6} {'CPU s':>6} {'MB':>6}")
    row("mapkit --help", measure(MAPKIT, "--help"))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if other:
            side_by_side(folder, other)
        else:
            print("check-jsonschema is not on the path, so it is not compared")
        growth(folder)
        for label, text in past_the_limits(folder):
            (folder / "large.json").write_text(text, encoding="utf-8")
            figures = measure(MAPKIT, "validate", folder / "large.json", runs=1, exit_code=1)
            row(f"refusing {label}", figures)
        growth_past_the_start_up(folder)


if __name__ == "__main__":
    main()
