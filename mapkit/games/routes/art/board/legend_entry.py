"""One line of the legend."""

from dataclasses import dataclass

from mapkit.games.routes.layout.shapes import Oblong
from mapkit.paper.drawing import Item

SAMPLE = Oblong(0j, 1, 17, 5.4)


@dataclass(frozen=True)
class Entry:
    # Drawn around the origin, no larger than the sample space.
    picture: list[Item]
    name: str
    meaning: str = ""
