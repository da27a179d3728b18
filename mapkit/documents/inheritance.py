"""Rulesets in layers: parent, child, map, variant.

Objects merge by key, lists replace and null removes. A layer's `by_players` is applied straight
after that layer, so a later plain setting overrides an earlier one for every player count.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mapkit.documents import limits, shipped
from mapkit.documents.errors import InvalidFile, MapkitError
from mapkit.documents.findings import Check, JsonPath
from mapkit.documents.model import is_remark
from mapkit.documents.names import suggestion
from mapkit.documents.source import Source

UNKNOWN_RULESET = Check("unknown-ruleset", "error", "A ruleset cannot be found.", True)
RULESET_CYCLE = Check("ruleset-cycle", "error", "Rulesets extend in a circle, or too deep.", True)

_NOT_SETTINGS = {"format", "game", "name", "description", "extends", "variants", "by_players"}


@dataclass(frozen=True)
class Layer:
    """An object of settings, and where it stands."""

    source: Source
    path: JsonPath
    data: dict[str, Any]

    def inner(self, *keys: str) -> "Layer | None":
        data: Any = self.data
        for key in keys:
            data = data.get(key) if isinstance(data, dict) else None
        return Layer(self.source, (*self.path, *keys), data) if isinstance(data, dict) else None


def ruleset_layers(name: str, named_in: Source, named_at: JsonPath) -> list[Layer]:
    """The ruleset called `name` and all that it extends, the oldest ancestor first."""
    layers: list[Layer] = []
    seen = {named_in.path.resolve()}
    while True:
        path = _find_ruleset(name, named_in, named_at)
        if path.resolve() in seen or len(layers) >= limits.EXTENDS_DEPTH:
            message = f'"{name}" closes a circle, or is past the limit of {limits.EXTENDS_DEPTH}'
            raise InvalidFile([named_in.locate(RULESET_CYCLE.at(named_at, message))])
        seen.add(path.resolve())
        named_in, named_at = Source.read(path), ("extends",)
        layers.insert(0, Layer(named_in, (), named_in.data))
        if "extends" not in named_in.data:
            return layers
        name = named_in.data["extends"]


def _find_ruleset(name: str, named_in: Source, named_at: JsonPath) -> Path:
    known = shipped.rulesets()
    path = known.get(name, named_in.path.parent / name)
    if not path.is_file():
        message = f'no ruleset is named "{name}"{suggestion(name, known)}'
        raise InvalidFile([named_in.locate(UNKNOWN_RULESET.at(named_at, message))])
    return path


def variants_of(layers: Sequence[Layer]) -> dict[str, list[Layer]]:
    """Each variant on offer, with the layers that define it."""
    variants: dict[str, list[Layer]] = {}
    for layer in layers:
        if layer.data.get("variants", {}) is None:
            variants.clear()
        for name in layer.data.get("variants") or {}:
            if variant := layer.inner("variants", name):
                variants.setdefault(name, []).append(variant)
            else:
                variants.pop(name, None)
    return variants


def with_variants(layers: Sequence[Layer], chosen: Sequence[str]) -> list[Layer]:
    offered = variants_of(layers)
    for name in chosen:
        if name not in offered:
            hint = suggestion(name, offered) if offered else "; these rules have no variants"
            raise MapkitError(f'no variant is named "{name}"{hint}')
    return [*layers, *(layer for name in chosen for layer in offered[name])]


def resolve(layers: Sequence[Layer], players: int | None = None) -> dict[str, Any]:
    """The settings in force for a player count; with None, before any `by_players`."""
    settings: dict[str, Any] = {}
    for layer in _applied(layers, players):
        own = {key: value for key, value in layer.data.items() if key not in _NOT_SETTINGS}
        settings = merge(settings, own)
    return settings


def origin(layers: Sequence[Layer], players: int | None, path: JsonPath) -> tuple[Source, JsonPath]:
    """The file and place that last set the setting at `path`, or the nearest thing to it."""
    applied = list(_applied(layers, players))
    for depth in range(len(path), 0, -1):
        for layer in reversed(applied):
            if _holds(layer.data, path[:depth]):
                return layer.source, (*layer.path, *path[:depth])
    return layers[-1].source, layers[-1].path


def merge(base: dict[str, Any], patch: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in patch.items():
        if value is None or is_remark(key):
            merged.pop(key, None)
        elif isinstance(value, dict):
            inherited = merged.get(key)
            merged[key] = merge(inherited if isinstance(inherited, dict) else {}, value)
        else:
            merged[key] = value
    return merged


def _applied(layers: Sequence[Layer], players: int | None) -> Iterator[Layer]:
    for layer in layers:
        yield layer
        if players is not None and (for_count := layer.inner("by_players", str(players))):
            yield for_count


def _holds(data: Any, path: JsonPath) -> bool:
    for step in path:
        try:
            data = data[step]
        except (KeyError, IndexError, TypeError):
            return False
    return True
