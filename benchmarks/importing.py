"""How fast `mapkit import` is as maps grow, and how soon it refuses what is past a limit.

Run as `python benchmarks/importing.py`, on Linux or macOS.
"""

import json
import subprocess
import tempfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import xlsxwriter
from validate import MAPKIT, grid, measure, row

from mapkit.documents import limits

ROUTE = "Town {0},Town {1},3,red\n"


def write_routes(path, count):
    with path.open("w", encoding="utf-8") as file:
        file.write("From,To,Length,Color\n")
        file.writelines(ROUTE.format(n % 900, (n % 900 + 1 + n // 900) % 900) for n in range(count))


def write_bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book, book.open("a.xml", "w") as part:
        for _ in range(limits.WORKBOOK_BYTES // 2**20 + 1):
            part.write(bytes(2**20))


def write_far_cell(path):
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet().write_column("A1", ["near"])
        book.worksheets()[0].write("XFD1048576", "far")


def write_records(path):
    with path.open("w", encoding="utf-8") as file:
        record = '{"from": "Town 1", "to": "Town 2", "length": 3}'
        file.writelines(["[", *[record + ","] * 300_000, record, "]"])


def write_aliases(path):
    doubling = (f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(60))
    path.write_text("".join(["k0: &k0 [a]\n", *doubling]), encoding="utf-8")


PAST_LIMITS = {
    "5,001 tracks": ("csv", partial(write_routes, count=limits.TRACKS + 1)),
    "14,000 tracks": ("csv", partial(write_routes, count=14_000)),
    "600,000 rows of CSV": ("csv", partial(write_routes, count=600_000)),
    "a text file over 16 MB": ("csv", partial(write_routes, count=800_000)),
    "300,000 records of JSON": ("json", write_records),
    "YAML that doubles 60 times": ("yaml", write_aliases),
    "a workbook over 64 MB unpacked": ("xlsx", write_bomb),
    "a workbook with its last cell filled": ("xlsx", write_far_cell),
}


def main(folder):
    output = ("-o", folder / "out.json", "--force")
    print(f"{'import of':44} {'wall s':>6} {'CPU s':>6} {'MB':>6}")
    for cities in (50, 500):
        source, book = folder / "grid.json", folder / "grid.xlsx"
        source.write_text(json.dumps(grid(cities)), encoding="utf-8")
        subprocess.run(
            [MAPKIT, "export", "tables", source, "-o", book], capture_output=True, check=True
        )
        row(f"a workbook with {cities} cities", measure(MAPKIT, "import", book, *output, runs=3))
    for name, (suffix, write) in PAST_LIMITS.items():
        # In a process of its own, as the peak memory of this one would count toward the import's.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write, path := folder / f"large.{suffix}").result()
        row(name, measure(MAPKIT, "import", path, *output, runs=1, exit_code=1), "refused")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
