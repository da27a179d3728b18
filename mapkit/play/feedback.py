"""What people may add to the record or the end position of a game that they played."""

from typing import Annotated

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.model import Model, Name


class Feedback(Model):
    date: (
        Annotated[str, Field(pattern="^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$")] | None
    ) = None
    """The day of the game, as YYYY-MM-DD."""
    minutes: Annotated[float, Field(ge=0, le=limits.GAME_MINUTES)] | None = None
    """How long it took."""
    rating: Annotated[float, Field(ge=1, le=limits.RATING)] | None = None
    """How much fun it was, from 1 to 5."""
    comment: Annotated[str, Field(max_length=limits.COMMENT_LETTERS)] | None = None
    """What a player has to say about it."""
    by: Name | None = None
    """Who gave the rating and the comment."""
    fingerprint: Annotated[str, Field(pattern="^[0-9a-fA-F]{6}$")] | None = None
    """The draft that was played, as it is printed on the board's edge."""
