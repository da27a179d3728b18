"""Uses the mapkit that is installed in this Python, as a designer would, in an empty folder.

Run: python scripts/try_install.py compiled|interpreted [GAMES]

It fails unless the engine is of that kind. GAMES is a file for the bot games that were played,
which must be the same with every install on every system.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

MAPKIT = [sys.executable, "-m", "mapkit"]
TOWNS = """name,lat,lon
Malmö,55.60,13.00
Lund,55.70,13.19
Ystad,55.43,13.82
Hässleholm,56.16,13.77
Helsingborg,56.05,12.69
Kristianstad,56.03,14.16
Trelleborg,55.38,13.16
Hörby,55.85,13.66
"""


def mapkit(*arguments: str) -> str:
    print("mapkit", *map(ascii, arguments), flush=True)
    done = subprocess.run([*MAPKIT, *arguments], stdin=subprocess.DEVNULL, capture_output=True)
    require(not done.returncode, (done.stdout + done.stderr).decode(errors="replace"))
    return done.stdout.decode(errors="replace")


def require(is_so: object, otherwise: str) -> None:
    if not is_so:
        sys.exit(otherwise)


def read(name: str) -> Any:
    return json.loads(Path(name).read_bytes())


def make_a_map() -> None:
    Path("towns.csv").write_text(TOWNS, encoding="utf-8")
    mapkit("new", "Skåne map", "--towns", "towns.csv")
    mapkit("rename", "Skåne map", "Lund", "Lunds stad")
    mapkit("validate", "Skåne map")
    mapkit("export", "tables", "Skåne map", "-o", "tables.xlsx")
    mapkit("import", "tables.xlsx", "-o", "again.json")
    routes = [read(name)["routes"] for name in ("Skåne map/map.json", "again.json")]
    require(routes[0] and routes[0] == routes[1], "the workbook gave another map")
    mapkit("build", "rydsgard", "-o", "kit")
    require(Path("kit/index.html").is_file() and any(Path("kit").glob("*.pdf")), "the kit is empty")


def play_games() -> str:
    games = []
    for name in ("rydsgard", "oresund-runt"):
        mapkit(
            "play",
            name,
            "--players",
            "planner,random,blocker",
            "--seed",
            "7",
            "--record",
            "game.json",
        )
        games.append(read("game.json"))
    figures = mapkit(
        "simulate", "slovenia", "--games", "40", "--seed", "7", "--jobs", "2", "--json"
    )
    return json.dumps([*games, json.loads(figures)], indent=1)


def open_the_studio() -> None:
    print("mapkit studio", flush=True)
    command = [*MAPKIT, "studio", "starter", "--no-browser"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT) as studio:
        try:
            url = studio.stdout.readline().decode().strip() if studio.stdout else ""
            require("?token=" in url, f"the studio said: {url}")
            fetch = build_opener(ProxyHandler({})).open
            require(b"mapkit studio" in fetch(url).read(), "the studio has no page")
            origin, _, token = url.partition("/?token=")
            headers = {"Content-Type": "application/json", "Origin": origin}
            board = fetch(Request(f"{origin}/{token}/api/board", b"{}", headers))
            require(json.load(board)["tracks"], "the studio draws no board")
        finally:
            studio.terminate()


def main(engine: str, games_file: str | None = None) -> None:
    record, start = games_file and Path(games_file).resolve(), Path.cwd()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        os.environ |= dict.fromkeys(("XDG_CONFIG_HOME", "APPDATA"), folder)
        require(f"The engine is {engine}" in (version := mapkit("--version")), version)
        games = play_games()
        make_a_map()
        open_the_studio()
        os.chdir(start)
    if record:
        record.write_bytes(games.encode())
    print(version)


if __name__ == "__main__":
    main(*sys.argv[1:])
