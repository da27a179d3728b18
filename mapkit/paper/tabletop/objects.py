"""What every object on the table has, and the files that they name."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

MOST_PIXELS, MOST_DPI = 4096, 220


@dataclass
class Assets:
    # Where the game will find a file, from its name and its content.
    address_of: Callable[[str, bytes], str]
    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, name: str, content: bytes) -> str:
        self.files[name] = content
        return self.address_of(name, content)


def transform(scale: float = 1, turn: float = 0, *, face_down: bool = False) -> Json:
    """In the middle of the table, and unless it is turned, upright for the first seat."""
    place = {"posX": 0.0, "posY": 1.0, "posZ": 0.0}
    angles = {"rotX": 0.0, "rotY": 180.0 + turn, "rotZ": 180.0 if face_down else 0.0}
    return place | angles | {"scaleX": round(scale, 3), "scaleY": 1.0, "scaleZ": round(scale, 3)}


def bag(name: str, contents: list[Json]) -> Json:
    held = {"Name": "Bag", "Nickname": name, "Transform": transform(), "ContainedObjects": contents}
    return held | {key: value for key, value in contents[0].items() if key == "ColorDiffuse"}
