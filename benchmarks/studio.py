"""Milliseconds from an edit in the studio to its findings on the screen, in real Chromium.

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
        ["set", { path: ["routes", n * 3, "color"], value: n % 2 ? "red" : "blue" }]""",
    "rename": """(data, board, n) =>
        ["rename", { key: "cities", index: n, name: `${data.cities[n].name} C` }]""",
    "length": """(data, board, n) =>
        ["set_length", { index: n * 5, length: data.routes[n * 5].length + 1 }]""",
    "drag a city": """(data, { cities }, n) =>
        ["move_city", { index: n, x: cities[n].at[0] + 12, y: cities[n].at[1] - 9 }]""",
}
# Times one edit until the frame that shows its findings, and until its board, then undoes it.
TIMED = """async ([script, n]) => {
    const { edit, change } = await import(new URL("document.js", script));
    const { store } = await import(new URL("store.js", script));
    const frame = () => new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
    const drawn = async () => { do await frame(); while (store.drawing); };
    await drawn();
    await frame();
    const before = store.map.revision;
    const start = performance.now();
    if (!(await edit(...(EDIT)(store.map.data, store.board, n)))) throw new Error(store.toast.text);
    await frame();
    const findings = performance.now() - start;
    await drawn();
    const board = performance.now() - start;
    if (store.map.revision !== before) await change("undo");
    return [findings, board];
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
            findings, board = zip(*times, strict=True)
            figures = median(findings), max(findings), median(board)
            print(f"{name:16}{kind:14}" + "".join(f"{figure:10.0f}" for figure in figures))
        page.close()
    finally:
        server.terminate()
        server.wait()


def main() -> None:
    print(f"{'map':16}{'edit':14}{'findings':>10}{'slowest':>10}{'board':>10}")
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in sys.argv[1:] or MAPS:
            measure(browser, name, Path(scratch))
        browser.close()


if __name__ == "__main__":
    main()
