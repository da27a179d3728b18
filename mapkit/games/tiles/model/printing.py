"""The `print` object of a town."""

from typing import Annotated

from pydantic import Field

from mapkit.paper.settings import Print


class TilePrint(Print):
    """How the board, the tiles, the cards and the rulebook are printed."""

    tile_size: Annotated[float, Field(ge=20, le=80)] = 35
    """The side of a tile, and of a square on the board, in mm."""
