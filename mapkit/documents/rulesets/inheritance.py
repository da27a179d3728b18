"""Rulesets in layers: parent, child, map, variant.

Objects merge by key, lists replace and null removes. A layer's `by_players` is applied straight
after that layer, so a later plain setting overrides an earlier one for every player count.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from mapkit.documents import shipped
from mapkit.documents.errors import MapkitError
from mapkit.documents.findings.finding import JsonPath
from mapkit.documents.json.source import Source
from mapkit.documents.model import is_remark
from mapkit.documents.names import suggestion

NOT_SETTINGS = {"format", "game", "name", "description", "extends", "variants", "by_players"}


@dataclass(frozen=True)
class Layer:
    """An object of settings, and where it stands."""

    source: Source
    path: JsonPath
    data: dict[str, Any]

    @property
    def is_shipped(self) -> bool:
        return self.source.path.parent == shipped.folder("rulesets")

    def inner(self, *keys: str) -> "Layer | None":
        data: Any = self.data
        for key in keys:
            data = data.get(key) if isinstance(data, dict) else None
        return Layer(self.source, (*self.path, *keys), data) if isinstance(data, dict) else None

    def holds(self, path: JsonPath) -> bool:
        data: Any = self.data
        for step in path:
            try:
                data = data[step]
            except (KeyError, IndexError, TypeError):
                return False
        return True


def variants_of(layers: Sequence[Layer]) -> dict[str, list[Layer]]:
    """Each variant on offer, with the layers that define it."""
    variants: dict[str, list[Layer]] = {}
    for layer in layers:
        if layer.data.get("variants", {}) is None:
            variants.clear()
        for name in layer.data.get("variants") or {}:
            if not is_remark(name) and (variant := layer.inner("variants", name)):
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
        own = {key: value for key, value in layer.data.items() if key not in NOT_SETTINGS}
        settings = merge(settings, own)
    return settings


def origin(
    layers: Sequence[Layer], players: int | None, paths: Sequence[JsonPath]
) -> tuple[Source, JsonPath]:
    """Where the last of some settings was set, or the nearest place that a designer can edit."""
    applied = list(_applied(layers, players))
    own = [layer for layer in reversed(applied) if not layer.is_shipped] or applied[::-1]
    for cut in range(max(map(len, paths))):
        for layer in own:
            for path in paths:
                if (part := path[: max(len(path) - cut, 0)]) and layer.holds(part):
                    return layer.source, (*layer.path, *part)
    return own[0].source, own[0].path


def last_to_set(layers: Sequence[Layer], players: int | None, *paths: JsonPath) -> Layer | None:
    holders = [each for each in _applied(layers, players) if any(map(each.holds, paths))]
    return holders[-1] if holders else None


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
    count = str(players)
    for index, layer in enumerate(layers):
        yield layer
        for_count = layer.inner("by_players", count)
        if for_count and not any(_removes(later, count) for later in layers[index + 1 :]):
            yield for_count


def _removes(layer: Layer, count: str) -> bool:
    by_players = layer.data.get("by_players", {})
    return by_players is None or by_players.get(count, {}) is None
