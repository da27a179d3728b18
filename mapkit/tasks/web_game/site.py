"""A folder of static files that plays a map in a browser."""

import json
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from mapkit.documents.errors import MapkitError
from mapkit.documents.wording import listed
from mapkit.tasks.printing.output_files import Rendered
from mapkit.tasks.printing.printables import Printables
from mapkit.tasks.web_game.engine_zip import engine_zip
from mapkit.tasks.web_game.page_data import art_of, page_files, rules_of

# package.json names the same version, for the tests.
PYODIDE = "314.0.8"
_PYODIDE_URL = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
_RUNTIME_FILES = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
_RUNTIME_NOTICE = (
    "This is Pyodide, unchanged, under the Mozilla Public License 2.0.\n"
    "Its source and its licence are at https://github.com/pyodide/pyodide\n"
)
# A browser runs the engine interpreted, and these would think for many seconds over each move.
_SLOW_BOTS = ("expert",)


def site_files(
    printables: Printables,
    path: Path,
    ending: str,
    runtime: str | Path | None = None,
    kit: str | None = None,
) -> Rendered:
    loaded = printables.loaded
    if kit and urlsplit(kit).scheme not in ("", "http", "https"):
        raise MapkitError(f'--kit: "{kit}" is not a web address')
    copied = _runtime_files(Path(runtime)) if runtime else {}
    art = art_of(loaded)
    bots = [bot for bot in loaded.family.bots() if bot not in _SLOW_BOTS]
    engine = engine_zip(loaded, art["fingerprint"], bots)
    lobby = {
        "players": loaded.player_counts,
        "bots": bots,
        "fingerprint": art["fingerprint"],
        "runtime": "pyodide/" if runtime else _PYODIDE_URL,
        # A browser must not take an earlier draft's engine from its cache.
        "engine": f"engine.zip?{sha256(engine).hexdigest()[:12]}",
        "kit": kit,
    }
    data = {"lobby.json": lobby, "art.json": art, "rules.json": rules_of(loaded)}
    files = {
        **page_files("site"),
        **{name: json.dumps(content).encode() for name, content in data.items()},
        "engine.zip": engine,
        **copied,
    }
    return Rendered({path / name: content for name, content in files.items()})


def _runtime_files(folder: Path) -> dict[str, bytes]:
    if missing := [name for name in _RUNTIME_FILES if not (folder / name).is_file()]:
        raise MapkitError(
            f"{folder}: is not a copy of Pyodide {PYODIDE}, since it lacks {listed(missing)}; "
            f"`npm install pyodide@{PYODIDE}` puts one in node_modules/pyodide"
        )
    files = {f"pyodide/{name}": (folder / name).read_bytes() for name in _RUNTIME_FILES}
    return files | {"pyodide/NOTICE.txt": _RUNTIME_NOTICE.encode()}
