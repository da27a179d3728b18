"""The settings in a map's `print` object that shape its board."""

from typing import Annotated

from pydantic import Field

from mapkit.documents.model import Model
from mapkit.paper.settings import FilePath

BoardSide = Annotated[float, Field(ge=150, le=5000)]
SpaceLength = Annotated[float, Field(ge=8, le=80)]
SpaceWidth = Annotated[float, Field(ge=3, le=25)]


class BoardPrint(Model):
    board_size: tuple[BoardSide, BoardSide] | None = None
    """The board's [width, height] in mm. Without it, 790 by 525, whichever way round fits."""
    space_size: tuple[SpaceLength, SpaceWidth] = (26, 7)
    """A train space's [length, width] in mm."""
    background: FilePath | None = None
    """A PNG or JPEG picture, relative to the map, that fills the board in place of the land."""
    coast: bool | FilePath = True
    """A GeoJSON file, relative to the map, that replaces the built-in coast; false for none."""
