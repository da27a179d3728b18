"""A town: its board, buildings, tram lines and route cards."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from mapkit.documents.model import MapFile, Model, Name, Words
from mapkit.documents.names import normal
from mapkit.games.tiles.model.printing import TilePrint
from mapkit.paper.settings import Color

MOST_SQUARES_ACROSS = 24
MOST_BUILDINGS = 40
MOST_LINES = 12
MOST_STOPS = 4
MOST_ROUTE_CARDS = 60
NORMAL_DECK = "normal"

# Short enough for a stop sign, and for a square at the terminal.
Mark = Annotated[str, Field(min_length=1, max_length=2, pattern=r"^\S+$"), AfterValidator(normal)]
Across = Annotated[int, Field(ge=2, le=MOST_SQUARES_ACROSS)]
# Wider than any board, so that a place outside the board gets a message that names the board.
Place = Annotated[int, Field(ge=-1000, le=1000)]
Stops = Annotated[list[Mark], Field(max_length=MOST_STOPS)]
Side = Literal["top", "right", "bottom", "left"]
Picture = Literal[
    "houses",
    "town_hall",
    "church",
    "museum",
    "theatre",
    "market",
    "lighthouse",
    "factory",
    "park",
    "castle",
    "windmill",
    "observatory",
    "fairground",
]


class BoardSize(Model):
    rows: Across
    """How many squares there are from top to bottom."""
    columns: Across
    """How many squares there are from left to right."""


class Building(Model):
    letter: Mark
    """The letter that route cards and its stop sign show."""
    name: Words | None = None
    """The printed name."""
    picture: Picture = "houses"
    """Which of mapkit's drawings it gets."""
    row: Place
    """Its row, from 1 at the top."""
    column: Place
    """Its column, from 1 at the left."""
    ignore: list[str] = Field(default_factory=list)
    """Codes of the warnings and notes to switch off for this building."""


class Terminus(Model):
    """A half-loop outside the board that joins the outer edges of two neighbouring squares."""

    side: Side
    """The side of the board that it lies on."""
    at: Place
    """The first of its two columns (top, bottom) or rows (left, right)."""

    def __str__(self) -> str:
        return f"{self.side} {self.at}-{self.at + 1}"


class Line(Model):
    name: Mark
    """The line's number, which route cards use."""
    color: Color
    """The colour of its terminals, card and tram, as #rrggbb."""
    terminals: Annotated[list[Terminus], Field(min_length=2, max_length=2)]
    """The two terminals that its owner must join."""


class RouteCard(Model):
    deck: Name = NORMAL_DECK
    """The deck that the card belongs to. The rules choose one deck for a game."""
    stops: Annotated[dict[Mark, Stops], Field(max_length=MOST_LINES)]
    """For each line, the letters of the buildings that it must serve."""
    ignore: list[str] = Field(default_factory=list)
    """Codes of the warnings and notes to switch off for this card."""


class TileMap(MapFile):
    """A map for a track-laying game."""

    game: Literal["tiles"]
    """The family of games."""
    print: TilePrint = Field(default_factory=TilePrint)
    """How the board, the tiles, the cards and the rulebook are printed."""
    board: BoardSize
    """The size of the grid."""
    buildings: Annotated[list[Building], Field(max_length=MOST_BUILDINGS)]
    """The buildings. Each fills a square, and has one stop sign."""
    lines: Annotated[list[Line], Field(max_length=MOST_LINES)]
    """The tram lines. Each player is dealt one in secret."""
    route_cards: Annotated[list[RouteCard], Field(max_length=MOST_ROUTE_CARDS)] = Field(
        default_factory=list
    )
    """The route cards of every deck. Each player is dealt one in secret."""

    def decks(self) -> dict[str, list[RouteCard]]:
        """The cards of each deck. A card's number is its place in its deck, from 1."""
        decks: dict[str, list[RouteCard]] = {}
        for card in self.route_cards:
            decks.setdefault(card.deck, []).append(card)
        return decks

    def stops_on_cards(self) -> set[str]:
        return {stop for card in self.route_cards for row in card.stops.values() for stop in row}
