"""How `simulate` scales over cores, and whether its memory grows with the number of games.

    python benchmarks/scaling.py [MAP]

Each time is a median, for the whole command with its start-up. Memory needs Linux or macOS.
"""

import os
import subprocess
import sys
import time
from statistics import median

from mapkit.play.pool import cores

ROUNDS = 5


def simulate(map_name, bot, games, jobs):
    """Wall seconds, and the peak memory of the largest process in MB."""
    options = f"--players 2 --bots {bot} --games {games} --jobs {jobs} --json".split()
    began = time.perf_counter()
    command = [sys.executable, "-m", "mapkit", "simulate", map_name, *options]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("simulate failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - began, megabytes


def main(map_name):
    print(f"{'bot':8} {'games':>10} {'1 job':>8} {f'{cores()} jobs':>8} {'speed-up':>9}")
    for bot, games in (("planner", 20_000), ("random", 300_000)):
        # The two take turns, so that a slow spell of the machine falls on both.
        rounds = [
            [simulate(map_name, bot, games, jobs)[0] for jobs in (1, cores())]
            for _ in range(ROUNDS)
        ]
        alone, together = map(median, zip(*rounds, strict=True))
        print(f"{bot:8} {games:10,} {alone:6.1f} s {together:6.1f} s {alone / together:9.2f}")
    print(f"\n{'bot':8} {'games':>10} {'memory':>10}")
    for games in (10_000, 1_000_000):
        print(f"{'random':8} {games:10,} {simulate(map_name, 'random', games, cores())[1]:7.1f} MB")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "rydsgard")
