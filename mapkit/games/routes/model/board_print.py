"""The settings in a map's `print` object that shape its board."""

from typing import Annotated, Literal

from pydantic import Field

from mapkit.documents.model import Model
from mapkit.paper.settings import FilePath

BoardSide = Annotated[float, Field(ge=150, le=5000)]
SpaceLength = Annotated[float, Field(ge=8, le=80)]
SpaceWidth = Annotated[float, Field(ge=3, le=25)]
Turn = Annotated[float, Field(ge=-360, le=360)]


class BoardPrint(Model):
    board_size: tuple[BoardSide, BoardSide] | None = None
    """The board's [width, height] in mm. Without it, 790 by 525, whichever way round fits."""
    space_size: tuple[SpaceLength, SpaceWidth] = (26, 7)
    """A train space's [length, width] in mm."""
    background: FilePath | None = None
    """A PNG or JPEG picture, relative to the map, that fills the board in place of the land."""
    background_size: tuple[BoardSide, BoardSide] | None = None
    """The background's [width, height] in mm, from the top left. Without it, the board's."""
    coast: bool | FilePath = True
    """A GeoJSON file, relative to the map, that replaces the built-in coast; false for none."""
    rotation: Turn | Literal["auto"] = 0.0
    """Degrees by which the geography is turned clockwise, or auto for the turn that fits best."""
    mirror: bool = False
    """Swaps left and right on a map whose cities have no latitude and longitude."""
    mountains: bool = True
    """Whether mountains are drawn where they are."""
    place_names: bool = True
    """Whether seas, ranges and countries are named where there is room."""
    ornaments: bool = True
    """Whether trees, hills and waves are scattered over the empty parts of the board."""
