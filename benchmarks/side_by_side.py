"""Games a second beside another install of mapkit, such as the last release.

Usage: python benchmarks/side_by_side.py OTHER_PYTHON MAP

The two take turns at runs of a few seconds on one core, so that a busy machine slows both alike.
"""

import os
import subprocess
import sys
from statistics import median

RUNS = (("planner", 2, 6_000), ("planner", 4, 3_000), ("random", 2, 40_000))
ROUNDS = 5
WORKER = """
import sys, time, mapkit
map = mapkit.load(sys.argv[1])
for line in sys.stdin:
    bot, players, games = line.split()
    start = time.process_time()
    mapkit.simulate(map, int(players), games=int(games), bots=[bot], jobs=1)
    print(time.process_time() - start, flush=True)
"""


def start(python, map, **options):
    command, pipe = [python, "-P", "-c", WORKER, map], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, **options)


def seconds(worker, run):
    print(*run, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main(other_python, map):
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    alone = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    with start(sys.executable, map) as ours, start(other_python, map, env=alone) as other:
        print("Bot       Players   This one  The other  Median ratio")
        for run in RUNS:
            times = [(seconds(ours, run), seconds(other, run)) for _ in range(ROUNDS + 1)][1:]
            rates = [run[2] / median(column) for column in zip(*times, strict=True)]
            ratio = median(theirs / own for own, theirs in times)
            print(f"{run[0]:<10}{run[1]:>7}{rates[0]:>11.0f}{rates[1]:>11.0f}{ratio:>14.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
