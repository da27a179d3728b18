"""The part of a map that is sound enough to draw."""

from dataclasses import dataclass
from typing import Any

from mapkit.maps.family import Loaded


@dataclass(frozen=True)
class DrawablePart:
    loaded: Loaded[Any, Any]
    # For each list, where in the file each entry that is left stands.
    places: dict[str, list[int]]
    is_whole: bool

    @classmethod
    def whole(cls, loaded: Loaded[Any, Any]) -> "DrawablePart":
        return cls(loaded, places_in(loaded.source.data), True)


def places_in(data: dict[str, Any]) -> dict[str, list[int]]:
    return {key: list(range(len(value))) for key, value in data.items() if isinstance(value, list)}
