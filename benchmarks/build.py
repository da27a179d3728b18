"""How long `mapkit build` takes, as a whole command, and whether it repeats byte for byte."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import print_yardstick, timed

MAPS = ("rydsgard", "oresund-runt")


def build(name, folder, *flags):
    command = [sys.executable, "-m", "mapkit", "build", name, "-o", folder, *flags]
    _, seconds = timed(subprocess.run, command, check=True, capture_output=True)
    files = (path for path in folder.rglob("*") if path.is_file())
    return seconds, {path.relative_to(folder): path.read_bytes() for path in files}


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
    main()
