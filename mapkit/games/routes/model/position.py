"""The end of a game that was played at a table."""

from typing import Annotated, Literal

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.model import Model, Name, Prize
from mapkit.play.feedback import Feedback

HeldRoute = Annotated[list[Name], Field(min_length=2, max_length=3)]
HeldTicket = Annotated[list[Name | Prize], Field(min_length=1, max_length=14 + limits.TICKET_STOPS)]
Held = Annotated[int, Field(ge=0, le=limits.COUNTER_SUPPLY)]
Finishers = Annotated[list[Name], Field(max_length=limits.PLAYERS)]


class Player(Model):
    name: Name
    """The player's name or colour."""
    routes: Annotated[list[HeldRoute], Field(max_length=limits.TRAINS)] = Field(
        default_factory=list
    )
    """Each claimed route as its two cities, then its colour or id where the tracks differ."""
    tickets: Annotated[list[HeldTicket], Field(max_length=limits.TICKETS)] = Field(
        default_factory=list
    )
    """Each kept ticket as its places, then its points where two tickets differ only in those."""
    problems: Annotated[int, Field(ge=0, le=limits.TICKETS)] = 0
    """How many problem tickets the player holds."""
    stations: Annotated[list[Name], Field(max_length=limits.STATIONS)] = Field(default_factory=list)
    """The cities where the player built a station."""
    counters: Annotated[dict[Name, Held], Field(max_length=limits.COUNTERS)] | None = None
    """How many the player holds of each counter that does not follow from the routes."""
    late: Annotated[list[HeldRoute], Field(max_length=limits.TRAINS)] | None = None
    """The routes claimed after the stock that their rule lasts for had run out."""


class Position(Feedback):
    format: Literal[1] = 1
    """The version of the file format."""
    players: Annotated[list[Player], Field(min_length=1, max_length=limits.PLAYERS)]
    """Everyone who played, in seat order. Their number chooses the rules."""
    bonus_lines: Annotated[dict[Name, Finishers], Field(max_length=100)] = Field(
        default_factory=dict
    )
    """For each bonus line, the players who completed it, in order."""
    firsts: Annotated[dict[Name, Finishers], Field(max_length=limits.AWARDS)] = Field(
        default_factory=dict
    )
    """For an award that is a race, or whose ties go to the earliest: the players, in order."""
