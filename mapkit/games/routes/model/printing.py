"""The `print` object of a route map."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from mapkit.documents import limits
from mapkit.documents.model import Model, Name
from mapkit.documents.names import normal
from mapkit.games.routes.model.board_print import BoardPrint
from mapkit.paper.settings import Color, FilePath, Print

_LINE = r" *[^ \t\r\n][^\t\r\n]*"
TwoLines = Annotated[
    str,
    Field(
        max_length=200,
        pattern=rf"^{_LINE}(\r?\n{_LINE})?$",
        json_schema_extra={
            "patternErrorMessage": "a label has one line or two, and neither is blank"
        },
    ),
    AfterValidator(normal),
]
Place = Annotated[float, Field(ge=0, le=5000)]
Side = Annotated[float, Field(ge=2, le=5000)]


class Placed(Model):
    x: Place
    """Where its middle is, in mm from the board's left."""
    y: Place
    """Where its middle is, in mm from the board's top."""
    turn: Annotated[float, Field(ge=-360, le=360)] = 0
    """Degrees clockwise."""


class PlacedLabel(Placed):
    text: TwoLines
    """What it says, on one line or two."""
    size: Annotated[float, Field(ge=2, le=200)] = 7
    """The height of its type, in mm."""
    font: Literal["regular", "bold", "italic", "black"] = "italic"
    """Which of the theme's faces it is set in."""
    color: Color | None = None
    """Its ink as #rrggbb, where that is not the board's."""


class PlacedPicture(Placed):
    image: FilePath
    """The path of the picture, relative to the map."""
    width: Side = 60
    """Its width in mm."""
    height: Side | None = None
    """Its height in mm, to which it is cropped. Without it, the whole picture shows."""


class RoutePrint(BoardPrint, Print):
    """How the board, the cards and the rulebook are printed."""

    title_image: FilePath | None = None
    """A picture, relative to the map, for the board's title."""
    train_cards: Annotated[dict[Name, FilePath], Field(max_length=limits.CARD_COLORS + 1)] = Field(
        default_factory=dict
    )
    """Pictures for the train cards, relative to the map, by colour or "locomotive"."""
    labels: Annotated[list[PlacedLabel], Field(max_length=limits.BOARD_LABELS)] = Field(
        default_factory=list
    )
    """Words of your own on the board."""
    pictures: Annotated[list[PlacedPicture], Field(max_length=limits.BOARD_PICTURES)] = Field(
        default_factory=list
    )
    """Pictures of your own on the board, under the routes."""
