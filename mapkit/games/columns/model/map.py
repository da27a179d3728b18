"""The components of a column game: colours, station cards, conductors and trams."""

from typing import Annotated, Literal

from pydantic import Field

from mapkit.documents import limits
from mapkit.documents.model import MapFile, Model, Name, Words
from mapkit.paper.settings import Print

HIGHEST_NUMBER = 30
TRAM_KINDS = 12

Copies = Annotated[int, Field(ge=1, le=100)]


class Named(Model):
    name: Name
    """The name that players type and that game records use."""
    label: Words | None = None
    """The printed name, where that differs."""


class Color(Named):
    """A colour of station cards, with its own passenger row."""

    terminal: Words | None = None
    """The place named on the terminal card that heads the row."""
    stops: Annotated[list[Words], Field(max_length=HIGHEST_NUMBER)] = Field(default_factory=list)
    """The places named on the station cards, from the lowest number up."""


class Station(Model):
    """The station cards of one number. The ruleset says what they score."""

    number: Annotated[int, Field(ge=1, le=HIGHEST_NUMBER)]
    """The number on the card. The highest one closes a column."""
    copies: Copies
    """How many cards of each colour have this number."""


class Tram(Named):
    copies: Copies
    """How many trams there are of this kind."""
    multiplier: Annotated[int, Field(ge=1, le=99)]
    """What the points of its column are multiplied by."""
    price: Annotated[int, Field(ge=0, le=limits.CARDS)]
    """How many money cards it costs."""
    picture: Literal["horse", "steam", "electric"] = "electric"
    """The drawing on its card."""


class Banknote(Model):
    value: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    """The sum printed on the back of a card."""
    unit: Words = ""
    """The name of the currency."""


class ColumnMap(MapFile):
    """The components of a card-column game."""

    game: Literal["columns"]
    """The family of games."""
    print: Print = Field(default_factory=Print)
    """How the cards, the play mat and the rulebook are printed."""
    colors: Annotated[list[Color], Field(min_length=1, max_length=limits.CARD_COLORS)]
    """The colours, in the order of their passenger rows."""
    stations: Annotated[list[Station], Field(min_length=1, max_length=HIGHEST_NUMBER)]
    """The numbers that every colour has."""
    conductors: Annotated[int, Field(ge=0, le=limits.CARDS)] = 0
    """How many conductors are shuffled in. They have no colour, number or points."""
    trams: Annotated[list[Tram], Field(min_length=1, max_length=TRAM_KINDS)]
    """The kinds of tram, in the order in which they come on sale."""
    banknote: Banknote = Field(default_factory=Banknote)
    """What a face-down card is worth. It is printed, and has no effect on play."""

    @property
    def cards_per_color(self) -> int:
        return sum(station.copies for station in self.stations)

    @property
    def deck_size(self) -> int:
        return len(self.colors) * self.cards_per_color + self.conductors

    @property
    def tram_count(self) -> int:
        return sum(tram.copies for tram in self.trams)

    @property
    def numbers(self) -> list[int]:
        return sorted({station.number for station in self.stations})
