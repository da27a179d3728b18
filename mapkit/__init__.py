"""Check, playtest and print maps for route-building board games.

The names in `__all__` are the public API. Every submodule is private.
"""

from typing import TYPE_CHECKING, Any

from mapkit.compiled import ignore_stale_builds
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings.finding import Finding
from mapkit.play.protocols import Bot, IllegalAction, State, View

if TYPE_CHECKING:
    from mapkit.api import Map, build, export, load, simulate, validate

__all__ = [
    "Bot",
    "Finding",
    "IllegalAction",
    "InvalidFile",
    "Map",
    "MapkitError",
    "State",
    "View",
    "build",
    "export",
    "load",
    "simulate",
    "validate",
]

ignore_stale_builds()


def __getattr__(name: str) -> Any:
    # The rest is imported on first use, so that `mapkit --help` stays quick.
    if name not in __all__:
        raise AttributeError(f"module 'mapkit' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("mapkit.api"), name)


def __dir__() -> list[str]:
    return __all__
