"""Milliseconds from an edit in the studio to the screen, in real Chromium.

"board" is until the routes, cities and names are redrawn, and "scenery" until all the rest is.

Run: python benchmarks/studio.py [EXAMPLE...]
"""

import os
import shutil
import sys
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

MAPS = ("rydsgard", "oresund-runt")
ROUNDS = 10
# Each kind of edit, as a function of the map's data, its drawn board and the round.
EDITS = {
    "colour": """(data, board, n) =>
        ["set", { path: ["routes", n * 3, "color"],
                  value: data.routes[n * 3].color === "red" ? "blue" : "red" }]""",
    "rename": """(data, board, n) =>
        ["rename", { key: "cities", index: n, name: `${data.cities[n].name} C` }]""",
    "length": """(data, board, n) =>
        ["set_length", { index: n * 5, length: data.routes[n * 5].length + 1 }]""",
    "drag a city": """(data, { cities }, n) =>
        ["move_city", { index: n, x: cities[n].at[0] + 12, y: cities[n].at[1] - 9 }]""",
}
# Times an edit until the frames that show its board, its findings and its scenery, then undoes it.
TIMED = """async ([script, n]) => {
    const { edit, change } = await import(new URL("document.js", script));
    const { store } = await import(new URL("store.js", script));
    const frame = () => new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
    const shown = async (isSo) => {
        while (!isSo()) await new Promise((later) => setTimeout(later, 2));
        await frame();
        return performance.now();
    };
    const isFinished = () => !store.pending && !store.drawing && !store.finishing;
    await shown(isFinished);
    const before = store.map.revision;
    const start = performance.now();
    const done = edit(...(EDIT)(store.map.data, store.board, n));
    const board = shown(() => store.board.revision !== before || isFinished());
    if (!(await done)) throw new Error(store.toast.text);
    if (store.map.revision === before) throw new Error("the edit changed nothing");
    const ends = [await board, await shown(() => true), await shown(isFinished)];
    await change("undo");
    return ends.map((end) => end - start);
}"""


def measure(browser, name: str, scratch: Path) -> None:
    command = [sys.executable, "-m", "mapkit", "studio", name, "--no-browser"]
    # The copy and its drafts stay in the scratch folder.
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "APPDATA"), str(scratch))
    server = Popen(command, cwd=scratch, env=os.environ | homes, stdout=PIPE, stderr=DEVNULL)
    try:
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(server.stdout.readline().decode().strip())
        page.wait_for_selector(".viewport", timeout=120_000)
        script = page.evaluate("document.scripts[0].src")
        for kind, edit in EDITS.items():
            times = [page.evaluate(TIMED.replace("EDIT", edit), [script, n]) for n in range(ROUNDS)]
            board, findings, scenery = zip(*times, strict=True)
            figures = median(board), max(board), median(findings), median(scenery)
            print(f"{name:16}{kind:14}" + "".join(f"{figure:10.0f}" for figure in figures))
        page.close()
    finally:
        server.terminate()
        server.wait()


def main() -> None:
    print(f"{'map':16}{'edit':14}{'board':>10}{'slowest':>10}{'findings':>10}{'scenery':>10}")
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in sys.argv[1:] or MAPS:
            measure(browser, name, Path(scratch))
        browser.close()


if __name__ == "__main__":
    main()
