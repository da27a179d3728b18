"""Decides whether the compiled engine may be used.

A module with a `.pxd` beside it is compiled at install time. The build stamps what it compiled;
where the source has changed since, or MAPKIT_INTERPRETED is set, the source runs instead.
"""

import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

STAMP = "compiled.json"
# The key under which the stamp says why nothing was compiled.
FAILURE = "failure"
_PACKAGE = Path(__file__).parent


def _unit(parts: Sequence[str]) -> str:
    """Compiled modules share C layouts within a family, so a family goes stale as a whole."""
    return "/".join(parts[:2]) if parts[0] == "games" else parts[0]


def fingerprints(package: Path) -> dict[str, str]:
    """A hash of each unit's compiled sources, and of those in `play`, which all units use."""
    from hashlib import sha256

    sources: dict[str, bytes] = {}
    for header in sorted(package.rglob("*.pxd")):
        unit = _unit(header.relative_to(package).parts)
        text = header.read_bytes() + header.with_suffix(".py").read_bytes()
        sources[unit] = sources.get(unit, b"") + text
    return {unit: sha256(sources["play"] + text).hexdigest() for unit, text in sources.items()}


def _stamp() -> dict[str, str]:
    import json

    try:
        return dict(json.loads((_PACKAGE / STAMP).read_bytes()))
    except (OSError, ValueError):
        return {}


@cache
def _fresh_units() -> frozenset[str]:
    if os.environ.get("MAPKIT_INTERPRETED"):
        return frozenset()
    built = _stamp()
    return frozenset(unit for unit, now in fingerprints(_PACKAGE).items() if built.get(unit) == now)


def engine_report() -> str:
    """Whether the engine is compiled, and if not, why and what to do."""
    if _fresh_units() == fingerprints(_PACKAGE).keys():
        return "The engine is compiled, and runs at full speed."
    if os.environ.get("MAPKIT_INTERPRETED"):
        cure = "MAPKIT_INTERPRETED is set. Unset it for full speed."
    elif failure := _stamp().get(FAILURE):
        compilers = {"win32": "Microsoft's C++ Build Tools", "darwin": "xcode-select --install"}
        cure = (
            f"No C compiler worked when mapkit was installed, and {failure}.\n"
            "Install mapkit again where PyPI can be reached, or with a compiler "
            f"({compilers.get(sys.platform, 'gcc and the headers of Python')}):\n"
            "add --reinstall --no-cache for uv, --force --pip-args=--no-cache-dir for pipx, or\n"
            "--force-reinstall --no-cache-dir for pip."
        )
    else:
        cure = "Its source has changed since it was compiled, or it never was. Install it again."
    return f"The engine is interpreted: it plays the same games, far more slowly.\n{cure}"


def runs_interpreted(family: str) -> bool:
    """Whether a family that has a compiled form is running without it."""
    has_compiled_form = any((_PACKAGE / "games" / family).rglob("*.pxd"))
    return has_compiled_form and f"games/{family}" not in _fresh_units()


class _SourceUnlessFresh:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("mapkit."):
            return None
        parts = name.split(".")[1:]
        source = _PACKAGE.joinpath(*parts).with_suffix(".py")
        if source.with_suffix(".pxd").exists() and _unit(parts) not in _fresh_units():
            return spec_from_file_location(name, source)
        return None


def ignore_stale_builds() -> None:
    sys.meta_path.insert(0, _SourceUnlessFresh())
