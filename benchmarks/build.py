"""How long `mapkit build` takes, as a whole command, and whether it repeats byte for byte."""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import print_yardstick, timed

MAPS = ("rydsgard", "oresund-runt")
THEMES = ("color", "low-ink", "atlas", "metro")


def build(name, folder, *flags):
    command = [sys.executable, "-m", "mapkit", "build", name, "-o", folder, *flags]
    _, seconds = timed(subprocess.run, command, check=True, capture_output=True)
    files = (path for path in folder.rglob("*") if path.is_file())
    return seconds, {path.relative_to(folder): path.read_bytes() for path in files}


def processor_time(work, *arguments):
    before = os.times()
    result = work(*arguments)
    return result, sum(os.times()[2:4]) - sum(before[2:4])


def themes():
    """In processor time, which a busy machine disturbs less. The playtest is the same in each."""
    print(f"\n{'Map':<14}{'Theme':<9}{'--games 0, CPU':>15}{'MB':>6}{'Same bytes':>12}")
    for name, theme in product(MAPS, THEMES):
        with TemporaryDirectory() as folder:
            flags = ("--games", "0", "--theme", theme)
            runs = [processor_time(build, name, Path(folder, run), *flags) for run in "ab"]
        ((_, kit), first), ((_, again), second) = runs
        size, same = sum(map(len, kit.values())) / 1e6, "yes" if kit == again else "NO"
        print(f"{name:<14}{theme:<9}{min(first, second):>13.1f} s{size:>6.0f}{same:>12}")


def main():
    print_yardstick()
    print(f"{'Map':<14}{'Whole':>9}{'--games 0':>11}{'Files':>7}{'MB':>6}{'Same bytes':>12}")
    for name in MAPS:
        with TemporaryDirectory() as folder:
            first, kit = build(name, Path(folder, "first"))
            second, again = build(name, Path(folder, "second"))
            printing, _ = build(name, Path(folder, "print"), "--games", "0")
        size = sum(map(len, kit.values())) / 1e6
        times = f"{(first + second) / 2:>7.1f} s{printing:>9.1f} s"
        print(f"{name:<14}{times}{len(kit):>7}{size:>6.0f}{'yes' if kit == again else 'NO':>12}")


if __name__ == "__main__":
    themes() if "--themes" in sys.argv else main()
