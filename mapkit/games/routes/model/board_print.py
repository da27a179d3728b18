"""The settings in a map's `print` object that shape its board."""

from typing import Annotated

from pydantic import Field

from mapkit.documents.model import Model, Name

HexColor = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]
FileName = Annotated[str, Field(min_length=1, max_length=1000)]
BoardSide = Annotated[float, Field(ge=150, le=5000)]
SpaceLength = Annotated[float, Field(ge=8, le=80)]
SpaceWidth = Annotated[float, Field(ge=3, le=25)]


class BoardPrint(Model):
    board_size: tuple[BoardSide, BoardSide] | None = None
    """The board's [width, height] in mm. Without it, 790 by 525, whichever way round fits."""
    space_size: tuple[SpaceLength, SpaceWidth] = (26, 7)
    """A train space's [length, width] in mm."""
    background: FileName | None = None
    """A PNG or JPEG picture, relative to the map, that fills the board in place of the land."""
    coast: bool | FileName = True
    """A GeoJSON file, relative to the map, that replaces the built-in coast; false for none."""
    colors: Annotated[dict[Name, HexColor], Field(max_length=100)] = Field(default_factory=dict)
    """Printed colours as #rrggbb, for card colours and for land, water, ink and frame."""
